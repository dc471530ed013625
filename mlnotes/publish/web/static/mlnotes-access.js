// What the theme's frame lacks for keyboards and screen readers. Not bundled: it must work without npm.
(() => {
  /** @param {string} selector */
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) => each instanceof HTMLElement);

  /** @param {"primary" | "secondary"} side */
  function mendDrawer(side) {
    const [toggle] = all(`.bd-header-article button.${side}-toggle`);
    const drawer = document.getElementById(`pst-${side}-sidebar-modal`);
    const sidebar = document.getElementById(`pst-${side}-sidebar`);
    if (!toggle || !sidebar || !(drawer instanceof HTMLDialogElement)) return;
    drawer.ariaLabel = toggle.ariaLabel || toggle.title;
    Object.assign(sidebar, { role: "region", ariaLabel: drawer.ariaLabel });
    // On a wide screen, the same button folds the sidebar away.
    const tell = () => {
      const docked = getComputedStyle(sidebar).position === "sticky";
      const folded = sidebar.matches(".pst-sidebar-hidden");
      toggle.ariaExpanded = String(drawer.open || (docked && !folded));
    };
    const changes = new MutationObserver(tell);
    for (const part of [drawer, sidebar]) changes.observe(part, { attributes: true });
    addEventListener("resize", tell);
    tell();

    let chosen = false;
    drawer.addEventListener("click", ({ target }) => {
      if (!(target instanceof Element && target.closest("a[href]"))) return;
      chosen = true;
      drawer.close();
    });
    drawer.addEventListener("close", () => {
      if (!chosen) toggle.focus({ preventScroll: true });
      chosen = false;
    });
  }

  /** The theme takes the focus from a pressed button, to be rid of its tooltip. */
  function keepFocusInHeader() {
    for (const button of all(".bd-header-article :is(.theme-switch-button, .primary-toggle)")) {
      const giveBack = () => {
        if (!document.querySelector("dialog[open]")) button.focus({ preventScroll: true });
      };
      button.addEventListener("keydown", ({ key }) => key === "Enter" && setTimeout(giveBack));
      button.addEventListener("keyup", ({ key }) => key === " " && setTimeout(giveBack));
    }
    /** @param {FocusEvent} event */
    const withoutTooltip = (event) => {
      const { target } = event;
      if (target instanceof Element && target.matches(".sidebar-toggle:not(:focus-visible)"))
        event.stopPropagation();
    };
    document.addEventListener("focusin", withoutTooltip, true);
  }

  /** A box that scrolls is a stop for Tab, so that the arrow keys can move it. */
  function watchScrollers() {
    const sizes = new ResizeObserver((entries) => {
      for (const { target } of entries) {
        const tall = target.matches("pre") && target.scrollHeight > target.clientHeight;
        if (tall || target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
        else if (target.matches(".math")) target.removeAttribute("tabindex");
      }
    });
    const boxes = "article :is(div.math, pre, .pst-scrollable-table-container)";
    const measure = () => {
      sizes.disconnect();
      for (const box of all(boxes)) sizes.observe(box);
    };
    measure();
    document.fonts.addEventListener("loadingdone", measure);

    // Code and outputs come later. The theme sees them only once the page has stopped changing.
    /** @param {Node} node */
    const bringsBox = (node) =>
      node instanceof HTMLElement && (node.matches(boxes) || node.querySelector(boxes));
    const arrivals = new MutationObserver((changes) => {
      if (changes.some(({ addedNodes }) => [...addedNodes].some(bringsBox))) measure();
    });
    for (const text of all("article")) arrivals.observe(text, { childList: true, subtree: true });
  }

  function nameControls() {
    for (const button of all(".search-button-field")) button.removeAttribute("aria-label");
    for (const fold of all(".bd-links a + details > summary")) {
      fold.ariaLabel = fold.closest("li")?.querySelector("a")?.textContent ?? null;
    }
  }

  nameControls();
  mendDrawer("primary");
  mendDrawer("secondary");
  keepFocusInHeader();
  watchScrollers();
})();
