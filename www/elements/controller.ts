// Runs one element with one kit: carries its attributes to a session, keeps a screen while it is on a page, and fires its events.
import { EngineUnavailable } from "../core/error.js";
import type { BackstepError } from "../core/index.js";
import { Figure } from "../model/figure.js";
import type { Nearness } from "../model/host.js";
import { Prose } from "../model/prose.js";
import type { Attributes } from "../model/puzzle.js";
import { Session } from "../model/session.js";
import { languageOf } from "../text/catalog.js";
import { browserClock } from "../ui/browser-clock.js";
import { announce } from "../ui/commons.js";
import { Emitter, emit } from "../ui/dom.js";
import { inheritedLanguage, isPrinting, type PageChange, watchHostPage } from "../ui/host-page.js";
import { awaitTurn } from "../ui/turns.js";
import { type Context, prefersReducedMotion } from "../view/context.js";
import type { Heritage, Kit } from "../view/kit.js";
import type { Subject } from "./article/follower.js";
import { notesOf, textBesideNotes } from "./article/note.js";
import { lacksOf } from "./lacks.js";
import { watchNearness } from "./nearness.js";
import { controllers } from "./runners.js";
import { Screen, showUnavailable } from "./screen.js";
import { placeholderSheet, styleSheet } from "./styles.js";

/** For the full page, which shares its script with the elements. */
export const controllerOf = (element: Element): Controller => controllers.get(element) as Controller;

export class Controller extends Emitter {
  readonly #element: HTMLElement;
  readonly #root: ShadowRoot;
  readonly #kit: Kit;
  readonly #heritage: Heritage | null;
  #session: Session | null = null;
  #mounted: { screen: Screen; lifetime: AbortController; nearness: Nearness } | null = null;
  #isWaiting: boolean;
  #hasUnreadAttributes = false;
  #isUpdateQueued = false;
  #lacks: readonly BackstepError[] = [];
  #announced: readonly unknown[] = [];
  #announcement = 0;
  #announcedAt: unknown;
  /** The `id` by which links and listings last knew the figure. */
  #id = "";

  /** It fires `update` after each time that it has brought the screen up to date. */
  constructor(root: ShadowRoot, kit: Kit, heritage: Heritage | null) {
    super();
    this.#element = root.host as HTMLElement;
    this.#root = root;
    this.#kit = kit;
    this.#heritage = heritage;
    // The first search, style sheet and screen are each as much as a slow phone should do in one task.
    this.#isWaiting =
      !heritage &&
      awaitTurn(
        () => void (this.#isWaiting && this.#element.isConnected && this.#readAttributes()),
        () => void this.#styleSheet(window),
        () => this.#stopWaiting(),
      );
    controllers.set(root.host, this);
    this.noteMove();
  }

  /** What is on screen; undefined while the element is on no page. */
  get context(): Context | undefined {
    return this.#mounted?.screen.context;
  }

  /** For links and listings; undefined while the element is on no page. */
  get subject(): Subject | undefined {
    const session = this.#mounted && this.#session;
    return session ? { session, prose: session.companion(Prose) } : undefined;
  }

  /** Follows a link. Without the engine it does nothing, and the figure says why. */
  activate(link: Attributes, mayPlay: boolean): void {
    this.#stopWaiting();
    try {
      this.#readAttributes().companion(Prose).activate(link, mayPlay);
    } catch (error) {
      if (!(error instanceof EngineUnavailable)) throw error;
    }
    this.queueUpdate();
  }

  /** The session, up to date with every attribute, for a caller who is about to use it. */
  attend(isUrgent = false): Session {
    this.#stopWaiting();
    const session = this.#readAttributes();
    // An element that is on no page yet has put nothing off that it would have done by now.
    session.attend(isUrgent && this.#mounted !== null);
    return session;
  }

  /** As `attend`, for a script that reads or moves the search, and so cannot wait for its position to be made. */
  serve(isUrgent = false): Session {
    this.#readAttributes().complete();
    return this.attend(isUrgent);
  }

  focus(options?: FocusOptions): void {
    const focus = () => this.#mounted?.screen.focus(options);
    this.#stopWaiting();
    // An element that was just added gets its screen in a microtask.
    if (this.#mounted) focus();
    else queueMicrotask(focus);
  }

  noteAttributes(): void {
    this.#hasUnreadAttributes = true;
    this.queueUpdate();
  }

  /** In another place, or in none, the element may need another style sheet and inherit other colours. */
  noteMove(): void {
    const view = this.#element.ownerDocument.defaultView;
    const sheet = view && (this.#isWaiting ? placeholderSheet(view) : this.#styleSheet(view));
    // The full page adds a sheet of its own.
    const [own, ...added] = this.#root.adoptedStyleSheets;
    if (sheet && own !== sheet) this.#root.adoptedStyleSheets = [sheet, ...added];
    this.#mounted?.screen.invalidate();
    this.queueUpdate();
  }

  // In a microtask, so that many changes cost one update, and an element that is only moved keeps running.
  queueUpdate(): void {
    if (this.#isUpdateQueued) return;
    this.#isUpdateQueued = true;
    queueMicrotask(() => {
      try {
        if (!this.#element.isConnected || controllers.get(this.#element) !== this) this.#unmount();
        else if (!this.#isWaiting) this.#update();
      } catch (error) {
        if (!(error instanceof EngineUnavailable)) throw error;
        showUnavailable(this.#root);
      } finally {
        this.#isUpdateQueued = false;
        for (const id of new Set([this.#id, this.#element.id])) if (id) announce(`#${id}`);
        this.#id = this.#element.id;
      }
    });
  }

  /** Ends its work, for good. */
  retire(): Heritage | null {
    const session = this.#session;
    this.#isWaiting = false;
    controllers.delete(this.#element);
    this.#unmount();
    return session && { data: session.figure.data, step: session.goal };
  }

  #styleSheet(view: typeof window): CSSStyleSheet {
    return styleSheet(view, (this.#kit.puzzle.styles ?? "") + this.#kit.styles);
  }

  /** Its turn has come, or somebody needs it before that. */
  #stopWaiting(): void {
    if (!this.#isWaiting) return;
    this.#isWaiting = false;
    this.noteMove();
  }

  /** Attributes that are set in one go are thus checked together. */
  #readAttributes(): Session {
    if (this.#session && !this.#hasUnreadAttributes) return this.#session;
    this.#hasUnreadAttributes = false;
    const attributes = Object.fromEntries(Array.from(this.#element.attributes, ({ name, value }) => [name, value]));
    const content = textBesideNotes(this.#element);
    if (this.#session) this.#session.author(attributes, content);
    else this.#session = this.#startSession(Figure.of(this.#kit.puzzle).author(attributes, content));
    this.#session.companion(Prose).notes = notesOf(this.#element);
    return this.#session;
  }

  #startSession(authored: Figure): Session {
    const { puzzle, modes, companions } = this.#kit;
    const [figure, step] = (this.#heritage && this.#kit.inherit?.(authored, this.#heritage)) ?? [authored];
    const session: Session = new Session(
      figure,
      {
        clock: browserClock,
        kinds: modes,
        companions: [...companions, Prose],
        allowsAutoplay: () => !prefersReducedMotion(),
        changed: () => this.queueUpdate(),
        edited: () => emit(this.#element, "backstep-edit", puzzle.format.options(session.figure.position)),
        answered: () => this.#emitSoon("backstep-result", session.activity.result?.()),
        failed: (error) => this.#emitSoon("backstep-error", error),
      },
      step,
    );
    return session;
  }

  /** Later, so that a listener that calls back in finds the change complete. */
  #emitSoon(type: string, detail: unknown): void {
    queueMicrotask(() => emit(this.#element, type, detail));
  }

  #update(): void {
    const session = this.#readAttributes();
    const { screen } = this.#mounted ?? this.#mount(session);
    const lacks = [
      ...lacksOf(
        this.#kit,
        session.figure.settings,
        this.#element.getAttribute("seed"),
        languageOf(inheritedLanguage(this.#element)),
      ),
      ...session.companion(Prose).noteErrors,
    ];
    for (const lack of lacks)
      if (!this.#lacks.some(({ message }) => message === lack.message)) this.#emitSoon("backstep-error", lack);
    this.#lacks = lacks;
    screen.update(lacks);
    this.dispatchEvent(new Event("update"));
    const shown = () => [session.figure.settings.by, ...session.player.views];
    if (shown().every((part, index) => part === this.#announced[index]) || this.#announcement) return;
    const tell = () => {
      this.#announcement = 0;
      this.#announced = shown();
      this.#announcedAt = document.timeline.currentTime;
      this.#emitSoon("backstep-step", structuredClone(session.figure.onScreen(session.player.views[0])));
    };
    // Play moves at the start of a frame. Waiting for the next would cost the browser a second one.
    const { isPlaying, isBusy } = session.player;
    if (isPlaying && !isBusy && this.#announcedAt !== document.timeline.currentTime) tell();
    else this.#announcement = requestAnimationFrame(tell);
  }

  #mount(session: Session): { screen: Screen } {
    const lifetime = new AbortController();
    const { signal } = lifetime;
    const screen = new Screen(this.#root, session, this.#kit, signal, () => this.queueUpdate());
    const mounted = { screen, lifetime, nearness: "far" as Nearness };
    this.#mounted = mounted;
    // Every figure is on the paper.
    const tellNearness = () =>
      session.setNearness(isPrinting() && mounted.nearness === "far" ? "near" : mounted.nearness);
    const follow = (change: PageChange) => {
      if (change === "looks" && !session.isNear) return;
      screen.invalidate();
      if (change === "print") {
        if (isPrinting()) session.attend(true);
        tellNearness();
        screen.update(this.#lacks);
      } else if (change === "printed") screen.measure();
      else this.queueUpdate();
    };
    session.reopen();
    watchHostPage(signal, follow);
    watchNearness(this.#element, signal, (nearness) => {
      mounted.nearness = nearness;
      tellNearness();
    });
    return mounted;
  }

  #unmount(): void {
    cancelAnimationFrame(this.#announcement);
    this.#announcement = 0;
    this.#mounted?.lifetime.abort();
    this.#mounted = null;
    this.#session?.close();
  }
}
