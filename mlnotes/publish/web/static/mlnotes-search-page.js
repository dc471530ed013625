// The search page, which answers as the reader types. Not bundled: it must work without npm.
(() => {
  const { find, stem, key, phrase } = mlnotesWords;
  const { messages } = mlnotesIndex;
  const AT_ONCE = 20;
  const SNIPPET_WORDS = { before: 10, all: 38 };

  const box = document.querySelector(".bd-search-container input[name=q]");
  const summary = document.querySelector("#search-results .search-summary");
  const list = document.querySelector("#search-results ul.search");
  const more = document.querySelector("#search-results .mlnotes-more");
  if (!(box instanceof HTMLInputElement && summary && list && more instanceof HTMLElement)) return;

  /** @type {(tag: string, className: string, ...content: (string | Node)[]) => HTMLElement} */
  function element(tag, className, ...content) {
    const made = document.createElement(tag);
    if (className) made.className = className;
    made.append(...content);
    return made;
  }

  /** The part of a paragraph round its first match. @type {(text: string, wishes: Wish[]) => (string | Node)[]} */
  function excerpt(text, wishes) {
    const words = find(text);
    const stems = words.map(([word]) => stem(word));
    const marked = words.map(() => false);
    for (const sought of wishes.flatMap((wish) => wish.phrases)) {
      const length = sought.trim().split(" ").length;
      for (const at of stems.keys()) {
        const here = ` ${stems.slice(at, at + length).join(" ")} `;
        if (here.startsWith(sought)) marked.fill(true, at, at + length);
      }
    }
    const scale = /\p{sc=Han}{4}/u.test(text) ? 2 : 1; // two characters say about as much as a word
    const [before, all] = [SNIPPET_WORDS.before * scale, SNIPPET_WORDS.all * scale];
    const first = Math.max(0, Math.min(marked.indexOf(true) - before, words.length - all));
    const last = Math.min(words.length, first + all);
    /** @type {(string | Node)[]} */
    const parts = first ? ["… "] : [];
    let from = first ? words[first].index : 0;
    for (let at = first; at < last; at++) {
      if (!marked[at]) continue;
      const start = words[at].index;
      while (at + 1 < last && marked[at + 1]) at++;
      const end = words[at].index + words[at][0].length;
      parts.push(text.slice(from, start), element("mark", "", text.slice(start, end)));
      from = end;
    }
    const isCut = last < words.length;
    return [
      ...parts,
      isCut ? `${text.slice(from, words[last].index).trimEnd()} …` : text.slice(from),
    ];
  }

  /** @type {(section: IndexedSection, wishes: Wish[]) => string} */
  function bestParagraph({ paragraphs }, wishes) {
    const scores = paragraphs.map((paragraph) => {
      const text = phrase(paragraph);
      const met = wishes.filter(({ phrases }) => phrases.some((each) => text.includes(each)));
      return met.length + Math.min(paragraph.length, 40) / 100; // a sentence before a label
    });
    return paragraphs[scores.indexOf(Math.max(...scores))] ?? "";
  }

  /** The glossary's entry, after the name that led to it. @type {(term: IndexedTerm, query: string) => (string | Node)[]} */
  function definition({ names, title, meaning }, query) {
    const isOther = (/** @type {string} */ name) => key(name) === key(query);
    const other = !title.split(/ · |[(（]/).some(isOther) && names.flat().find(isOther);
    const lead = other ? [element("mark", "", other), " → "] : [];
    return [element("span", "mlnotes-term", ...lead, element("strong", "", title)), " ", meaning];
  }

  /** @type {(result: SearchResult, query: string, wishes: Wish[]) => HTMLElement} */
  function item({ section, term }, query, wishes) {
    const [chapter, ...below] = section.headings;
    const title = below.join(" › ") || chapter;
    const link = element("a", "", section.api ? element("code", "", title) : title);
    if (section.number) link.prepend(element("span", "section-number", `${section.number} `));
    link.setAttribute("href", section.address + (section.anchor && `#${section.anchor}`));
    const row = element("li", term ? "mlnotes-teaches" : "", link);
    if (below.length) row.append(" ", element("span", "mlnotes-chapter", chapter));
    const text = term ? "" : bestParagraph(section, wishes);
    const snippet = term ? definition(term, query) : excerpt(text, wishes);
    if (term || text) row.append(element("p", "context", ...snippet));
    return row;
  }

  const show = () => {
    const query = box.value.trim();
    const { results, wishes } = mlnotesRanking.search(query);
    const message = [messages.none, messages.one][results.length] ?? messages.many;
    summary.textContent = query
      ? message.replace("{count}", `${results.length}`).replace("{query}", () => query)
      : messages.prompt;
    const extend = () => {
      const next = results.slice(list.childElementCount, list.childElementCount + AT_ONCE);
      const rows = next.map((result) => item(result, query, wishes));
      list.append(...rows);
      more.hidden = list.childElementCount === results.length;
      return rows[0];
    };
    list.replaceChildren();
    extend();
    more.onclick = () => extend().querySelector("a")?.focus();
  };

  const keepInAddress = () => {
    const query = box.value.trim();
    const search = query && `?${new URLSearchParams({ q: query })}`;
    if (search !== location.search) history.replaceState(null, "", location.pathname + search);
  };

  let pause = 0;
  /** @param {Event} event */
  const typed = (event) => {
    if (event instanceof InputEvent && event.isComposing) return; // pinyin, not yet characters
    show();
    // Safari allows only so many changes of address.
    clearTimeout(pause);
    pause = setTimeout(keepInAddress, 400);
  };
  box.addEventListener("input", typed);
  box.addEventListener("compositionend", typed);
  box.addEventListener("blur", keepInAddress);
  box.form?.addEventListener("submit", (event) => {
    event.preventDefault();
    show();
    keepInAddress();
    if (matchMedia("(pointer: coarse)").matches) box.blur(); // the keyboard hides the results
  });

  box.closest(".bd-search-container")?.addEventListener("keydown", (event) => {
    if (!(event instanceof KeyboardEvent) || event.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const stops = [box, ...list.querySelectorAll("a")];
    const next = step && stops[stops.findIndex((stop) => stop.matches(":focus")) + step];
    if (!next || event.target === more) return;
    event.preventDefault();
    next.focus();
  });

  more.textContent = messages.more;
  box.value = new URLSearchParams(location.search).get("q") ?? "";
  show();
  if (!box.value || !matchMedia("(pointer: coarse)").matches) box.focus({ preventScroll: true });
})();
