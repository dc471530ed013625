// The Observable Plot renderer. mlnotes/charts/layout.py has decided sizes, limits and styles.
import { dot, line, plot, rect, text } from "@observablehq/plot";
import { offerDownloads } from "./chart_files.js";
import { find, parse, present } from "./dom.js";
import { imageLayer } from "./images.js";
import { axisLayers, color, FONT_SIZE, markLayers } from "./marks.js";
import { fitTable } from "./tables.js";

/** @import { Axis, Chart, Download, Drawn, Frame, Layout, Part, Scale } from "./types.js" */
/** @import { Layer } from "./marks.js" */
/** @typedef {{data: unknown, node: Element}} Piece An element, and what it was drawn from. */
/** @typedef {{stage: unknown, svg: Element, images: Piece[], groups: Piece[]}} Scene */
/** @typedef {Element & {drawn?: Drawn & Scene}} Holder The element that a panel is drawn in. */
/** @typedef {Element & {html?: string}} PartElement */

// A panel is drawn at the size of its static picture, and is then scaled as that picture is.
const phone = matchMedia("screen and (max-width: 640px)"); // as in static.py and charts.css

const NUDGE = devicePixelRatio <= 1;

const resizes = new ResizeObserver((entries) => {
  for (const entry of entries) {
    /** @type {Holder} */
    const target = entry.target;
    // One that is out of the page stays watched, because a run may bring it back.
    requestAnimationFrame(() => drawPanel(target, present(target.drawn).layout));
  }
});

/**
 * Draw a chart into its figure. Panels stay in place, so that a drag on one is not cut short.
 * @param {Element & {chart?: Chart}} figure
 * @param {Chart} chart
 * @param {Download[]} downloads
 */
export function drawChart(figure, chart, downloads = []) {
  const [row, caption] = figure.children;
  while (row.children.length > chart.parts.length) row.lastElementChild?.remove();
  let description = chart.alt;
  chart.parts.forEach((part, index) => {
    const element = updatePart(row, row.children[index], part);
    fitTable(element);
    if (!part.plot) return;
    const holder = element.children[1];
    const label = description || part.plot.title || chart.caption;
    if (holder.getAttribute("aria-label") !== label) {
      holder.setAttribute("role", "img");
      holder.setAttribute("aria-label", label);
    }
    description = "";
    drawPanel(holder, part.plot);
    resizes.observe(holder);
  });
  if (caption.textContent !== chart.caption) caption.textContent = chart.caption;
  figure.chart = chart;
  offerDownloads(figure, downloads);
}

/**
 * @param {Element} row
 * @param {PartElement | undefined} old
 * @param {Part} part
 */
function updatePart(row, old, { html, plot: isPanel }) {
  if (old?.html === html) return old;
  /** @type {PartElement} */
  let element = parse(html);
  if (isPanel && old?.matches(".mlnotes-panel")) {
    for (const { name, value } of element.attributes) old.setAttribute(name, value);
    old.firstElementChild?.replaceWith(present(element.firstElementChild));
    old.lastElementChild?.replaceWith(present(element.lastElementChild));
    element = old;
  } else if (old) old.replaceWith(element);
  else row.append(element);
  element.html = html;
  return element;
}

/**
 * Whether two pieces of JSON data are equal.
 * @param {unknown} a
 * @param {unknown} b
 * @returns {boolean}
 */
function same(a, b) {
  if (a === b) return true;
  if (!(a instanceof Object && b instanceof Object)) return false;
  const [ours, theirs] = [a, b].map((value) =>
    Array.isArray(value) ? value : Object.entries(value),
  );
  return ours.length === theirs.length && ours.every((item, index) => same(item, theirs[index]));
}

/**
 * On a coarse screen Plot moves most marks by half a pixel, which the static picture does not.
 * @param {SVGElement} group
 */
function withoutNudge(group) {
  if (NUDGE && group.hasAttribute("transform")) {
    group.setAttribute("transform", `${group.getAttribute("transform")} translate(-0.5,-0.5)`);
  }
}

/**
 * Draw some layers with Plot. A layer with nothing to show gets an empty group, to keep its place.
 * @param {Layer[]} layers
 * @param {Layout} layout
 * @param {Frame} frame
 */
function drawLayers(layers, layout, frame) {
  const { width, height, marginTop, marginRight, marginBottom, marginLeft } = frame;
  const inset = layout.axes ? [marginTop, marginRight, marginBottom, marginLeft] : [0, 0, 0, 0];
  // One CSS rule clips as Plot's own option would, without its extra elements.
  const clipPath = `inset(${inset.map((margin) => `${margin - 1}px`).join(" ")}) view-box`;
  /** @type {Map<Layer, Element>} */
  const groups = new Map();
  /** @type {(axis: Axis) => import("@observablehq/plot").ScaleOptions} */
  const scale = ({ log, limits }) => ({ type: log ? "log" : "linear", domain: limits, axis: null });
  const svg = plot({
    ...{ width, height, marginTop, marginRight, marginBottom, marginLeft },
    className: "mlnotes-svg",
    style: { color: color("ink"), fontSize: `${FONT_SIZE}px`, fontFamily: "inherit" },
    x: scale(layout.x),
    y: scale(layout.y),
    marks: layers.map((layer) =>
      layer.mark((index, scales, values, dimensions, context, next) => {
        const group = next?.(index, scales, values, dimensions, context);
        if (group) withoutNudge(group);
        if (group && layer.clipped) group.style.clipPath = clipPath;
        if (group) groups.set(layer, group);
        return null;
      }),
    ),
  });
  find(svg, "style", Element).remove(); // the site's stylesheet has these rules once
  svg.setAttribute("aria-hidden", "true");
  // Linear and logarithmic scales can always be inverted.
  const [x, y] = /** @type {Scale[]} */ ([svg.scale("x"), svg.scale("y")]);
  /** @param {Layer} layer */
  const groupOf = (layer) => groups.get(layer) ?? document.createElementNS(svg.namespaceURI, "g");
  return { svg, x, y, groupOf };
}

/**
 * Replace the elements whose data has changed, and leave the others in the page untouched.
 * @template {{data: unknown}} Item
 * @param {Piece[]} old
 * @param {Item[]} items
 * @param {(item: Item) => Element} draw
 * @param {(node: Element) => void} add
 * @returns {Piece[]}
 */
function updatePieces(old, items, draw, add) {
  for (const { node } of old.slice(items.length)) node.remove();
  return items.map((item, index) => {
    if (same(old[index]?.data, item.data)) return old[index];
    const node = draw(item);
    if (old[index]) old[index].node.replaceWith(node);
    else add(node);
    return { data: item.data, node };
  });
}

/**
 * While the frame and the scales stay as they were, only the marks that changed are drawn again.
 * @param {Holder} holder
 * @param {Layout} layout
 */
function drawPanel(holder, layout) {
  const frame = present(layout.frames.at(phone.matches ? -1 : 0));
  const { width, height, marginTop, marginRight, marginBottom, marginLeft } = frame;
  if (holder.drawn?.width === width && same(holder.drawn.layout, layout)) return;
  const box = [width, height, marginTop, marginRight, marginBottom, marginLeft];
  const stage = [box, layout.axes, layout.x.limits, layout.x.log, layout.y.limits, layout.y.log];
  const old = same(holder.drawn?.stage, stage) ? holder.drawn : undefined;
  const layers = [...(layout.axes ? axisLayers(layout, frame) : []), ...markLayers(layout)];
  const changed = layers.filter(({ data }, index) => !same(old?.groups[index]?.data, data));
  const fresh = old && !changed.length ? undefined : drawLayers(changed, layout, frame);
  const { svg, x, y } = old ?? present(fresh);
  if (!old) holder.replaceChildren(svg);
  const groups = updatePieces(
    old?.groups ?? [],
    layers,
    (layer) => present(fresh).groupOf(layer),
    (node) => svg.append(node),
  );
  const images = updatePieces(
    old?.images ?? [],
    layout.marks.filter((mark) => mark.kind === "image").map((data) => ({ data })),
    ({ data }) => imageLayer(data, frame, x, y),
    (node) => svg.before(node),
  );
  holder.classList.toggle("mlnotes-pointable", Boolean(layout.pen || layout.handles.length));
  holder.classList.toggle("mlnotes-sideways", !layout.pen && layout.handles.every(([, up]) => !up));
  holder.drawn = { layout, width, x, y, stage, svg, images, groups };
}

// Plot's first chart is much the slowest, so one is thrown away while Python is still starting.
plot({
  x: { axis: null },
  y: { axis: null },
  marks: [dot, line, rect, text].map((mark) => mark([[0, 0]])),
});
