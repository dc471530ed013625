"""Whether anything in a page moves while its scripts load and its explorers wake."""

PHONE = {"width": 375, "height": 700}

# The parts of each explorer, measured from its corner.
_BOXES = """() => [...document.querySelectorAll(".mlnotes-explorer")].map(explorer => {
  const corner = explorer.getBoundingClientRect();
  const parts = `.mlnotes-control, .mlnotes-plot, .mlnotes-legend, .mlnotes-table, figcaption,
    .mlnotes-downloads, .mlnotes-status, .mlnotes-tools`;
  return [explorer, ...explorer.querySelectorAll(parts)].filter(part => part.checkVisibility())
    .map(part => {
      const { x, y, width, height } = part.getBoundingClientRect();
      const name = `${explorer.dataset.explorer} ${part.classList[0] ?? part.localName}`;
      return [name, x - corner.x, y - corner.y, width, height];
    });
}).flat()"""

WATCH_SHIFTS = """window.shifts = [];
new PerformanceObserver(list => shifts.push(...list.getEntries().map(shift => [
  shift.value, ...shift.sources.map(({ node }) => node?.className || node?.nodeName),
]))).observe({ type: "layout-shift", buffered: true });"""


def settle(page):
    """The sidebars slide to a new width, and tables and wide panels follow it a frame later."""
    page.evaluate("""async () => {
      await document.fonts.ready;
      for (const each of document.getAnimations()) if (each instanceof CSSTransition) each.finish();
      for (let n = 0; n < 3; n++) await new Promise(requestAnimationFrame);
    }""")


def explorer_boxes(page):
    """Where the explorers' parts are on a phone, and at the page's own width."""
    boxes = []
    for size in (PHONE, page.viewport_size):
        page.set_viewport_size(size)
        settle(page)
        boxes += [(f"{name} at {size['width']}", box) for name, *box in page.evaluate(_BOXES)]
    return boxes


def assert_unmoved(before, after):
    assert [name for name, _box in after] == [name for name, _box in before]
    moved = [
        (name, old, new)
        for (name, old), (_name, new) in zip(before, after, strict=True)
        if max(abs(a - b) for a, b in zip(old, new, strict=True)) > 0.5
    ]
    assert moved == []


def shifts(page):
    """Each layout shift that the browser has reported: its score, and then what moved."""
    settle(page)
    return page.evaluate("shifts")
