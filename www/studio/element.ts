// <backstep-program>: its properties, methods and life cycle.

import { BackstepError, EngineUnavailable } from "../core/error.js";
import { adoptProperties, defineProperties } from "../elements/properties.js";
import { showUnavailable } from "../elements/screen.js";
import { styleSheet } from "../elements/styles.js";
import type { Session } from "../model/session.js";
import { readStep } from "../model/settings.js";
import { emit } from "../ui/dom.js";
import type { DraftReport } from "./check.js";
import { Desk } from "./desk.js";
import { type Draft, draftOf } from "./draft.js";
import { Keeper } from "./keeper.js";
import { ATTRIBUTES, type Options, readOptions } from "./options.js";
import { PAGE_HOOKS, type PageHooks } from "./page-hooks.js";
import { showKeys } from "./parts/keys.js";
import { Studio } from "./studio.js";
import { STUDIO_STYLES } from "./styles.js";
import type { ProgramApi } from "./types.js";

const TAG = "backstep-program";
// Where there is no DOM, as in Node, importing this module must still work.
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

class ProgramElement extends Base implements ProgramApi {
  static observedAttributes = [...ATTRIBUTES, "lang"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #desk: Desk = new Desk({
    changed: () => this.#queueUpdate(),
    edited: () => emit(this, "backstep-edit", this.draft),
    reported: (report) => emit(this, "backstep-report", report),
    failed: (error) => emit(this, "backstep-error", error),
  });
  #options: Options | null = null;
  #hasUnreadAttributes = true;
  #mounted: { studio: Studio; lifetime: AbortController } | null = null;
  /** The report on screen. Its replay is freed when another takes its place. */
  #shownReport: DraftReport | null = null;
  #isUpdateQueued = false;

  constructor() {
    super();
    adoptProperties(this, [...ATTRIBUTES, "source"]);
    const everything = { childList: true, characterData: true, subtree: true };
    new MutationObserver(() => this.attributeChangedCallback()).observe(this, everything);
  }

  get examples(): boolean {
    return this.#read().examples;
  }

  set examples(isOn: boolean | string | null) {
    this.toggleAttribute("examples", isOn === "" || (Boolean(isOn) && isOn !== "false"));
  }

  get source(): string {
    return this.draft.source;
  }

  set source(source: string) {
    this.#read();
    this.#desk.replace(String(source ?? "").replace(/\r\n?/g, "\n"));
  }

  get draft(): Draft {
    this.#read();
    return draftOf(this.#desk.draft) as Draft;
  }

  get report(): DraftReport | null {
    return this.#desk.outcome?.report ?? null;
  }

  run(): Promise<DraftReport | null> {
    this.#read();
    return this.#desk.run();
  }

  stop(): void {
    this.#desk.stop();
  }

  open(draft: Draft): void {
    const checked = draftOf(draft);
    if (!checked) throw new BackstepError("invalid", "draft must have a source, and text for each of its settings");
    this.#read();
    this.#desk.open(checked, "link");
  }

  restore(): void {
    this.#desk.open(this.#read().draft, "author");
  }

  play(): void {
    this.#session()?.player.play();
  }

  pause(): void {
    this.#session()?.player.pause();
  }

  step(): void {
    this.#session()?.player.forward();
  }

  back(): void {
    this.#session()?.player.back();
  }

  async seek(step: number): Promise<void> {
    await this.#session()?.player.seek(step === Infinity ? step : readStep(String(step)));
  }

  view(): ReturnType<ProgramApi["view"]> {
    return this.report?.replay?.view() ?? null;
  }

  override focus(options?: FocusOptions): void {
    this.#update();
    this.#mounted?.studio.focus(options);
  }

  readonly [PAGE_HOOKS]: PageHooks = {
    command: (name) => this.#session()?.run(name),
    showKeys: (more) => {
      const context = this.#mounted?.studio.replayer.context;
      if (context) showKeys(context, more);
    },
    showOwnDraft: () => this.#desk.showOwnDraft(),
    receive: (text) => {
      this.#read();
      this.#desk.receive(text.replace(/\r\n?/g, "\n"));
    },
  };

  connectedCallback(): void {
    this.#queueUpdate();
  }

  disconnectedCallback(): void {
    this.#queueUpdate();
  }

  attributeChangedCallback(): void {
    this.#hasUnreadAttributes = true;
    this.#queueUpdate();
  }

  #read(): Options {
    if (this.#options && !this.#hasUnreadAttributes) return this.#options;
    const [before, options, { keeper }] = [this.#options, readOptions(this), this.#desk];
    this.#hasUnreadAttributes = false;
    this.#options = options;
    for (const error of options.errors)
      if (!before?.errors.some(({ message }) => message === error.message))
        queueMicrotask(() => emit(this, "backstep-error", error));
    const { draft, keep } = options;
    this.#desk.author(draft, keep === undefined ? null : keeper?.name === keep ? keeper : new Keeper(keep));
    return options;
  }

  #session(): Session | undefined {
    this.#update();
    return this.#mounted?.studio.replayer.session;
  }

  // In a microtask, so that many changes cost one update, and an element that is only moved keeps running.
  #queueUpdate(): void {
    if (this.#isUpdateQueued) return;
    this.#isUpdateQueued = true;
    queueMicrotask(() => {
      this.#isUpdateQueued = false;
      if (!this.isConnected && this.#mounted) this.#unmount();
      this.#update();
    });
  }

  #update(): void {
    try {
      if (this.isConnected) (this.#mounted ?? this.#mount()).studio.update(this.#read());
    } catch (error) {
      if (!(error instanceof EngineUnavailable)) throw error;
      this.#unmount();
      showUnavailable(this.#root);
    }
    if (this.#shownReport !== this.report) this.#shownReport?.replay?.free();
    this.#shownReport = this.report;
  }

  #mount(): { studio: Studio } {
    const lifetime = new AbortController();
    const view = this.ownerDocument.defaultView as typeof window;
    this.#root.adoptedStyleSheets = [styleSheet(view, STUDIO_STYLES)];
    this.#mounted = {
      lifetime,
      studio: new Studio(this.#root, this.#desk, lifetime.signal, () => this.#queueUpdate()),
    };
    return this.#mounted;
  }

  #unmount(): void {
    this.#mounted?.lifetime.abort();
    this.#mounted = null;
    this.#desk.stop();
  }
}

/** Does nothing where there is no DOM, or a second time. */
export function defineProgramElement(): void {
  if (!globalThis.customElements || customElements.get(TAG)) return;
  defineProperties(
    ProgramElement.prototype,
    ATTRIBUTES.filter((name) => name !== "examples"),
  );
  customElements.define(TAG, ProgramElement);
}
