// Image marks, as canvases behind the SVG: they paint at once, where an <image> would flicker.
import { make, present } from "./dom.js";

/** @import { Frame, Mark, Scale } from "./types.js" */

/** @param {string} base64 */
function decode(base64) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

/** @param {Mark<"image">} image */
function toCanvas({ rows, columns, pixels, palette }) {
  const values = decode(pixels);
  const picture = new ImageData(columns, rows);
  const words = new Uint32Array(picture.data.buffer);
  const colors = palette && new Uint32Array(decode(palette).slice().buffer);
  for (let i = 0; i < words.length; i++) {
    words[i] = colors
      ? colors[values[i]]
      : 0xff000000 | (values[3 * i + 2] << 16) | (values[3 * i + 1] << 8) | values[3 * i];
  }
  const canvas = make("canvas", { width: columns, height: rows });
  present(canvas.getContext("2d", { willReadFrequently: true })).putImageData(picture, 0, 0);
  return canvas;
}

/** @type {(part: number, whole: number) => string} */
const percent = (part, whole) => `${(100 * part) / whole}%`;

/**
 * The image, placed by the scales and cut off at the frame.
 * @param {Mark<"image">} image
 * @param {Frame} frame
 * @param {Scale} x
 * @param {Scale} y
 */
export function imageLayer(image, frame, x, y) {
  const [left, right] = image.x.map((value) => x.apply(value) - frame.marginLeft);
  const [bottom, top] = image.y.map((value) => y.apply(value) - frame.marginTop);
  const canvas = toCanvas(image);
  // Every length is a share of its box, so that the image is scaled with its panel.
  const across = frame.width - frame.marginLeft - frame.marginRight;
  const down = frame.height - frame.marginTop - frame.marginBottom;
  const corner = [percent(left, across), percent(top, down)];
  const stretch = [(right - left) / across, (bottom - top) / down];
  canvas.style.transform = `translate(${corner}) scale(${stretch})`;
  if (Math.abs(right - left) >= 2 * image.columns) canvas.style.imageRendering = "pixelated";
  const layer = make("div", { className: "mlnotes-image" }, canvas);
  Object.assign(layer.style, {
    left: percent(frame.marginLeft, frame.width),
    top: percent(frame.marginTop, frame.height),
    width: percent(across, frame.width),
    height: percent(down, frame.height),
  });
  return layer;
}
