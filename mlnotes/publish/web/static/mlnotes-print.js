// Readies a page for paper. It is apart from the page's script, which a site without npm lacks.

/** The width of the text on A4, in pixels: print.css sets the margins. */
const PAPER_WIDTH = (166 / 25.4) * 96;

/** Note how far each table or formula must shrink to fit, since paper cannot scroll. */
function fitToPaper() {
  const wide = [...document.querySelectorAll(".bd-article :is(table, div.math > *)")].filter(
    (each) => each instanceof HTMLElement || each instanceof MathMLElement,
  );
  for (const each of wide) each.style.removeProperty("--mlnotes-fit");
  const scales = wide.map((each) => {
    const room = Math.min(each.parentElement?.clientWidth || PAPER_WIDTH, PAPER_WIDTH);
    return each.scrollWidth > room + 1 ? room / each.scrollWidth : 1;
  });
  for (const [index, each] of wide.entries()) {
    if (scales[index] < 1) each.style.setProperty("--mlnotes-fit", String(scales[index] * 0.98));
  }
}

{
  const { dataset } = document.documentElement;
  let wasDark = false;
  // The theme's dark colours hang on this attribute, whatever the medium.
  const toPaper = () => {
    wasDark ||= dataset.theme === "dark";
    if (wasDark) dataset.theme = "light";
  };
  const toScreen = () => {
    if (wasDark) dataset.theme = "dark";
    wasDark = false;
  };
  addEventListener("beforeprint", toPaper);
  addEventListener("afterprint", toScreen);
  // Only by now is the page laid out for paper.
  matchMedia("print").addEventListener("change", ({ matches }) => {
    if (!matches) return toScreen();
    toPaper();
    fitToPaper();
  });
}
