// The reader's work as files: all of it, to take elsewhere, and one chapter as a notebook.
import { fill, say, siteRoot } from "./config.js";
import { saveAsJson } from "./dom.js";
import { download } from "./download.js";
import { addAll, entries, isEntry, samePlace, VERSION } from "./work.js";

/** @import { Entry } from "./types.js" */
/** @typedef {{id: string, original: string, source: string}} Code */

const FORMAT = "mlnotes-work";
const MOST_BYTES = 20 * 2 ** 20;

export const exportWork = () =>
  saveAsJson(`${FORMAT}.json`, { format: FORMAT, version: VERSION, entries: entries() });

/**
 * Add a file's work to this browser's, overwriting none of it, and say what happened.
 * @param {File} file
 */
export async function importWork(file) {
  /** @type {{format?: unknown, version?: unknown, entries?: unknown} | null} */
  const content =
    file.size > MOST_BYTES
      ? null
      : await file
          .text()
          .then(JSON.parse)
          .catch(() => null);
  if (content?.format !== FORMAT) return say.notWork;
  if (Number(content.version) > VERSION) return say.newerWork;
  const brought = content.entries;
  if (content.version !== VERSION || !Array.isArray(brought) || !brought.every(isEntry)) {
    return say.notWork;
  }
  const known = entries();
  const count = { added: 0, same: 0, aside: 0 };
  /** @type {Entry[]} */
  const added = [];
  for (const entry of brought) {
    const held = [...known, ...added].filter((e) => e.page === entry.page && e.cell === entry.cell);
    // A reset entry is only a way to undo, and the next reset replaces it.
    const lasting = held.filter((each) => each.state !== "reset" || entry.state === "reset");
    const taken = held.some((each) => samePlace(each, entry));
    if (lasting.some((each) => each.source === entry.source)) count.same++;
    else {
      added.push(taken ? { ...entry, state: "aside" } : entry);
      count[taken ? "aside" : "added"]++;
    }
  }
  return addAll(added) ? fill(say.imported, count) : say.noRoom;
}

/**
 * Python that makes the same change in Jupyter.
 * @param {string} definition
 * @param {string} source
 */
export function swapCall(definition, source) {
  const text = source.includes("'''") ? JSON.stringify(source) : `r'''\n${source}\n'''`;
  return `from mlnotes.editing import swap\n\nswap(${definition}, ${text})`;
}

/**
 * The build's text with this site's address, in a form that Markdown and a shell leave alone.
 * @param {string} template
 */
export function withAddress(template) {
  const path = siteRoot.pathname.replace(/[^\w/%.~-]/g, (c) => `%${c.charCodeAt(0).toString(16)}`);
  return template.replaceAll("SITE_ADDRESS/", siteRoot.origin + path);
}

/**
 * Save the notebook at `url` with the site's address and the reader's code, and without the
 * outputs that this code outdates.
 * @param {string} url
 * @param {Code[]} edits
 */
export async function downloadNotebook(url, edits) {
  /** @type {{cells: {cell_type: string, id?: string, source: string | string[], metadata: {jupyter?: object, mlnotes_with_address?: string}}[]}} */
  const notebook = JSON.parse(new TextDecoder().decode(await download(url)));
  for (const cell of notebook.cells) {
    const template = cell.metadata.mlnotes_with_address;
    if (template) cell.source = withAddress(template);
    delete cell.metadata.mlnotes_with_address;
  }
  const blank = { outputs: [], execution_count: null };
  const waiting = new Set(edits);
  for (const cell of notebook.cells.filter((each) => each.cell_type === "code")) {
    const text = [cell.source].flat().join("").trim();
    const edit = [...waiting].find((each) =>
      cell.id ? cell.id === each.id : text === each.original,
    );
    if (edit) {
      waiting.delete(edit);
      cell.source = edit.source;
      delete cell.metadata.jupyter; // which would fold the reader's code away
    }
    if (waiting.size < edits.length) Object.assign(cell, blank);
  }
  // The site may have changed since this page was opened.
  for (const { id, source } of waiting) {
    notebook.cells.push({ cell_type: "code", id, source, metadata: {}, ...blank });
  }
  saveAsJson(decodeURIComponent(url.slice(url.lastIndexOf("/") + 1)), notebook);
}
