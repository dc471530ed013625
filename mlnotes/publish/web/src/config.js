// What the build tells the page: the runtime's files, and text in the reader's language.
const config = JSON.parse(document.getElementById("mlnotes-config").textContent);
const base = document.currentScript.src;

export const say = config.messages;
export const runtime = config.runtime;
export const locate = (path) => new URL(path, base).href;

const failures = {};

/** Import one of the bundles beside this script. */
export function load(name) {
  // A browser remembers a failed import, so each retry needs an address of its own.
  return import(locate(name) + (failures[name] ? `?retry=${failures[name]}` : "")).catch((error) => {
    failures[name] = (failures[name] ?? 0) + 1;
    throw error;
  });
}
