// The shadow tree of <backstep-program> while it is on a page: the editor on one side, the verdict and replay on the other.
import type { Finding } from "../core/index.js";
import { Appearance } from "../elements/appearance.js";
import { explain } from "../model/errors.js";
import { languageOf } from "../text/catalog.js";
import { type Messages, messagesIn } from "../text/en.js";
import { consume, h, hasFocus, setAttribute, setChildren, setShown, setText } from "../ui/dom.js";
import { inheritedLanguage, watchHostPage } from "../ui/host-page.js";
import { type Part, partOf, prefersReducedMotion } from "../view/context.js";
import { containKeys, handleKey } from "../view/keys.js";
import { Stage } from "../view/stage.js";
import type { Desk, Status } from "./desk.js";
import type { Draft } from "./draft.js";
import { Editor } from "./editor/editor.js";
import { NO_MARKS } from "./editor/marks.js";
import { type Guess, settle } from "./guess.js";
import { studioText } from "./messages/index.js";
import type { Options } from "./options.js";
import type { StudioContext } from "./parts/context.js";
import { showKeys } from "./parts/keys.js";
import { setup } from "./parts/setup.js";
import { provenance, toolbar } from "./parts/toolbar.js";
import { verdictPanel } from "./parts/verdict.js";
import { marksOf } from "./replay/marks.js";
import { outputPanel } from "./replay/output.js";
import { Replayer } from "./replayer.js";

/** From this width on, in ems, the replay stands beside the editor. studio.css has the same. */
const SIDE_BY_SIDE_EM = 60;

export class Studio {
  readonly replayer = new Replayer(() => this.#followReplay());
  readonly #host: Element;
  readonly #desk: Desk;
  readonly #editor: Editor;
  readonly #appearance: Appearance;
  readonly #frame = h("div", { class: "frame", part: "frame", role: "group", tabindex: -1 });
  readonly #alert = h("p", { class: "alert", part: "alert", role: "alert" });
  readonly #keys = h("p", { class: "editor-keys", id: "editor-keys" });
  readonly #slots = {
    toolbar: h("div", { class: "toolbar-room" }),
    setup: h("div"),
    verdict: h("div"),
    output: h("div", { class: "console" }),
  };
  readonly #result = h("div", { class: "result" }, this.#slots.verdict, this.replayer.element);
  #built: { text: Messages; part: Part } | null = null;
  #output: { key: unknown; part: Part } | null = null;
  #seen: { draft: Draft; guess: Guess; status: Status; submitted: Draft | null } | null = null;
  #offersExamples = false;
  #isWide = false;
  /** Whether the reader pressed Run, and so is waiting to be shown the result. */
  #isAwaited = false;

  /** Shows the desk in `root` until `signal` aborts. `onChange` asks for an `update`. */
  constructor(root: ShadowRoot, desk: Desk, signal: AbortSignal, onChange: () => void) {
    const [frame, slots] = [this.#frame, this.#slots];
    const stage = new Stage(frame);
    this.#host = root.host;
    this.#desk = desk;
    this.#appearance = new Appearance(frame, stage, signal, onChange);
    this.#editor = new Editor(root, (source, isNew) => (isNew ? desk.replace(source) : desk.edit({ source })));
    const editor = h("div", { class: "editor", part: "editor" }, this.#editor.element, this.#keys);
    const writing = h("div", { class: "writing" }, this.#alert, slots.toolbar, editor, slots.setup, slots.output);
    const layout = frame.appendChild(h("div", { class: "studio" }, writing, this.#result));
    root.replaceChildren(h("div", { class: "strut" }), frame);

    const measure = () => layout.clientWidth >= SIDE_BY_SIDE_EM * Number.parseFloat(getComputedStyle(layout).fontSize);
    this.#isWide = measure();
    stage.watchSize(layout, signal, () => {
      if (!layout.clientWidth || this.#isWide === measure()) return;
      this.#isWide = measure();
      // Rearranging inside the observer's callback would resize what it observes.
      requestAnimationFrame(onChange);
    });
    stage.setAwake(true);
    watchHostPage(signal, () => {
      this.#appearance.invalidate();
      onChange();
    });
    frame.addEventListener("keydown", (event) => this.#runOnKey(event), { capture: true });
    frame.addEventListener("keydown", (event) => this.#key(event));
    containKeys(root, signal);
    signal.addEventListener("abort", () => {
      this.replayer.close();
      this.#editor.destroy();
      root.replaceChildren();
    });
  }

  focus(options?: FocusOptions): void {
    this.#frame.focus(options);
  }

  update({ theme, panels, examples, errors }: Options): void {
    const desk = this.#desk;
    const { draft, status, submitted, outcome } = desk;
    const text = messagesIn(languageOf(inheritedLanguage(this.#host)));
    const words = studioText(text);
    const before = this.#seen;
    const guess = before?.draft === draft ? before.guess : settle(draft);
    this.#seen = { draft, guess, status, submitted };
    this.#offersExamples = examples;
    this.#appearance.palette(theme);
    if (this.#built?.text !== text) this.#built = { text, part: this.#build(text) };
    setText(this.#alert, errors.map((error) => text.asSentence(explain(error, text))).join("\n"));
    setShown(this.#alert, errors.length > 0);
    setAttribute(this.#frame, "data-status", status.is);
    setAttribute(this.#frame, "data-stale", desk.isStale);

    this.#editor.show(draft.source, guess.language, words);
    if (submitted === draft && (before?.submitted !== submitted || status.is === "busy")) this.#editor.noteRun();
    // An undo has brought the code of the run back.
    if (before?.draft !== draft && draft.source === outcome?.draft.source) this.#editor.noteRun();
    const hasRun = outcome?.report.replay && outcome.report.findings[0]?.cause !== "syntax";
    setAttribute(this.#frame, "data-replay", Boolean(hasRun));
    const shown = ["controls narration", this.#isWide ? "" : "code", ...panels].join(" ");
    this.replayer.show(hasRun ? outcome : null, guess.puzzle, draft, {
      panels: shown,
      theme: theme === "host" ? "" : theme,
    });
    // The running line would move under the cursor of a reader who is typing.
    if (before && before.draft !== draft) this.replayer.session?.rest();
    this.#followReplay();
    this.#built.part.update();
    if (before && status !== before.status && status.is !== "busy") this.#arrive(status);
  }

  #build(text: Messages): Part {
    const words = studioText(text);
    const context: StudioContext = {
      desk: this.#desk,
      text,
      words,
      guess: () => this.#seen?.guess ?? settle(this.#desk.draft),
      step: () => this.replayer.session?.player.step ?? 0,
      offersExamples: () => this.#offersExamples,
      run: () => this.#run(),
      showFinding: (finding) => this.#showFinding(finding),
      editLine: (line) => this.#editLine(line),
    };
    const parts = [toolbar(context), provenance(context), setup(context), verdictPanel(context)] as const;
    if (Object.values(this.#slots).some(hasFocus)) this.focus({ preventScroll: true });
    setChildren(this.#slots.toolbar, parts[0].element, parts[1].element);
    setChildren(this.#slots.setup, parts[2].element);
    setChildren(this.#slots.verdict, parts[3].element);
    setText(this.#keys, words.editorKeys);
    setAttribute(this.#frame, "lang", text.languageTag);
    setAttribute(this.#frame, "aria-label", words.title);
    return partOf(this.#frame, parts);
  }

  #followReplay(): void {
    const [{ context }, report] = [this.replayer, this.#desk.outcome?.report ?? null];
    if (!context) return;
    this.#editor.mark(report ? marksOf(context.session, report) : NO_MARKS);
    this.#built?.part.update();
    const hasConsole = this.#isWide && this.#seen?.guess.language !== "log";
    setShown(this.#slots.output, hasConsole);
    if (!hasConsole) return;
    if (this.#output?.key !== context) {
      this.#output = { key: context, part: outputPanel(context, report) };
      const title = h("div", { class: "pane-title" }, h("span", {}, context.text.panels.output));
      const body = h("div", { class: "pane-body", part: "output" }, this.#output.part.element);
      setChildren(this.#slots.output, h("div", { class: "pane", part: "pane" }, title, body));
    }
    this.#output.part.update();
  }

  #run(): void {
    this.#isAwaited = true;
    void this.#desk.run();
  }

  /** Turns to the result of a run that has just ended. */
  #arrive(status: Status): void {
    const isAwaited = this.#isAwaited && !this.#desk.isStale;
    this.#isAwaited = false;
    if (!isAwaited || status.is === "stopped" || status.is === "idle") return;
    if (status.is === "done" && !prefersReducedMotion()) this.replayer.session?.player.play();
    if (this.#isWide) return;
    // Once the figure has its height. Moving the focus also puts a phone's keyboard away.
    requestAnimationFrame(() => {
      if (this.#frame.hasAttribute("data-replay") && hasFocus(this.#frame)) this.replayer.focus();
      this.#bringIntoView(this.#result);
    });
  }

  #showFinding({ step }: Finding): void {
    this.replayer.session?.visit(step);
    this.replayer.focus();
    if (!this.#isWide) this.#bringIntoView(this.#result);
  }

  #editLine(line: number): void {
    this.replayer.session?.rest();
    this.#editor.editLine(line);
    if (!this.#isWide) this.#bringIntoView(this.#slots.toolbar.parentElement as HTMLElement);
  }

  #bringIntoView(element: HTMLElement): void {
    const block = element.offsetHeight > innerHeight ? "start" : "nearest";
    element.scrollIntoView({ block, behavior: prefersReducedMotion() ? "instant" : "smooth" });
  }

  #runOnKey(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.isComposing) return;
    consume(event);
    if (!event.repeat) this.#run();
  }

  #key(event: KeyboardEvent): void {
    const { session, context } = this.replayer;
    // What is typed is no command: not of the replay, nor of a slide show around the element.
    if (hasFocus(this.#editor.element)) event.stopPropagation();
    else if (session && context && !hasFocus(this.replayer.element)) handleKey(event, session, () => showKeys(context));
  }
}
