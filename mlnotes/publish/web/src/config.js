// What the build tells the page: the runtime's files, and text in the reader's language.
import { find, narrow } from "./dom.js";
import { scriptAddress } from "./download.js";

/** @import { Config } from "./types.js" */
/**
 * @typedef {{
 *   "editor.js": typeof import("./editor.js"),
 *   "plot.js": typeof import("./plot.js"),
 * }} Bundles
 */

/** @type {Config} */
const config = JSON.parse(find(document, "#mlnotes-config", HTMLElement).textContent);
const base = narrow(document.currentScript, HTMLScriptElement).src;

export const { messages: say, runtime, page, language, front, exercises, solutions } = config;
export const own = config.own && {
  ...config.own,
  pack: new URL(config.own.pack, location.href).href,
};
/** The folder that holds Python, and the root of the site, which every edition shares. */
export const liveFolder = new URL("..", base).href;
export const siteRoot = new URL("../../..", base);

/**
 * A message with its placeholders filled.
 * @param {string} message
 * @param {Record<string, string | number>} values
 */
export const fill = (message, values) =>
  message.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/** @type {Map<string, Promise<string>>} */
const addresses = new Map();

/**
 * The address of one of the bundles beside this script, once it is downloaded.
 * @param {string} name
 */
export function bundle(name) {
  let address = addresses.get(name);
  if (!address) {
    address = scriptAddress(new URL(name, base).href);
    addresses.set(name, address);
    address.catch(() => addresses.delete(name));
  }
  return address;
}

/**
 * @template {keyof Bundles} Name
 * @param {Name} name
 * @returns {Promise<Bundles[Name]>}
 */
export const load = async (name) => import(await bundle(name));
