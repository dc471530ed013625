// What makes two spellings one word, for the search. Not bundled: it must work without npm.
// biome-ignore lint/correctness/noUnusedVariables: the other search scripts use it
const mlnotesWords = (() => {
  // Chinese needs no dictionary: each character is a word, and a run of them is a phrase.
  const WORD = /\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}×]|['’＇](?=[sSｓ]\b))+/gu;
  /** @type {[RegExp, string][]} */
  const SPELLINGS = [
    [/\p{M}|['’]s$/gu, ""],
    [/×/g, "x"],
    [/([iy])z(?=e|ing|ation)/, "$1s"],
    [/(?<=...)our/, "or"],
    [/(cent|met)re/, "$1er"],
    [/^gray/, "grey"],
    [/ell(?=ed|ing)/, "el"],
    [/(?<=..)ies$/, "y"],
    [/(matr|ind|vert)ices$/, "$1ix"],
    [/^leaves$/, "leaf"],
    [/(optim|minim|maxim)a$/, "$1um"],
    [/(?<=[a-z]{3})(?:[es]*is|[es]+)$/, ""],
  ];

  /** @param {(word: string) => string} change */
  function remembered(change) {
    /** @type {Map<string, string>} */
    const known = new Map();
    return (/** @type {string} */ word) => {
      const result = known.get(word) ?? change(word);
      known.set(word, result);
      return result;
    };
  }

  /** The same for any case or width, singular or plural, and British or American. */
  const fold = remembered((word) =>
    SPELLINGS.reduce(
      (text, [pattern, usual]) => text.replace(pattern, usual),
      word.normalize("NFKD").toLowerCase(),
    ),
  );
  /** Looser still: "pruned" is "pruning". Names need more care, as "clustering" is no "cluster". */
  const stem = remembered((word) => fold(fold(word).replace(/(?<=[a-z]{4})(?:ing|ed)$/, "")));

  /** @param {string} text */
  const split = (text) => text.match(WORD) ?? [];

  return {
    split,
    stem,
    /** @param {string} text */
    find: (text) => [...text.matchAll(WORD)],
    /** @param {string} word */
    isChinese: (word) => /^\p{sc=Han}/u.test(word),
    /** A name without its hyphens and spaces. @param {string} text */
    key: (text) => split(text).map(fold).join(""),
    /** Stems with a space on each side, so that a phrase is a substring. @param {string} text */
    phrase: (text) => ` ${split(text).map(stem).join(" ")} `,
  };
})();
