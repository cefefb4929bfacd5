/** @import { ShownScript } from "../engine.js" */

import { element } from "../dom.js";
import { tr } from "../language.js";
import * as cm from "../vendor/codemirror.js";
import { clanLanguage, completeClanScript } from "./clan_language.js";
import { completeLua } from "./completions.js";

const COLOURS = cm.HighlightStyle.define([
  { tag: cm.tags.keyword, color: "#c792ea" },
  { tag: cm.tags.number, color: "var(--accent)" },
  { tag: cm.tags.string, color: "#a5d67e" },
  { tag: cm.tags.comment, color: "var(--dim)" },
  { tag: cm.tags.standard(cm.tags.variableName), color: "#7db7ff" },
]);

const THEME = cm.EditorView.theme(
  {
    "&": { height: "100%", background: "var(--field)" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { font: '13px / 1.55 "JetBrains Mono", monospace', scrollbarWidth: "thin" },
    ".cm-gutters": { background: "var(--field)", color: "var(--dim)" },
    ".cm-activeLine, .cm-activeLineGutter": { background: "rgb(255 255 255 / 4%)" },
    ".cm-panels, .cm-tooltip": { background: "var(--raised)", color: "var(--text)" },
    ".cm-tooltip-autocomplete ul li[aria-selected]": { background: "var(--selection)" },
    ".cm-panel.cm-search label, .cm-textfield, .cm-button": { fontSize: "12px" },
    ".cm-textfield, .cm-button": { border: "none", borderRadius: "4px", fontFamily: "inherit" },
    ".cm-textfield": { background: "var(--field)" },
    ".cm-button, .cm-button:active": { background: "rgb(255 255 255 / 10%)" },
    ".cm-panel.cm-search [name=close]": { color: "var(--text)", fontSize: "18px" },
  },
  { dark: true },
);

/** The text of CodeMirror's own panels. */
const phrases = () => ({
  Find: tr("Find"),
  Replace: tr("Replace"),
  next: tr("next"),
  previous: tr("previous"),
  all: tr("all"),
  "match case": tr("match case"),
  regexp: tr("regexp"),
  "by word": tr("by word"),
  replace: tr("replace"),
  "replace all": tr("replace all"),
  close: tr("close"),
  "Go to line": tr("Go to line"),
  go: tr("go there"),
  "current match": tr("current match"),
  "on line": tr("on line"),
  "replaced $ matches": tr("replaced $ matches"),
  "replaced match on line $": tr("replaced match on line $"),
  Completions: tr("Completions"),
});

/**
 * Left to itself Chromium would style the new text, which the page's policy refuses.
 * @param {InputEvent} event
 * @param {cm.EditorView} view
 */
function typeOverSelection({ inputType, data }, view) {
  if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
  view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type" });
  return true;
}

/**
 * @typedef {object} Options
 * @property {Record<string, string>} properties of nodes, each with its help
 * @property {(opening: number, source: string) => void} typed
 * @property {() => void} done the typing has ended, for now
 */

/** CodeMirror, set up for Hangar's Lua and for clans' scripts. */
export class CodeEditor {
  #opening = -1;
  /** As the engine has it. CodeMirror's own text may differ in its line ends. */
  #source = "";
  #showing = false;
  /** @type {ShownScript["words"]} */
  #words;
  #extensions;
  #view;
  #status;

  /**
   * @param {HTMLElement} pane
   * @param {Options} options
   */
  constructor(pane, { properties, typed, done }) {
    const finish = () => {
      done();
      return true;
    };
    this.#extensions = [
      THEME,
      cm.EditorState.phrases.of(phrases()),
      cm.syntaxHighlighting(COLOURS),
      cm.lintGutter(),
      cm.lineNumbers(),
      cm.highlightActiveLine(),
      cm.highlightActiveLineGutter(),
      cm.highlightSelectionMatches(),
      cm.bracketMatching(),
      cm.indentOnInput(),
      cm.history(),
      cm.search({ top: true }),
      // Enter always begins a line: a word that is typed in full must not turn into a longer one.
      cm.autocompletion({
        override: [
          (context) =>
            (this.#words ? completeClanScript(this.#words) : completeLua(properties))(context),
        ],
        defaultKeymap: false,
      }),
      cm.keymap.of([
        { key: "Mod-Enter", run: finish },
        { key: "Tab", run: cm.acceptCompletion },
        ...cm.completionKeymap.filter(({ key }) => key !== "Enter"),
        cm.indentWithTab,
        ...cm.searchKeymap,
        ...cm.historyKeymap,
        ...cm.defaultKeymap,
      ]),
      cm.EditorView.contentAttributes.of({ "aria-label": tr("The script's source") }),
      cm.EditorView.domEventHandlers({ blur: done, beforeinput: typeOverSelection }),
      cm.EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged || this.#showing) return;
        this.#source = state.doc.toString();
        typed(this.#opening, this.#source);
      }),
    ];
    // In a shadow root it adopts its styles, where the page's policy would refuse a style element.
    const root = element(".code", pane).attachShadow({ mode: "open" });
    this.#view = new cm.EditorView({ root, parent: root });
    this.#status = element("output", pane);
  }

  /** @param {ShownScript} script */
  show({ opening, source, problems, words, jumpTo }) {
    const view = this.#view;
    this.#words = words;
    this.#showing = true;
    if (opening !== this.#opening) {
      const language = cm.StreamLanguage.define(words ? clanLanguage : cm.lua);
      view.setState(
        cm.EditorState.create({ doc: source, extensions: [language, this.#extensions] }),
      );
    } else if (source !== this.#source) {
      view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert: source } });
    }
    this.#showing = false;
    this.#opening = opening;
    this.#source = source;

    const { doc } = view.state;
    /** @param {number} number */
    const lineAt = (number) => doc.line(Math.min(Math.max(number, 1), doc.lines));
    const marks = problems.map(({ line, message }) => {
      const { from, to } = lineAt(line);
      return { from, to, message, severity: /** @type {const} */ ("error") };
    });
    view.dispatch(cm.setDiagnostics(view.state, marks));
    this.#status.textContent = problems[0]?.message ?? tr("No syntax errors");
    this.#status.classList.toggle("wrong", problems.length > 0);

    if (jumpTo === undefined) return;
    if (jumpTo > 0)
      view.dispatch({ selection: { anchor: lineAt(jumpTo).to }, scrollIntoView: true });
    view.focus();
  }
}
