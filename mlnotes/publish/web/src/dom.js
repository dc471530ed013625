/** A new element with these properties and children. Strings become text, never markup. */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** The element described by HTML that the package wrote, and escaped. */
export function parse(html) {
  return make("template", { innerHTML: html }).content.firstElementChild;
}

export const button = (text, onclick) =>
  make("button", { type: "button", className: "mlnotes-button", onclick }, text);
