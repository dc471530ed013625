/**
 * A new element with these properties and children. Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * A value that cannot be missing unless the package has a bug.
 * @template T
 * @param {T | null | undefined} value
 */
export function present(value) {
  if (value === null || value === undefined) throw new TypeError("part of the page is missing");
  return value;
}

/**
 * A value whose class the package's markup guarantees.
 * @template T
 * @param {unknown} value
 * @param {new () => T} Class
 * @returns {T}
 */
export function narrow(value, Class) {
  if (value instanceof Class) return value;
  throw new TypeError(`expected ${Class.name}, but found ${value}`);
}

/**
 * The first match, which must exist.
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} Class
 */
export function find(root, selector, Class) {
  const element = root.querySelector(selector);
  if (!element) throw new TypeError(`nothing matches ${selector}`);
  return narrow(element, Class);
}

/**
 * @template {Element} T
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => T} Class
 */
export function findAll(root, selector, Class) {
  return [...root.querySelectorAll(selector)].map((element) => narrow(element, Class));
}

/**
 * The element described by HTML that the package wrote, and escaped.
 * @param {string} html
 */
export function parse(html) {
  return narrow(make("template", { innerHTML: html }).content.firstElementChild, HTMLElement);
}

/**
 * @param {string} action
 * @param {string} text
 * @param {() => unknown} onclick
 */
export function button(action, text, onclick) {
  const made = make("button", { type: "button", className: "mlnotes-button", onclick }, text);
  made.dataset.action = action;
  return made;
}

/**
 * Open each fold that hides an element.
 * @param {Element} element
 */
export function unfold(element) {
  for (
    let fold = element.closest("details");
    fold;
    fold = fold.parentElement?.closest("details") ?? null
  ) {
    fold.open = true;
  }
}

/**
 * @param {string} name
 * @param {unknown} content
 */
export const saveAsJson = (name, content) => save(name, `${JSON.stringify(content, null, 1)}\n`);

/**
 * Hand the reader a file.
 * @param {string} name
 * @param {string} text
 */
export function save(name, text) {
  // Any other type would tempt some browsers to change the name's ending.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
