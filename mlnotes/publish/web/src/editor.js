// CodeMirror, fetched the first time that a reader edits a cell.
import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  currentCompletions,
  moveCompletionSelection,
  selectedCompletion,
} from "@codemirror/autocomplete";
import {
  defaultKeymap,
  history,
  historyKeymap,
  indentLess,
  indentMore,
} from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorState, Prec, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { completionSources } from "./completion.js";
import { make } from "./dom.js";

/**
 * @typedef {import("./completion.js").Names & {
 *   label: string,
 *   phrases: Record<string, string>,
 *   onEdit: (source: string) => void,
 *   onRun: () => void,
 *   onLeave: () => void,
 * }} Host
 */

/**
 * Tab takes the first name on offer. Enter does not, so that a finished line is never altered.
 * @param {EditorView} view
 */
function complete(view) {
  if (!currentCompletions(view.state).length) return false;
  if (!selectedCompletion(view.state)) moveCompletionSelection(true)(view);
  return acceptCompletion(view);
}

/** @param {() => void} action */
const always = (action) => () => {
  action();
  return true;
};

export class Editor {
  /**
   * @param {string} doc
   * @param {Element} after where it goes
   * @param {Host} host
   */
  constructor(doc, after, host) {
    this.view = new EditorView({
      doc,
      extensions: [
        // Otherwise a list of names that is still on its way would take the key.
        Prec.highest(
          keymap.of([
            {
              key: "Escape",
              run: (view) => !currentCompletions(view.state).length && always(host.onLeave)(),
            },
          ]),
        ),
        keymap.of([
          { key: "Shift-Enter", run: always(host.onRun) },
          { key: "Mod-Enter", run: always(host.onRun) },
          { key: "Tab", run: (view) => complete(view) || indentMore(view), shift: indentLess },
          ...closeBracketsKeymap,
          ...defaultKeymap,
          ...historyKeymap,
        ]),
        autocompletion({
          override: completionSources(host),
          selectOnOpen: false,
          interactionDelay: 0,
          icons: false,
        }),
        closeBrackets(),
        history(),
        lineNumbers(),
        pythonLanguage,
        indentUnit.of("    "),
        indentOnInput(),
        bracketMatching(),
        syntaxHighlighting(classHighlighter),
        EditorState.phrases.of(host.phrases),
        EditorView.contentAttributes.of({ "aria-label": host.label }),
        EditorView.updateListener.of(({ docChanged, transactions, state }) => {
          const remote = transactions.every((each) => each.annotation(Transaction.remote));
          if (docChanged && !remote) host.onEdit(state.doc.toString());
        }),
      ],
    });
    // Sphinx takes / and the arrows for itself, unless they are pressed in an input.
    this.view.dom.addEventListener("keydown", (event) => event.stopPropagation());
    after.after(this.view.dom);
  }

  /**
   * Show code that was changed somewhere else.
   * @param {string} source
   */
  replace(source) {
    const { state } = this.view;
    if (state.doc.eq(state.toText(source))) return;
    const changes = { from: 0, to: state.doc.length, insert: source };
    this.view.dispatch({ changes, annotations: Transaction.remote.of(true) });
  }

  /** @param {number} [line] counted from 1 */
  focus(line) {
    const { doc } = this.view.state;
    this.view.focus();
    if (!line) return;
    const anchor = doc.line(Math.min(line, doc.lines)).to;
    const effects = EditorView.scrollIntoView(anchor, { y: "center" });
    this.view.dispatch({ selection: { anchor }, effects });
  }

  remove() {
    this.view.destroy();
  }
}

/**
 * Python code as coloured nodes, for a listing.
 * @param {string} code
 */
export function highlight(code) {
  /** @type {(Node | string)[]} */
  const nodes = [];
  /** @type {(text: string, className?: string) => void} */
  const add = (text, className) => nodes.push(className ? make("span", { className }, text) : text);
  highlightCode(code, pythonLanguage.parser.parse(code), classHighlighter, add, () => add("\n"));
  return nodes;
}
