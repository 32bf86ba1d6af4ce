// The custom element: its life cycle, methods and events.
import { EngineUnavailable } from "../core/error.js";
import type { View } from "../core/index.js";
import { prefersReducedMotion } from "../player/context.js";
import { Player } from "../player/player.js";
import type { Attributes, Puzzle } from "../player/puzzle.js";
import { readStep } from "../player/settings.js";
import { Authoring } from "./authoring.js";
import { Screen, showUnavailable } from "./screen.js";
import { styleSheet } from "./styles.js";

// Where there is no DOM, as in server rendering, importing this module must still work.
const Base = globalThis.HTMLElement ?? (Object as unknown as typeof HTMLElement);

/** It changes with every step, also in a race whose first search has finished. */
const clockView = (player: Player): View => player.playback?.view ?? player.view;

export class BackstepElement<V extends View = View> extends Base {
  readonly #puzzle: Puzzle;
  readonly #root = this.attachShadow({ mode: "open" });
  #model: { player: Player; authoring: Authoring } | null = null;
  #mounted: { screen: Screen; lifetime: AbortController } | null = null;
  #hasUnreadAttributes = true;
  #isUpdateQueued = false;
  #isAutoplayDue = false;
  #isOnScreen = false;
  #announced: View | null = null;
  #announcement = 0;

  constructor(puzzle: Puzzle<V>) {
    super();
    this.#puzzle = puzzle;
    this.#root.adoptedStyleSheets = [styleSheet()];
    new MutationObserver(() => this.attributeChangedCallback()).observe(this, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  }

  /** Plays on; from the start if the search has finished. */
  play(): void {
    this.#player.playback?.play();
  }

  /** Pauses, and cancels a long move. */
  pause(): void {
    this.#takeOver().playback?.pause();
  }

  /** Takes one step. */
  step(): void {
    this.#takeOver().playback?.step();
  }

  /** Goes one step back. */
  back(): void {
    this.#takeOver().playback?.back();
  }

  /** Goes to a step. Resolves on arrival, or when another move takes over. */
  async seek(step: number): Promise<void> {
    const checked = step === Infinity ? step : readStep(String(step));
    await this.#takeOver().playback?.seek(checked);
  }

  /** Goes to step 0, keeping the givens. */
  reset(): void {
    this.#player.exercise?.restart(0);
    void this.seek(0);
  }

  /** Returns to what the attributes say. */
  restore(): void {
    this.#takeOver().restore("script");
  }

  /** A copy of the state after the current step. */
  view(): V {
    this.#player.exercise?.settle();
    return structuredClone(this.#player.view) as V;
  }

  /** The attributes that would show the current position, strategy and step, the reader's changes included. */
  snapshot(): Attributes {
    return this.#player.describe();
  }

  /** Directs the keys to this element. */
  override focus(options?: FocusOptions): void {
    const focus = () => this.#mounted?.screen.focus(options);
    // An element that was just added gets its screen in a microtask.
    if (this.#mounted) focus();
    else queueMicrotask(focus);
  }

  /** @internal */
  connectedCallback(): void {
    this.#mounted?.screen.noteMove();
    this.#queueUpdate();
  }

  /** @internal */
  disconnectedCallback(): void {
    this.#queueUpdate();
  }

  /** @internal */
  adoptedCallback(): void {
    const view = this.ownerDocument.defaultView;
    if (view) this.#root.adoptedStyleSheets = [styleSheet(view)];
  }

  /** @internal */
  attributeChangedCallback(): void {
    this.#hasUnreadAttributes = true;
    this.#queueUpdate();
  }

  /** The player, with every attribute applied. Attributes set in one go are thus checked together. */
  get #player(): Player {
    this.#model ??= this.#createModel();
    if (this.#hasUnreadAttributes) {
      this.#hasUnreadAttributes = false;
      const { autoplay } = this.#model.authoring.apply();
      if (autoplay === false) this.#model.player.playback?.pause();
      this.#isAutoplayDue = autoplay ?? this.#isAutoplayDue;
    }
    return this.#model.player;
  }

  #createModel(): { player: Player; authoring: Authoring } {
    const player: Player = new Player(this.#puzzle, {
      changed: () => this.#queueUpdate(),
      edited: () => this.#emit("backstep-edit", this.#puzzle.options(player.givens)),
      restored: () => {
        this.#isAutoplayDue = player.settings.autoplay;
      },
      // Later, so that a listener that calls back in finds the change complete.
      failed: (error) => queueMicrotask(() => this.#emit("backstep-error", error)),
    });
    return { player, authoring: new Authoring(this, player) };
  }

  /** The player, for a script that moves it: autoplay must not undo that move later. */
  #takeOver(): Player {
    const player = this.#player;
    this.#isAutoplayDue = false;
    return player;
  }

  #emit(type: string, detail: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  // In a microtask, so that many changes cost one update, and an element that is only moved keeps running.
  #queueUpdate(): void {
    if (this.#isUpdateQueued) return;
    this.#isUpdateQueued = true;
    queueMicrotask(() => {
      try {
        if (this.isConnected) this.#update();
        else this.#unmount();
      } catch (error) {
        if (!(error instanceof EngineUnavailable)) throw error;
        showUnavailable(this.#root);
      } finally {
        this.#isUpdateQueued = false;
      }
    });
  }

  #update(): void {
    const player = this.#player;
    this.#mounted ??= this.#mount(player);
    if (this.#isAutoplayDue && this.#isOnScreen) {
      this.#isAutoplayDue = false;
      if (!prefersReducedMotion()) player.playback?.play();
    }
    player.exercise?.settle();
    this.#mounted.screen.update();
    if (clockView(player) === this.#announced || this.#announcement) return;
    this.#announcement = requestAnimationFrame(() => {
      this.#announcement = 0;
      this.#announced = clockView(player);
      this.#emit("backstep-step", player.playback?.search.view() ?? this.view());
    });
  }

  #mount(player: Player): { screen: Screen; lifetime: AbortController } {
    const lifetime = new AbortController();
    const visibility = new IntersectionObserver((entries) => {
      player.isOnScreen = this.#isOnScreen = entries.at(-1)?.isIntersecting ?? false;
      this.#queueUpdate();
    });
    visibility.observe(this);
    lifetime.signal.addEventListener("abort", () => visibility.disconnect());
    return { lifetime, screen: new Screen(this.#root, player, lifetime.signal, () => this.#queueUpdate()) };
  }

  #unmount(): void {
    cancelAnimationFrame(this.#announcement);
    this.#announcement = 0;
    this.#isOnScreen = false;
    this.#mounted?.lifetime.abort();
    this.#mounted = null;
    const player = this.#model?.player;
    this.#isAutoplayDue = player?.settings.autoplay ?? false;
    player?.release();
  }
}
