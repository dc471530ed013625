// Which sections answer a query, best first. Not bundled: it must work without npm.
// biome-ignore lint/correctness/noUnusedVariables: the search page's script uses it
const mlnotesRanking = (() => {
  const { split, key, phrase, isChinese } = mlnotesWords;
  const { sections, terms } = mlnotesIndex;
  const MOST_WORDS = 32;
  const SMALL_WORDS = new Set(
    "a an and are by can do does for how i in is it of on or the to vs what when why with".split(
      " ",
    ),
  );
  const SMALL_CHINESE = /[为為]?什[么麼]是?|是什[么麼]|如何|怎[么麼样樣]|[的和与與吗嗎]/gu;

  /** @type {Map<string, IndexedTerm[]>} A term's own name comes before another's other name. */
  const termsByName = new Map();
  for (const rank of [0, 1, 2]) {
    for (const term of terms) {
      for (const name of term.names[rank].flatMap(keysOf)) {
        termsByName.set(name, [...new Set([...(termsByName.get(name) ?? []), term])]);
      }
    }
  }
  const texts = sections.map((section) => ({
    heading: phrase(section.headings.at(-1) ?? ""),
    chapter: phrase(section.headings[0]),
    prose: section.paragraphs.map(phrase).join(""),
    code: phrase(section.code),
  }));
  const usualLength = texts.reduce((sum, { prose }) => sum + prose.length, 1) / texts.length;

  /** Typed as one word, a name keeps the endings inside it. @param {string} name */
  function keysOf(name) {
    return [key(name), key(split(name).join(""))].filter(Boolean);
  }

  /** @param {string} name */
  const termsCalled = (name) => keysOf(name).flatMap((each) => termsByName.get(each) ?? []);

  /** The package's functions and classes whose full names end so. @param {string} query */
  function apiCalled(query) {
    const name = `.${query.toLowerCase().replace(/\(.*/, "").trim().replace(/^\./, "")}`;
    return sections
      .filter(({ api, anchor }) => api && `.${anchor.toLowerCase()}`.endsWith(name))
      .sort((a, b) => a.anchor.split(".").length - b.anchor.split(".").length);
  }

  /** A word of four letters or more may be the start of a longer one. @param {string} text */
  const openEnded = (text) => phrase(text).replace(/(?<=[a-z]{4}) $/, "");

  /** Words that name no term. Chinese is sought in pairs of characters. @param {string[]} words */
  function plainWishes(words) {
    const text = words.map((word) => (isChinese(word) ? word : ` ${word} `)).join("");
    return text
      .replace(SMALL_CHINESE, " ")
      .split(" ")
      .filter((word) => word && !SMALL_WORDS.has(word.toLowerCase()))
      .flatMap((word) => {
        const run = [...word];
        return isChinese(word) && run[2] ? run.slice(1).map((next, i) => run[i] + next) : word;
      })
      .map((word) => /** @type {Wish} */ ({ phrases: [openEnded(word)], terms: [] }));
  }

  /** The longest name of a term with which these words begin. @param {string[]} words */
  function leadingName(words, isWhole = false) {
    // One character is too often a part of another word.
    const fewest = isChinese(words[0]) && !isWhole ? 2 : 1;
    for (let length = words.length; length >= fewest; length--) {
      const name = words.slice(0, length).join(" ");
      const named = termsCalled(name);
      if (!named.length) continue;
      const phrases = [name, ...named.flatMap((term) => term.names[0])].map(phrase);
      return { length, wish: { phrases: [...new Set(phrases)], terms: named } };
    }
  }

  /** The query as the terms that it names, and its other words. @param {string} query */
  function wishesIn(query) {
    const words = split(query).slice(0, MOST_WORDS);
    /** @type {Wish[]} */
    const wishes = [];
    let plain = 0;
    for (let at = 0; at < words.length; at++) {
      const name = leadingName(words.slice(at), words.length === 1);
      if (!name) continue;
      wishes.push(...plainWishes(words.slice(plain, at)), name.wish);
      at += name.length - 1;
      plain = at + 1;
    }
    wishes.push(...plainWishes(words.slice(plain)));
    if (wishes.length || !words.length) return wishes;
    return [{ phrases: [phrase(words.join(" "))], terms: [] }];
  }

  /** How well each section meets a wish: BM25, with headings counting most. @param {Wish} wish */
  function scoresFor({ phrases, terms: named }) {
    /** @param {string} text */
    const count = (text) => phrases.reduce((sum, each) => sum + text.split(each).length - 1, 0);
    const scores = texts.map(({ heading, chapter, prose, code }, position) => {
      const often = count(prose);
      const inProse = (2 * often) / (often + 0.6 + (0.4 * prose.length) / usualLength);
      const teaches = named.some((term) => term.section === position);
      const own = inProse + (count(heading) && 1.5) + (count(code) && 0.3) + 2 * Number(teaches);
      return own && own + (count(chapter) && 0.4);
    });
    const rarity = Math.log(1 + sections.length / (1 + scores.filter(Boolean).length));
    return scores.map((score) => score * rarity);
  }

  /** The sections with all that is wished, or else with most. @type {(query: string, wishes: Wish[]) => IndexedSection[]} */
  function byText(query, wishes) {
    const table = wishes.map(scoresFor);
    const whole = split(query).length > 1 && phrase(query);
    const found = sections.map((section, position) => {
      const scores = table.map((row) => row[position]).filter(Boolean);
      const { heading, prose } = texts[position];
      const verbatim = whole && (heading + prose).includes(whole) ? 2 : 1;
      const score = scores.reduce((a, b) => a + b, 0) * verbatim * (section.lesson ? 1 : 0.5);
      return { section, met: scores.length, score };
    });
    const most = found.reduce((best, { met }) => Math.max(best, met), 0);
    return found
      .filter(({ met }) => met === most && met > wishes.length / 2)
      .sort((a, b) => b.score - a.score)
      .map(({ section }) => section);
  }

  /** @param {string} typed */
  function search(typed) {
    const query = typed.normalize("NFKC").trim();
    const wishes = wishesIn(query);
    /** @type {(some: IndexedTerm[]) => SearchResult[]} */
    const teaching = (some) => some.map((term) => ({ section: sections[term.section], term }));
    const taught = teaching(wishes.length === 1 ? wishes[0].terms : []);
    const api = apiCalled(query).map((section) => ({ section }));
    const named = /[_.(]/.test(query) ? [...api, ...taught] : [...taught, ...api];
    const others = byText(query, wishes).map((section) => ({ section }));
    // Words that the book never uses do not hide the terms among them.
    const nearest = others.length ? [] : teaching(wishes.flatMap((wish) => wish.terms));
    /** @type {Map<IndexedSection, SearchResult>} */
    const results = new Map();
    for (const each of [...named, ...others, ...nearest]) {
      if (!results.has(each.section)) results.set(each.section, each);
    }
    return { results: [...results.values()], wishes };
  }

  return { search };
})();
