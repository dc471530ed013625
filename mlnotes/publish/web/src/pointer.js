// Clicking, dragging and drawing on a chart. Each only sets controls that the keyboard can set too.
import { read, write } from "./controls.js";

export function attachPointer(view, controls) {
  let follow = null;

  view.addEventListener("pointerdown", (event) => {
    const plot = event.target.closest(".mlnotes-pointable");
    if (!plot || event.button) return;
    event.preventDefault();
    view.setPointerCapture(event.pointerId);
    // The scales of the first touch serve the whole drag, in case the limits follow the data.
    const { layout, x, y } = plot.drawn;
    const pixel = ({ clientX, clientY }) => {
      const box = plot.getBoundingClientRect();
      return [clientX - box.left, clientY - box.top];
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

function grabHandle(handles, controls, scales, pixel) {
  const moves = (part) => typeof part === "string";
  const offset = (part, axis) =>
    part === null ? 0 : scales[axis].apply(moves(part) ? read(controls[part]) : part) - pixel[axis];
  const distance = (handle) => Math.hypot(...handle.map(offset));
  const nearest = handles.reduce((best, handle) => (distance(handle) < distance(best) ? handle : best));
  return (...point) => nearest.forEach((name, axis) => moves(name) && write(controls[name], point[axis]));
}

function startStroke(control) {
  let separator = read(control).trim() ? "; " : "";
  let last = null;
  return (x, y) => {
    if (last && Math.hypot(x - last[0], y - last[1]) < 0.5) return;
    write(control, `${read(control)}${separator}${x.toFixed(1)},${y.toFixed(1)}`);
    separator = " ";
    last = [x, y];
  };
}
