// Each primitive of mlnotes/charts/primitives.py, and the axes, as Plot marks.
import { areaY, arrow, dot, line, rect, ruleX, ruleY, text } from "@observablehq/plot";

export const FONT_SIZE = 12;
export const color = (name) => `var(--mlnotes-${name})`;

const rows = (column) => ({ length: column.length });
const stroke = (mark) => ({
  stroke: color(mark.color),
  strokeWidth: mark.width,
  strokeDasharray: mark.dash?.join(" ") || undefined,
  strokeLinecap: mark.dash?.length ? "butt" : "round",
});
const paint = (mark, strokeWidth) =>
  mark.hollow ? { fill: "none", stroke: color(mark.color), strokeWidth } : { fill: color(mark.color) };
const corners = (mark) => ({ x1: mark.x0, y1: mark.y0, x2: mark.x1, y2: mark.y1 });

const KINDS = {
  line: (mark, shared) => line(rows(mark.x), { x: mark.x, y: mark.y, ...stroke(mark), ...shared }),
  guide: (mark, shared) => (mark.x ? ruleX : ruleY)(mark.x ?? mark.y, { ...stroke(mark), ...shared }),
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
  text: (mark, { opacity }) =>
    text(mark.text, {
      x: mark.x,
      y: mark.y,
      dx: mark.offset[0],
      dy: -mark.offset[1],
      fill: color(mark.color),
      fontSize: mark.size,
      lineHeight: 1.2,
      textAnchor: mark.anchor,
      opacity,
      ...(mark.halo && { stroke: color("paper"), strokeWidth: 4 }),
    }),
  image: () => null,
};

export function toMarks(layout, { marginLeft, marginRight, marginTop, marginBottom }) {
  const inset = layout.axes ? [marginTop, marginRight, marginBottom, marginLeft] : [0, 0, 0, 0];
  const clipPath = `inset(${inset.map((margin) => `${margin - 1}px`).join(" ")}) view-box`;
  // One CSS rule clips as Plot's own option would, without its extra elements.
  const render = (index, scales, values, dimensions, context, next) => {
    const group = next(index, scales, values, dimensions, context);
    if (group) group.style.clipPath = clipPath;
    return group;
  };
  return layout.marks.map((mark) => KINDS[mark.kind](mark, { opacity: mark.opacity, render }));
}

/** Grid, spines, ticks and labels, built from plain marks because Python has chosen the ticks. */
export function axisMarks({ x, y }, frame) {
  const at = (axis) => axis.ticks.map(([position]) => position);
  const words = (axis) => axis.ticks.map(([, label]) => label);
  const faint = { stroke: color("faint") };
  const gray = { stroke: color("gray") };
  return [
    x.grid ? ruleX(at(x), faint) : null,
    y.grid ? ruleY(at(y), faint) : null,
    ruleX([x.limits[0]], gray),
    ruleY([y.limits[0]], gray),
    text(words(x), { x: at(x), frameAnchor: "bottom", lineAnchor: "top", dy: 7 }),
    text(words(y), { y: at(y), frameAnchor: "left", textAnchor: "end", dx: -6 }),
    text([x.label], { frameAnchor: "bottom", dy: frame.marginBottom - 4 }),
    text([y.label], {
      frameAnchor: "left",
      textAnchor: "middle",
      rotate: -90,
      dx: 9 - frame.labelRoom,
    }),
  ];
}
