// Keeps the reader's section, or search, across the language switch. It needs no bundling, so a
// site built without npm has it too. Headings have other anchors in each edition but the same
// order, so a link names the heading by its place, and the page that opens finds the anchor.
(() => {
  const HEADINGS = "article section > :is(h2, h3, h4):not(.cell_output *, .mlnotes-letter)";
  // A glossary's terms and the reference's names have one anchor in all editions.
  const ENTRIES = "article dt[id]";
  const BY_PLACE = "#mlnotes-heading-";

  const headings = () => [...document.querySelectorAll(HEADINGS)];
  /** @param {Element} mark */
  const anchorOf = (mark) => (mark.id ? mark : (mark.parentElement ?? mark));
  /** @param {Element} mark */
  const topOf = (mark) => mark.getBoundingClientRect().top;

  function currentPlace() {
    if (!scrollY) return "";
    const marks = [...document.querySelectorAll(`${HEADINGS}, ${ENTRIES}`)].filter(
      (mark) => mark.getClientRects().length,
    );
    // The last sections of a page cannot be scrolled to its top.
    const atEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
    const passed = marks.filter((mark) => topOf(mark) < innerHeight / (atEnd ? 1 : 3));
    const chosen = passed.find((mark) => anchorOf(mark).matches(":target") && topOf(mark) >= 0);
    const mark = chosen ?? passed.at(-1);
    if (!mark) return "";
    return mark.matches(ENTRIES) ? `#${mark.id}` : BY_PLACE + (headings().indexOf(mark) + 1);
  }

  function currentQuery() {
    const box = document.querySelector(".bd-search-container input[name=q]");
    const words = box instanceof HTMLInputElement && box.value;
    return words ? `?${new URLSearchParams({ q: words })}` : "";
  }

  /** @type {string | null} The place at which the reader began to tab towards the switch. */
  let held = null;
  /** @type {(event: Event, selector: string) => boolean} */
  const isIn = ({ target }, selector) => target instanceof Element && !!target.closest(selector);

  // Tabbing back to the header passes every link above, and so scrolls the page.
  addEventListener("keydown", (event) => {
    if (event.key === "Tab") held ??= currentPlace();
    else if (event.key !== "Shift" && !isIn(event, ".mlnotes-editions")) held = null;
  });
  addEventListener("keyup", (event) => {
    if (event.key === "Tab" && !event.shiftKey && isIn(event, "article")) held = null;
  });
  for (const type of ["wheel", "pointerdown"]) {
    addEventListener(type, () => (held = null), { capture: true, passive: true });
  }

  for (const link of document.querySelectorAll(".mlnotes-editions a")) {
    const page = link.getAttribute("href");
    const aim = () => link.setAttribute("href", page + currentQuery() + (held ?? currentPlace()));
    // Not on a click alone, since the link may be copied or opened in a new tab.
    for (const type of ["pointerenter", "pointerdown", "focus", "click"]) {
      link.addEventListener(type, aim);
    }
  }

  if (location.hash.startsWith(BY_PLACE)) {
    const heading = headings()[Number(location.hash.slice(BY_PLACE.length)) - 1];
    if (heading) {
      anchorOf(heading).scrollIntoView({ behavior: "instant" });
      location.replace(`#${anchorOf(heading).id}`);
    }
  }
})();
