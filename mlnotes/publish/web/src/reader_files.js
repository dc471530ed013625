// The folder in which cells run: the page's own files, and links to the reader's, stored once.

/** @import { Upload } from "./types.js" */
/** @typedef {import("pyodide").PyodideAPI["FS"]} FileSystem */

const BOOK = "/home/course";
const READ_ONLY = 0o444;

let home = "/home/pyodide";
/** @type {Map<string, Uint8Array>} The page's own files, by their full paths. */
const own = new Map();
/** @type {string[]} */
let links = [];

/** @param {string} path */
export const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/**
 * Lay out the page's own files as they lie in the book, and work from the notebook's folder.
 * @param {FileSystem} FS
 * @param {Record<string, Uint8Array>} files in which a name that ends in a slash is a folder
 * @param {string} folder
 */
export function settle(FS, files, folder) {
  for (const [name, content] of Object.entries(files)) {
    if (name === "later.json") continue;
    const path = `${BOOK}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")).replace(/\/\.$/, ""));
    if (!name.endsWith("/")) own.set(path, content);
  }
  for (const [path, content] of own) FS.writeFile(path, content);
  home = folder ? `${BOOK}/${folder}` : BOOK;
  FS.mkdirTree(home);
  FS.chdir(home);
}

/**
 * A rewind does not undo a write, so no cell may change these.
 * @param {FileSystem} FS
 * @param {Upload[]} files
 */
export function store(FS, files) {
  for (const { path, file } of files) {
    if (FS.analyzePath(path).exists) continue;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, new Uint8Array(new FileReaderSync().readAsArrayBuffer(file)));
    FS.chmod(path, READ_ONLY);
  }
}

/**
 * Have just these files there under their own names.
 * @param {FileSystem} FS
 * @param {Upload[]} files
 */
export function link(FS, files) {
  const wanted = new Map(files.map(({ path }) => [`${home}/${nameOf(path)}`, path]));
  /** @param {string} name */
  const remove = (name) => {
    try {
      FS.unlink(name);
    } catch {} // there is none, or a cell has made a folder of that name
  };
  [...links, ...wanted.keys()].forEach(remove);
  for (const name of links) {
    const covered = own.get(name);
    if (covered && !wanted.has(name)) FS.writeFile(name, covered);
  }
  links = [...wanted.keys()].filter((name) => !FS.analyzePath(name).exists);
  for (const name of links) FS.symlink(wanted.get(name) ?? "", name);
}
