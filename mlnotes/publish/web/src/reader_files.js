// The reader's files in the worker: stored once, and linked into the folder in which cells run.

/** @import { Upload } from "./types.js" */
/** @typedef {import("pyodide").PyodideAPI["FS"]} FileSystem */

const HOME = "/home/pyodide";
const READ_ONLY = 0o444;

/** @type {string[]} */
let links = [];

/** @param {string} path */
export const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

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
  const wanted = new Map(files.map(({ path }) => [`${HOME}/${nameOf(path)}`, path]));
  /** @param {string} name */
  const remove = (name) => {
    try {
      FS.unlink(name);
    } catch {} // there is none, or a cell has made a folder of that name
  };
  [...links, ...wanted.keys()].forEach(remove);
  links = [...wanted.keys()].filter((name) => !FS.analyzePath(name).exists);
  for (const name of links) FS.symlink(wanted.get(name) ?? "", name);
}
