// The files that a chart offers. Python cannot draw here, so a saved page gets the drawn panels.
import { button, find, findAll, make, narrow, present, save } from "./dom.js";

/** @import { Download } from "./types.js" */

// As mlnotes/charts/document.py leaves it. A reader's text is escaped, so it cannot match.
const EMPTY_PANEL = /<div class="mlnotes-plot"><\/div>/g;

/**
 * @param {Element} figure
 * @param {Download[]} downloads
 */
export function offerDownloads(figure, downloads) {
  figure.querySelector(".mlnotes-downloads")?.remove();
  if (!downloads.length) return;
  const buttons = downloads.map(({ label, filename, text }) =>
    button("save", label, () => save(filename, withPanels(text, figure))),
  );
  figure.append(make("div", { className: "mlnotes-downloads" }, ...buttons));
}

/**
 * @param {string} text
 * @param {Element} figure
 */
function withPanels(text, figure) {
  const holders = findAll(figure, ".mlnotes-plot", HTMLElement);
  if (text.match(EMPTY_PANEL)?.length !== holders.length) return text;
  return text.replace(
    EMPTY_PANEL,
    () => `<div class="mlnotes-plot">${picture(present(holders.shift())).outerHTML}</div>`,
  );
}

/**
 * A panel as one SVG. Its colours are names, to which the saved page gives their light values.
 * @param {HTMLElement} holder
 */
function picture(holder) {
  const svg = narrow(find(holder, ":scope > svg", SVGSVGElement).cloneNode(true), SVGSVGElement);
  for (const name of ["aria-hidden", "class"]) svg.removeAttribute(name);
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", holder.getAttribute("aria-label") ?? "");
  svg.style.overflow = "visible";
  svg.prepend(...findAll(holder, ".mlnotes-image", HTMLElement).map(embedded));
  return svg;
}

/** @param {HTMLElement} layer a canvas of images.js, in the box that cuts it off */
function embedded(layer) {
  const canvas = find(layer, "canvas", HTMLCanvasElement);
  const { left: x, top: y, width, height } = layer.style;
  const box = svgElement("svg", { x, y, width, height });
  const whole = { width: "100%", height: "100%", preserveAspectRatio: "none" };
  const style = `${canvas.style.cssText}transform-box:fill-box`;
  box.append(svgElement("image", { href: canvas.toDataURL(), style, ...whole }));
  return box;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function svgElement(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}
