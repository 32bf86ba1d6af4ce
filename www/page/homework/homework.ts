// The page's addresses for homework: `#exercise`, `#result`, `#class` and `#worksheet`. Each takes the place of the tabs' figures.
import { EngineUnavailable } from "../../core/error.js";
import type { Markup } from "../../export/html.js";
import type { Attributes } from "../../model/puzzle.js";
import { button, type Child, h, hasFocus } from "../../ui/dom.js";
import type { App } from "../app.js";
import { watchFramedPredict } from "./framed-predict.js";
import { classView } from "./views/class.js";
import { resultView } from "./views/result.js";
import { openSetDialog } from "./views/set-dialog.js";
import { studentView } from "./views/student.js";
import { problem, type ViewContext } from "./views/view.js";
import { linkFrom } from "./worksheet/plan.js";
import { worksheetView } from "./worksheet/view.js";

const VIEWS = new Map<string, (attributes: Attributes, context: ViewContext) => HTMLElement>([
  ["exercise", studentView],
  ["result", resultView],
  ["class", classView],
  ["worksheet", worksheetView],
]);

export class Homework {
  readonly element = h("section", { class: "homework", hidden: true, tabindex: -1 });
  readonly #app: App;
  #name: string | null = null;
  #language = "";
  #lifetime = new AbortController();

  constructor(app: App) {
    this.#app = app;
  }

  get isShown(): boolean {
    return this.#name !== null;
  }

  /** What takes the keys. */
  get board(): HTMLElement {
    return this.element.querySelector("backstep-queens, backstep-sudoku") ?? this.element;
  }

  /** Whether a link's first word names one of these views. */
  static has(name: string): boolean {
    return VIEWS.has(name.toLowerCase());
  }

  leave(): void {
    this.#name = null;
    this.#lifetime.abort();
    this.#lifetime = new AbortController();
    this.element.hidden = true;
    this.element.replaceChildren();
    delete document.body.dataset.homework;
  }

  follow({ puzzle, attributes }: Markup): void {
    const app = this.#app;
    const view = VIEWS.get(puzzle.toLowerCase());
    this.leave();
    if (!view) return;
    this.#name = document.body.dataset.homework = puzzle.toLowerCase();
    this.element.hidden = false;
    // A dialog that led here would keep the focus from the view.
    document.querySelector("dialog")?.close();
    const { language } = app.preferences;
    const context = { words: app.words.homework, language, isEmbedded: app.isEmbedded, signal: this.#lifetime.signal };
    this.#language = language;
    try {
      this.element.append(view(attributes, context));
      // What led here is gone. A view with a board takes the focus again once it has that.
      if (!app.isEmbedded && !hasFocus(this.element) && !document.activeElement?.matches("header select"))
        this.element.focus({ preventScroll: true });
    } catch (error) {
      if (!(error instanceof EngineUnavailable)) throw error;
      this.element.append(problem(app.text.errors.engineUnavailable));
    }
  }

  get isInOtherLanguage(): boolean {
    return this.isShown && this.#language !== this.#app.preferences.language;
  }

  /** A tab of the bare view has opened a link. */
  watchFigure(): void {
    watchFramedPredict(this.#app.current, this.#lifetime.signal);
  }
}

/** The share dialog's ways to all this. */
export function classSection(app: App): Child[] {
  const words = app.words.homework;
  const session = app.current.session();
  if (!session) return [];
  const set = () => {
    document.querySelector("dialog")?.close();
    void openSetDialog(app, session);
  };
  const link = (hash: string, label: string) => button({}, () => location.assign(hash), label);
  return [
    h("h3", {}, words.forClass),
    h(
      "div",
      { class: "row" },
      button({}, set, words.set.open),
      link(linkFrom(session), words.sheet.title),
      link("#class", words.roll.title),
    ),
  ];
}
