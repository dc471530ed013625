// What the reader has solved, beside each link in the contents; and on the front page, the way back.
import { exercises, fill, front, page, say } from "./config.js";
import { findAll, make } from "./dom.js";
import { entries, onChange } from "./work.js";

/** @import { Entry } from "./types.js" */

const edition = new URL(`./${"../".repeat(page.split("/").length - 1)}`, location.href);
const LISTED = "article li > p > a:only-child, .mlnotes-gallery-title > a";
const CONTENTS = `.bd-sidebar-primary nav a${front ? `, ${LISTED}` : ""}`;

/** @param {string} name */
const addressOf = (name) => new URL(`${name}.html`, edition).href;

/** @param {string} name */
const linksTo = (name) =>
  findAll(document, CONTENTS, HTMLAnchorElement).filter((link) =>
    link.getAttribute("href") === "#" ? name === page : link.href === addressOf(name),
  );

/** @param {Entry[]} saved */
function countSolved(saved) {
  for (const old of document.querySelectorAll(".mlnotes-solved")) old.remove();
  for (const name of new Set(saved.map((entry) => entry.page))) {
    const right = saved.filter((e) => e.page === name && e.result?.verdict === "correct");
    const all = exercises[name];
    const solved = all.filter((ids) => ids.every((id) => right.some((e) => e.cell === id))).length;
    const title = fill(say.solved, { solved, count: all.length });
    for (const link of solved ? linksTo(name) : []) {
      const count = `✓ ${solved}/${all.length}`;
      const badge = make("span", { className: "mlnotes-solved", role: "img", title }, count);
      badge.ariaLabel = title;
      badge.toggleAttribute("data-all", solved === all.length);
      if (link.closest("article")) link.after(badge);
      else link.append(badge);
    }
  }
}

/** @param {Entry[]} saved */
function offerToGoOn(saved) {
  document.querySelector(".mlnotes-resume")?.remove();
  const elsewhere = saved.filter((entry) => entry.page !== page);
  const last = elsewhere.sort((a, b) => a.saved.localeCompare(b.saved)).at(-1);
  if (!last) return;
  const parts = [...(linksTo(last.page)[0]?.childNodes ?? [])];
  const words = parts.filter((part) => !(part instanceof Element && part.role === "img"));
  const title = words.map((part) => part.textContent).join("") || last.page;
  const href = `${addressOf(last.page)}#cell-${encodeURIComponent(last.cell.split(/\W/)[0])}`;
  const offer = make(
    "p",
    { className: "mlnotes-resume" },
    say.goOn,
    " ",
    make("a", { href }, title),
  );
  (document.querySelector(".mlnotes-subtitle") ?? document.querySelector("article h1"))?.after(
    offer,
  );
}

export function followProgress() {
  let shown = "";
  const follow = () => {
    const saved = entries().filter(
      (e) => e.state === "current" && Object.hasOwn(exercises, e.page),
    );
    const summary = JSON.stringify(saved.map((e) => [e.cell, e.result?.verdict, front && e.saved]));
    if (summary === shown) return;
    shown = summary;
    countSolved(saved);
    if (front) offerToGoOn(saved);
  };
  onChange(follow);
  follow();
}
