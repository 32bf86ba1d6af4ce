// The editor: CodeMirror, with the marks of a run, which stay on their lines while the code is edited.
import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { bracketMatching, indentOnInput } from "@codemirror/language";
import { type ChangeDesc, ChangeSet, Compartment, MapMode, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import type { SourceLanguage } from "../draft.js";
import type { StudioWords } from "../messages/en.js";
import { type Marks, markedLines, markLines, reveal } from "./marks.js";
import { indentOf, syntaxOf } from "./syntax.js";

/** `isNew` says that the edit has taken the place of all the text. */
type OnEdit = (source: string, isNew: boolean) => void;

export class Editor {
  readonly #view: EditorView;
  readonly #settings = new Compartment();
  #configured = "";
  #source = "";
  #marked = "";
  /** The text that was run, and the edits since. */
  #ran: { text: Text; changes: ChangeDesc } | null = null;

  constructor(root: ShadowRoot, onEdit: OnEdit) {
    this.#view = new EditorView({
      root,
      extensions: [
        lineNumbers(),
        history(),
        indentOnInput(),
        bracketMatching(),
        markedLines,
        // Or a cursor at the start of a line would leave the line's arrowhead under the gutter.
        EditorView.cursorScrollMargin.of({ x: 24, y: 5 }),
        // The element takes Mod-Enter, to run.
        keymap.of([...defaultKeymap.filter(({ key }) => key !== "Mod-Enter"), ...historyKeymap, indentWithTab]),
        this.#settings.of([]),
        EditorView.updateListener.of((update) => update.docChanged && this.#follow(update, onEdit)),
      ],
    });
    // Tab indents only for a reader who has begun to work here. One who tabs through the page passes on.
    const { contentDOM } = this.#view;
    const passTab = (isPassed: boolean) => this.#view.setTabFocusMode(isPassed);
    passTab(true);
    contentDOM.addEventListener("blur", () => passTab(true));
    contentDOM.addEventListener("click", () => passTab(false));
    contentDOM.addEventListener("keydown", ({ key }) => /^(Tab|Shift)$/.test(key) || passTab(key === "Escape"));
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  show(source: string, language: SourceLanguage, words: StudioWords): void {
    const view = this.#view;
    if (source !== this.#source) {
      this.#source = source;
      const changes = { from: 0, to: view.state.doc.length, insert: source };
      view.dispatch({ changes, selection: { anchor: 0 }, annotations: isolateHistory.of("full"), userEvent: "shown" });
      view.scrollDOM.scrollTo(0, 0);
    }
    const indent = indentOf(source);
    const key = [language, indent, words.editor].join();
    if (key === this.#configured) return;
    this.#configured = key;
    const attributes = { "aria-label": words.editor, "aria-describedby": "editor-keys", tabindex: "0" };
    const settings = [
      syntaxOf(language, indent),
      placeholder(words.placeholder),
      EditorView.contentAttributes.of(attributes),
    ];
    view.dispatch({ effects: this.#settings.reconfigure(settings) });
  }

  /** From now on, line numbers are those of the present text. */
  noteRun(): void {
    const text = this.#view.state.doc;
    this.#ran = { text, changes: ChangeSet.empty(text.length).desc };
    this.#marked = "";
  }

  mark(marks: Marks): void {
    const key = JSON.stringify(marks);
    if (key === this.#marked) return;
    this.#marked = key;
    markLines(this.#view, marks, (line) => this.#startOf(line));
    const start = this.#startOf(marks.running ?? marks.faulty[0] ?? 0);
    if (start !== null && !this.#view.hasFocus) reveal(this.#view, start);
  }

  /** Puts the cursor at the end of a line of the run. */
  editLine(line: number): void {
    const view = this.#view;
    const start = this.#startOf(line);
    const anchor = start === null ? view.state.selection.main.head : view.state.doc.lineAt(start).to;
    view.focus();
    view.setTabFocusMode(false);
    view.dispatch({ selection: { anchor } });
    reveal(view, anchor);
  }

  destroy(): void {
    this.#view.destroy();
  }

  #startOf(line: number): number | null {
    if (!this.#ran || line < 1 || line > this.#ran.text.lines) return null;
    const { from, text } = this.#ran.text.line(line);
    // Its first letter, which stays with the line when another is opened above or below it.
    const position = this.#ran.changes.mapPos(from + Math.max(0, text.search(/\S/)), 1, MapMode.TrackDel);
    return position === null ? null : this.#view.state.doc.lineAt(position).from;
  }

  #follow({ changes, state, startState, transactions }: ViewUpdate, onEdit: OnEdit): void {
    if (this.#ran) this.#ran.changes = this.#ran.changes.composeDesc(changes.desc);
    const is = (event: string) => transactions.some((each) => each.isUserEvent(event));
    if (is("shown")) return;
    const before = startState.doc.toString();
    let isWhole = false;
    changes.iterChangedRanges((from, to) => {
      isWhole ||= !(before.slice(0, from) + before.slice(to)).trim();
    });
    this.#source = state.doc.toString();
    onEdit(this.#source, isWhole && (this.#source.trim().includes("\n") || before.trim().includes("\n")));
  }
}
