// An explorer's figure in Jupyter. anywidget loads this file by itself, so it imports nothing.
// It reports the pointer in pixels, and _gestures.py decides what that does to the controls.

/** @typedef {[number, number]} Pair */
/** @typedef {{ frame: { pen: string | null }, size: Pair }} Press */
/** @typedef {{ press?: Press, points: Pair[] }} Move Without a press, it continues the last. */
/**
 * @typedef {object} Model
 * @property {(name: "value") => string} get
 * @property {(event: string, listener: (message: Reply) => void) => void} on
 * @property {(message: { ticket: number, moves: Move[] }) => void} send
 */
/** @typedef {{ticket?: number, filename?: string, text?: string}} Reply */

const SVG = "http://www.w3.org/2000/svg";
// Room for one, two, three and four half panels in a row.
const ROW_WIDTHS = [340, 690, 1030, 1370];

/**
 * Send moves one message at a time. Those made during a redraw go together in the next.
 * @param {Model} model
 * @param {() => void} caughtUp
 */
function outbox(model, caughtUp) {
  /** @type {Move[]} */
  let moves = [];
  /** @type {number | null} */
  let awaited = null;

  function flush() {
    if (!moves.length) return;
    awaited = Math.random();
    model.send({ ticket: awaited, moves });
    moves = [];
  }
  model.on("msg:custom", ({ ticket }) => {
    if (ticket !== awaited) return;
    awaited = null;
    if (moves.length) flush();
    else caughtUp();
  });
  return {
    flush,
    idle: () => awaited === null,
    /** @param {Move} move */
    add(move) {
      const last = moves.at(-1);
      if (last && !move.press) last.points.push(...move.points);
      else moves.push(move);
      if (awaited === null) flush();
    },
  };
}

/**
 * Where the axes are in the picture on show, which on a phone is the narrow one.
 * @param {HTMLImageElement} image
 * @returns {Press["frame"]}
 */
function frameOf(image) {
  const source = image.parentElement?.querySelector("source");
  const shown = source && source.srcset === image.currentSrc ? source : image;
  return JSON.parse(shown.dataset.frame ?? "");
}

/**
 * A line that follows the pen at once, since the redrawn picture lags behind.
 * @param {SVGElement} ink
 * @returns {(points: Pair[]) => void}
 */
function startTrail(ink) {
  const line = ink.appendChild(document.createElementNS(SVG, "polyline"));
  return (points) =>
    line.setAttribute("points", `${line.getAttribute("points") ?? ""} ${points.join(" ")}`);
}

/**
 * The pointer is captured by `stage`, which stays while the pictures in it are replaced.
 * @param {Model} model
 * @param {HTMLElement} stage
 * @param {AbortSignal} signal
 * @param {() => void} released
 * @returns {() => boolean} Whether a drag is going on.
 */
function attachPointer(model, stage, signal, released) {
  const ink = stage.appendChild(document.createElementNS(SVG, "svg"));
  ink.classList.add("mlnotes-ink");
  /** @type {{ id: number, follow: (events: PointerEvent[], press?: Press) => void } | null} */
  let drag = null;
  const wipe = () => {
    if (!drag && box.idle()) ink.replaceChildren();
  };
  const box = outbox(model, wipe);

  stage.addEventListener("pointerdown", (event) => {
    const image = event.target;
    if (drag || event.button || !(image instanceof HTMLImageElement && image.dataset.frame)) return;
    event.preventDefault();
    stage.setPointerCapture(event.pointerId);
    const frame = frameOf(image);
    const picture = image.getBoundingClientRect();
    const start = stage.getBoundingClientRect();
    const [left, top] = [picture.left - start.left, picture.top - start.top];
    const trail = frame.pen ? startTrail(ink) : null;
    drag = {
      id: event.pointerId,
      follow(events, press) {
        const now = stage.getBoundingClientRect();
        /** @type {Pair[]} */
        const points = events.map((each) => [each.clientX - now.left, each.clientY - now.top]);
        trail?.(points);
        box.add({ press, points: points.map(([x, y]) => [x - left, y - top]) });
      },
    };
    drag.follow([event], { frame, size: [picture.width, picture.height] });
  });
  stage.addEventListener("pointermove", (event) => {
    if (drag?.id !== event.pointerId) return;
    // A busy browser merges moves, and only a secure page can ask for them.
    const merged = event.getCoalescedEvents?.() ?? [];
    drag.follow(merged.length ? merged : [event]);
  });
  stage.addEventListener("lostpointercapture", (event) => {
    if (event.target !== stage || drag?.id !== event.pointerId) return;
    drag = null;
    wipe();
    released();
  });
  stage.addEventListener("dragstart", (event) => {
    if (drag) event.preventDefault();
  });
  // The end of a stroke must reach Python before a click on Clear does.
  document.addEventListener(
    "pointerdown",
    (event) => {
      if (!event.composedPath().includes(stage)) box.flush();
    },
    { capture: true, signal },
  );
  return () => drag !== null;
}

/**
 * On a full screen, enlarge the chart, wrapped at whichever width lets it grow most.
 * @param {HTMLElement} stage
 * @param {HTMLElement} chart
 */
function fit(stage, chart) {
  chart.removeAttribute("style");
  if (getComputedStyle(stage).position !== "fixed") return;
  const panels = [...chart.querySelectorAll("div")].filter((div) => div.matches(".mlnotes-panel"));
  const widest = Math.max(...panels.map((panel) => Number.parseFloat(panel.style.width)));
  const fits = ROW_WIDTHS.filter((width) => width >= widest).map((width) => {
    chart.style.width = `${width}px`;
    const scale = Math.min(stage.clientWidth / width, stage.clientHeight / chart.offsetHeight);
    return { width, scale };
  });
  const best = fits.reduce((most, each) => (each.scale > most.scale ? each : most));
  Object.assign(chart.style, { width: `${best.width}px`, scale: String(best.scale) });
}

/**
 * Only a script may ask for the full screen, so this serves the ipywidgets button.
 * @param {HTMLElement} stage
 * @param {AbortSignal} signal
 */
function attachFullScreen(stage, signal) {
  /** @param {Event} event */
  const toggle = ({ target }) => {
    const pressed = target instanceof Element ? target.closest(".mlnotes-fill") : null;
    const widget = pressed?.closest(".mlnotes-widget");
    if (!widget?.contains(stage)) return;
    if (document.fullscreenElement === widget) document.exitFullscreen();
    else widget.requestFullscreen();
  };
  document.addEventListener("click", toggle, { capture: true, signal });
}

/** @param {{ model: Model, el: HTMLElement }} view */
function render({ model, el }) {
  const life = new AbortController();
  const stage = el.appendChild(document.createElement("div"));
  const chart = stage.appendChild(document.createElement("div"));
  stage.className = "mlnotes-figure";
  const refit = () => {
    if (!dragging()) fit(stage, chart);
  };
  const dragging = attachPointer(model, stage, life.signal, refit);
  attachFullScreen(stage, life.signal);
  const resizes = new ResizeObserver(refit);
  resizes.observe(stage);

  let [asked, shown] = [0, 0];
  async function show() {
    const turn = ++asked;
    const next = document.createElement("div");
    next.innerHTML = model.get("value");
    // Until it is decoded a picture has no height, and the notebook would jump.
    await Promise.allSettled([...next.querySelectorAll("img")].map((image) => image.decode()));
    if (turn < shown) return;
    shown = turn;
    chart.replaceChildren(next);
    refit();
  }
  model.on("change:value", show);
  show();
  return () => {
    life.abort();
    resizes.disconnect();
  };
}

/**
 * Save the files that Python sends: once, however many views show the figure.
 * @param {{model: Model}} widget
 */
function initialize({ model }) {
  model.on("msg:custom", ({ filename, text = "" }) => {
    if (!filename) return;
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: filename }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  });
}

export default { initialize, render };
