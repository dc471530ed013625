/** What publish/finding/index.py writes to searchindex.js. */
declare const mlnotesIndex: {
  sections: IndexedSection[];
  terms: IndexedTerm[];
  messages: Record<"prompt" | "none" | "one" | "many" | "more", string>;
};

interface IndexedSection {
  address: string;
  anchor: string;
  /** From the page's title down to the section's own. */
  headings: string[];
  number: string;
  paragraphs: string[];
  code: string;
  /** Whether it describes one of the package's names, which is then its anchor. */
  api: boolean;
  /** Whether its page is a chapter, and not for reference. */
  lesson: boolean;
}

interface IndexedTerm {
  section: number;
  /** In ranks, the term's own first. */
  names: string[][];
  title: string;
  meaning: string;
}

/** One thing that a query asks for: any of some runs of stems, or the section of a term. */
interface Wish {
  phrases: string[];
  terms: IndexedTerm[];
}

interface SearchResult {
  section: IndexedSection;
  /** The term that it teaches, if the query names one. */
  term?: IndexedTerm;
}
