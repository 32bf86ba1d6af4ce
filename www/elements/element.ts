// The custom element: its methods and its life cycle. A controller does the work, so that a fuller script can take over.
import type { AnyView, View } from "../core/index.js";
import type { Result } from "../model/activity.js";
import type { Session } from "../model/session.js";
import { isName, readStepOrName } from "../model/steps.js";
import { hear } from "../ui/commons.js";
import type { Controller } from "./controller.js";
import { adoptProperties } from "./properties.js";
import { type Runner, runners } from "./runners.js";

// Where there is no DOM, as in server rendering, importing this module must still work.
export const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

export class BackstepElement<V extends AnyView = View> extends Base {
  /** @internal The full page runs an exercise's board on a kit of its own. */
  declare ownRunner?: Runner;
  readonly #tag: string;
  readonly #root = this.attachShadow({ mode: "open", slotAssignment: "manual" });
  #running: { runner: Runner; controller: Controller } | null = null;
  #connection: AbortController | undefined;

  constructor(tag: string, attributeNames: readonly string[]) {
    super();
    this.#tag = tag;
    adoptProperties(this, attributeNames);
    // Links find a figure by its `id`, and the other attributes are those of its notes.
    const attributeFilter = ["id", "at", "to", "highlight"];
    const everything = { childList: true, characterData: true, subtree: true, attributeFilter };
    new MutationObserver(() => this.attributeChangedCallback()).observe(this, everything);
    this.#findController();
  }

  /** Plays on; from the start if the search has finished. */
  play(): void {
    this.#findController().serve().player.play();
  }

  /** Pauses, and cancels a long move. */
  pause(): void {
    this.#takeOver().player.pause();
  }

  /** Takes one step. */
  step(): void {
    this.#takeOver(true).player.forward();
  }

  /** Goes one step back. */
  back(): void {
    this.#takeOver(true).player.back();
  }

  /** Goes to a step, by number or by name. Resolves on arrival, or when another move takes over. */
  async seek(step: number | string): Promise<void> {
    const checked = step === Infinity ? step : readStepOrName(String(step), "step");
    const { player } = this.#takeOver();
    await player.seek(checked);
    const found = isName(checked) && !player.isDisposed && player.landmarks.find(checked);
    if (found instanceof Error) throw found;
  }

  /** Goes to step 0, keeping the givens. */
  reset(): void {
    this.#takeOver().activity.forget?.();
    void this.seek(0);
  }

  /** Returns to what the attributes say. */
  restore(): void {
    this.#takeOver().restore("script");
  }

  /** A copy of the state after the current step. */
  view(): V {
    const { figure, player } = this.#findController().serve(true);
    return structuredClone(figure.onScreen(player.views[0])) as V;
  }

  /** The attributes that would show the current position, strategy and step, the reader's changes included. */
  snapshot(): Record<string, string> {
    const { figure, destination, goal, player } = this.#findController().attend();
    return { ...figure.attributesAt(destination, player.line), ...(isName(goal) && { at: goal }) };
  }

  /** How the attempt stands in predict mode; null in any other. */
  result(): Result | null {
    return this.#findController().serve(true).activity.result?.() ?? null;
  }

  /** Directs the keys to this element. */
  override focus(options?: FocusOptions): void {
    this.#findController().focus(options);
  }

  connectedCallback(): void {
    this.#connection = new AbortController();
    hear("added", this.#connection.signal, () => this.#findController().queueUpdate());
    this.#findController().noteMove();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
    this.#findController().queueUpdate();
  }

  attributeChangedCallback(): void {
    this.#findController().noteAttributes();
  }

  /** That of the best script so far, which inherits from any before it. */
  #findController(): Controller {
    const runner = this.ownRunner ?? (runners().get(this.#tag) as Runner);
    if (this.#running?.runner !== runner) {
      const hadFocus = this.#root.activeElement;
      this.#running = { runner, controller: runner.start(this.#root, this.#running?.controller.retire() ?? null) };
      if (hadFocus) this.focus({ preventScroll: true });
    }
    return this.#running.controller;
  }

  /** The session, for a script that moves it: autoplay must not undo that move later. */
  #takeOver(startsFromItsStep = false): Session {
    const session = this.#findController().serve(startsFromItsStep);
    session.cancelAutoplay();
    return session;
  }
}
