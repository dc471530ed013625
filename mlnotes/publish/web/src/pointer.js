// Clicking, dragging and drawing on a chart. Each only sets controls that the keyboard can set too.
import { read, write } from "./controls.js";
import { narrow, present } from "./dom.js";

/** @import { Handle, HandlePart, Pair, Scale } from "./types.js" */
/** @import { Holder } from "./plot.js" */
/** @typedef {(...point: Pair) => void} Move Takes a point in the chart's own units. */

/**
 * @param {HTMLElement} view
 * @param {() => Record<string, HTMLElement>} current the controls, which an edit may replace
 */
export function attachPointer(view, current) {
  /** @type {((event: PointerEvent) => void) | null} */
  let follow = null;

  view.addEventListener("pointerdown", (event) => {
    /** @type {Holder | null} */
    const plot = narrow(event.target, Element).closest(".mlnotes-pointable");
    if (!plot || event.button) return;
    const controls = current();
    event.preventDefault();
    view.setPointerCapture(event.pointerId);
    // The scales of the first touch serve the whole drag, in case the limits follow the data.
    const { layout, width, x, y } = present(plot.drawn);
    /** @type {(event: PointerEvent) => Pair} */
    const pixel = ({ clientX, clientY }) => {
      const box = plot.getBoundingClientRect();
      const zoom = box.width / width;
      return [(clientX - box.left) / zoom, (clientY - box.top) / zoom];
    };
    const move = layout.pen
      ? startStroke(controls[layout.pen])
      : grabHandle(layout.handles, controls, [x, y], pixel(event));
    follow = (moved) => {
      const [across, down] = pixel(moved);
      move(x.invert(across), y.invert(down));
    };
    follow(event);
  });
  view.addEventListener("pointermove", (event) => follow?.(event));
  view.addEventListener("lostpointercapture", (event) => {
    if (event.target === view) follow = null;
  });
}

/**
 * @param {Handle[]} handles
 * @param {Record<string, HTMLElement>} controls
 * @param {[Scale, Scale]} scales
 * @param {Pair} pixel
 * @returns {Move}
 */
function grabHandle(handles, controls, scales, pixel) {
  /** @param {HandlePart} part */
  const moves = (part) => typeof part === "string";
  /** @type {(part: HandlePart, axis: number) => number} */
  const offset = (part, axis) =>
    part === null
      ? 0
      : scales[axis].apply(moves(part) ? Number(read(controls[part])) : part) - pixel[axis];
  /** @param {Handle} handle */
  const distance = (handle) => Math.hypot(...handle.map(offset));
  const nearest = handles.reduce((best, handle) =>
    distance(handle) < distance(best) ? handle : best,
  );
  return (...point) => {
    for (const [axis, name] of nearest.entries()) {
      if (moves(name)) write(controls[name], point[axis]);
    }
  };
}

/**
 * @param {HTMLElement} control
 * @returns {Move}
 */
function startStroke(control) {
  let separator = String(read(control)).trim() ? "; " : "";
  /** @type {Pair | null} */
  let last = null;
  return (x, y) => {
    if (last && Math.hypot(x - last[0], y - last[1]) < 0.5) return;
    write(control, `${read(control)}${separator}${x.toFixed(1)},${y.toFixed(1)}`);
    separator = " ";
    last = [x, y];
  };
}
