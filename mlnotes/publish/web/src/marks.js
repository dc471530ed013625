// Each primitive of mlnotes/charts/primitives.py, and the axes, as Plot marks.
import { areaY, arrow, dot, line, rect, ruleX, ruleY, text } from "@observablehq/plot";

/** @import { Axis, Column, Corners, Filled, Frame, Layout } from "./types.js" */
/** @import { Mark, MarkKind, Stroked } from "./types.js" */
/** @import { Markish, RenderFunction } from "@observablehq/plot" */
/** @typedef {{opacity: number, render: RenderFunction}} Shared */
/**
 * One Plot mark. Within one frame and pair of scales, the same `data` draws the same thing.
 * @typedef {{data: unknown, clipped?: boolean, mark: (render: RenderFunction) => Markish}} Layer
 */

export const FONT_SIZE = 12;
/** @param {string} name */
export const color = (name) => `var(--mlnotes-${name})`;

/** @param {Column} column */
const rows = (column) => ({ length: column.length });
/** @param {Stroked} mark */
const stroke = (mark) => ({
  stroke: color(mark.color),
  strokeWidth: mark.width,
  strokeDasharray: mark.dash?.join(" ") || undefined,
  strokeLinecap: mark.dash?.length ? "butt" : "round",
});
/**
 * @param {Filled} mark
 * @param {number} [strokeWidth]
 */
const paint = (mark, strokeWidth) =>
  mark.hollow
    ? { fill: "none", stroke: color(mark.color), strokeWidth }
    : { fill: color(mark.color) };
/** @param {Corners} mark */
const corners = (mark) => ({ x1: mark.x0, y1: mark.y0, x2: mark.x1, y2: mark.y1 });

/** @type {{[Kind in MarkKind]: (mark: Mark<Kind>, shared: Shared) => Markish}} */
const KINDS = {
  line: (mark, shared) => line(rows(mark.x), { x: mark.x, y: mark.y, ...stroke(mark), ...shared }),
  guide: (mark, shared) =>
    (mark.x ? ruleX : ruleY)(mark.x ?? mark.y, { ...stroke(mark), ...shared }),
  band: (mark, shared) =>
    areaY(rows(mark.x), { x: mark.x, y1: mark.low, y2: mark.high, ...paint(mark), ...shared }),
  boxes: (mark, shared) => rect(rows(mark.x0), { ...corners(mark), ...paint(mark, 2), ...shared }),
  arrows: (mark, shared) =>
    arrow(rows(mark.x0), { ...corners(mark), ...stroke(mark), headLength: 6, ...shared }),
  points: (mark, shared) =>
    dot(rows(mark.x), {
      x: mark.x,
      y: mark.y,
      r: mark.size,
      symbol: mark.shape,
      ...paint(mark, 1.5),
      ...shared,
    }),
  text: (mark, shared) =>
    text(mark.text, {
      x: mark.x,
      y: mark.y,
      dx: mark.offset[0],
      dy: -mark.offset[1],
      fill: color(mark.color),
      fontSize: mark.size,
      lineHeight: 1.2,
      textAnchor: mark.anchor,
      ...shared,
      ...(mark.halo && { stroke: color("paper"), strokeWidth: 4 }),
    }),
  image: () => null,
};

/**
 * @template {MarkKind} Kind
 * @param {Mark<Kind>} mark
 * @param {RenderFunction} render
 */
const toMark = (mark, render) => KINDS[mark.kind](mark, { opacity: mark.opacity, render });

/**
 * @param {Layout} layout
 * @returns {Layer[]}
 */
export const markLayers = (layout) =>
  layout.marks
    .filter((data) => data.kind !== "image")
    .map((data) => ({
      data,
      clipped: data.kind !== "text",
      mark: (render) => toMark(data, render),
    }));

/**
 * Grid, spines, ticks and labels, built from plain marks because Python has chosen the ticks.
 * mlnotes/charts/picture.py puts them in the same places.
 * @param {Layout} layout
 * @param {Frame} frame
 * @returns {Layer[]}
 */
export function axisLayers({ x, y }, frame) {
  /** @param {Axis["ticks"]} ticks */
  const at = (ticks) => ticks.map(([position]) => position);
  /** @param {Axis["ticks"]} ticks */
  const words = (ticks) => ticks.map(([, label]) => label);
  /**
   * @template Options
   * @param {(values: unknown[], options: Options) => Markish} kind
   * @param {unknown[]} values
   * @param {NoInfer<Options>} options
   * @returns {Layer}
   */
  const layer = (kind, values, options) => ({
    data: [values, options],
    mark: (render) => (values.length ? kind(values, { ...options, render }) : null),
  });
  const sharp = { shapeRendering: "crispEdges" };
  const faint = { stroke: color("faint"), ...sharp };
  const gray = { stroke: color("gray"), ...sharp };
  return [
    layer(ruleX, x.grid ? at(x.ticks) : [], faint),
    layer(ruleY, y.grid ? at(y.ticks) : [], faint),
    layer(ruleX, [x.limits[0]], gray),
    layer(ruleY, [y.limits[0]], gray),
    layer(text, words(frame.xTicks), {
      x: at(frame.xTicks),
      frameAnchor: "bottom",
      lineAnchor: "top",
      dy: 7,
      ...(frame.slanted && { rotate: -45, textAnchor: "end" }),
    }),
    layer(text, words(frame.yTicks), {
      y: at(frame.yTicks),
      frameAnchor: "left",
      textAnchor: "end",
      dx: -6,
    }),
    layer(text, [frame.xLabel], { frameAnchor: "bottom", dy: frame.marginBottom - 4 }),
    layer(text, [frame.yLabel], {
      frameAnchor: "left",
      textAnchor: "middle",
      lineAnchor: "top",
      rotate: -90,
      dx: 4 - frame.labelRoom,
    }),
  ];
}
