// A reader's file, on its way to Python in the worker. It is never sent anywhere else.
import { fill, say } from "./config.js";
import { find, make } from "./dom.js";
import { shrink } from "./shrink.js";

/** @import { Upload } from "./types.js" */
/**
 * @typedef {object} Shelf What is chosen in one control of one explorer.
 * @property {string} name
 * @property {Promise<Upload>} [upload]
 * @property {Upload} [table] the same once it is read, if it is a table
 * @property {((isNew: boolean) => void)[]} followers
 */

const MOST_BYTES = 100 * 2 ** 20;
/** @type {Map<string, Shelf>} */
const shelves = new Map();
/** @type {WeakMap<HTMLElement, Shelf>} */
const shelfOf = new WeakMap();
/** @type {(() => unknown)[]} */
const listeners = [];
let count = 0;

/** Something about the reader's file that they can put right. */
export class FileProblem extends Error {}

/**
 * The control's file and the path that Python will find it at, if one is chosen.
 * @param {HTMLElement} control
 */
export const upload = (control) => shelfOf.get(control)?.upload;

/** The tables that the reader has chosen, which the page's cells can read. */
export const tables = () => [...shelves.values()].flatMap(({ table }) => table ?? []);

/** @param {() => unknown} listener */
export const onTables = (listener) => listeners.push(listener);

/**
 * A browser ignores a second choice of the same file, even one that has been mended since. So the
 * file is read at once, the input is emptied, and its name is shown beside it.
 * @param {HTMLElement} control
 * @param {string} explorer its name: a copy that a run or new code makes has the same file
 */
export function attachUpload(control, explorer) {
  const input = find(control, "input", HTMLInputElement);
  const isTable = control.dataset.kind === "tablefile";
  const key = [explorer, control.dataset.name, control.dataset.kind].join(" ");
  const shelf = shelves.get(key) ?? { name: "", followers: [] };
  shelves.set(key, shelf);
  shelfOf.set(control, shelf);
  const name = make("span", { className: "mlnotes-filename" });
  const note = make("span", { className: "mlnotes-for-cells", role: "status" });
  control.append(name, ...(isTable ? [note] : []));
  const label = () => {
    name.textContent = shelf.name;
    const call = make("code", {}, `datasets.read_table(${JSON.stringify(shelf.name)})`);
    note.replaceChildren(...(shelf.table ? [say.forCells, " ", call] : []));
  };
  label();
  shelf.followers.push((isNew) => {
    label();
    if (isNew && isTable) control.dispatchEvent(new Event("mlnotes-table", { bubbles: true }));
    if (isNew) control.dispatchEvent(new Event("input", { bubbles: true }));
  });
  /** @param {boolean} isNew */
  const announce = (isNew) => {
    for (const follow of [...shelf.followers, ...listeners]) follow(isNew);
  };
  /** @param {File} [file] */
  const choose = (file) => {
    if (!file && !shelf.upload) return;
    const upload = file && prepare(file, control);
    Object.assign(shelf, { upload, name: file?.name ?? "", table: undefined });
    upload?.then(
      (table) => {
        if (!isTable || shelf.upload !== upload) return;
        shelf.table = table;
        announce(false);
      },
      () => {}, // the explorer reports it, unless another file comes first
    );
    input.value = "";
    announce(true);
  };
  for (const type of ["input", "change"]) {
    input.addEventListener(type, (event) => {
      if (!input.files?.length) return;
      event.stopPropagation();
      choose(input.files[0]);
    });
  }
  find(control, '[data-action="clear"]', HTMLElement).addEventListener("click", () => choose());
}

/**
 * @param {File} file
 * @param {HTMLElement} control
 * @returns {Promise<Upload>}
 */
async function prepare(file, control) {
  if (file.size > MOST_BYTES) throw new FileProblem(say.tooLarge);
  const folder = `/tmp/uploads/${++count}`;
  const bytes = await file.arrayBuffer().catch(() => {
    throw new FileProblem(say.unreadable);
  });
  const copy = new Blob([bytes], { type: file.type });
  if (control.dataset.kind !== "photo") return { path: `${folder}/${file.name}`, file: copy };
  // The browser stands in for Pillow: a width and a height, then upright pixels on white.
  const bitmap = await createImageBitmap(copy).catch(() => {
    const kind = file.type || file.name.slice(file.name.lastIndexOf(".") + 1);
    throw new FileProblem(fill(say.notAPicture, { kind }));
  });
  const { width, height, data } = shrink(bitmap, Number(control.dataset.side));
  bitmap.close();
  return { path: `${folder}/photo.rgba`, file: new Blob([new Uint32Array([width, height]), data]) };
}
