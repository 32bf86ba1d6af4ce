// The page's state: which puzzle shows, in what language, and the link that says so.

import * as puzzles from "../entries/puzzles.js";
import type { Markup } from "../export/html.js";
import type { Attributes } from "../model/puzzle.js";
import { type Messages, messagesIn } from "../text/en.js";
import { AddressBar } from "./address-bar.js";
import { CODE, CodeTab } from "./code/tab.js";
import { Greeting } from "./greeting.js";
import { Homework } from "./homework/homework.js";
import { parseLink, writeLink } from "./link.js";
import type { PageMessages } from "./messages/en.js";
import { PAGE_MESSAGES } from "./messages/index.js";
import { Preferences } from "./preferences.js";
import { Tab } from "./tab.js";
import { FIRST_VISIT, panelsIn, VIEWS } from "./views.js";

export class App {
  /** The bare view, for an iframe: one figure and nothing around it. */
  readonly isEmbedded = new URLSearchParams(location.search).has("embed");
  readonly tabs: Tab[];
  readonly code = new CodeTab(this.isEmbedded, () => this.#recordCode());
  readonly homework = new Homework(this);
  readonly preferences = new Preferences(location.hash.length > 1);
  readonly #addressBar = new AddressBar(() =>
    this.element === this.current.element ? this.current.stepInRange() : null,
  );
  readonly #onChange: () => void;
  #arrivedAt: string | null = null;
  /** The puzzle on screen; while the code is, the one before. */
  current: Tab;
  /** What is wrong with the link, beyond what the element says itself. */
  problem: ((words: PageMessages) => string) | null = null;

  constructor(onChange: () => void) {
    // A module lists its exports by name, but a link that names no puzzle means the first tab.
    const rank = ({ name }: { name: string }) => (name === FIRST_VISIT.puzzle ? 0 : 1);
    this.tabs = Object.values(puzzles)
      .sort((a, b) => rank(a) - rank(b))
      .map((puzzle) => new Tab(puzzle));
    this.current = this.tabs[0] as Tab;
    if (!this.isEmbedded) this.#applyView();
    this.#onChange = onChange;
  }

  get text(): Messages {
    return messagesIn(this.preferences.language);
  }

  get words(): PageMessages {
    return PAGE_MESSAGES[this.preferences.language];
  }

  /** The element on screen. */
  get element(): HTMLElement {
    if (this.homework.isShown) return this.homework.board;
    return (this.code.isShown ? this.code : this.current).element;
  }

  start(): void {
    addEventListener("hashchange", ({ oldURL }) => this.#follow(new URL(oldURL).hash || this.#emptyHashLink()));
    document
      .querySelector("main")
      ?.append(this.homework.element, ...this.tabs.map(({ element }) => element), this.code.element);
    for (const tab of this.tabs)
      tab.controller.addEventListener("update", () => tab === this.current && this.#record());
    this.#follow(null);
    const step = this.#addressBar.recoveredStep;
    if (step !== null) void this.current.session()?.player.seek(step);
  }

  choose(name: "lang" | "theme", value: string): void {
    this.preferences.choose(name, value);
    // Or a reload would bring the link's choice back.
    for (const tab of [...this.tabs, this.code]) tab.forget(name);
    if (this.homework.isInOtherLanguage) this.homework.follow(parseLink(location.hash));
    this.#record();
    this.#onChange();
  }

  /** Switches between the calm view and the full one. */
  toggleView(): void {
    this.preferences.chooseView(this.preferences.view === "calm" ? "full" : "calm");
    for (const tab of this.tabs) tab.forget("panels");
    this.#applyView();
    this.#record();
    this.#onChange();
  }

  #emptyHashLink(): string {
    return this.isEmbedded ? "" : writeLink(FIRST_VISIT);
  }

  #applyView(): void {
    const { view } = this.preferences;
    for (const element of [document.body, ...this.tabs.map((tab) => tab.element)])
      for (const name of VIEWS) element.classList.toggle(name, name === view);
    for (const tab of this.tabs) tab.showPanels(panelsIn(view, tab.puzzle));
    this.code.showView(view);
  }

  #follow(oldHash: string | null): void {
    this.#addressBar.follow();
    const isFirstVisit = location.hash.length <= 1 && !this.isEmbedded;
    const { puzzle, attributes } = isFirstVisit ? FIRST_VISIT : parseLink(location.hash);
    const wasOnHomework = this.homework.isShown;
    if (Homework.has(puzzle)) {
      this.#followHomework({ puzzle, attributes }, wasOnHomework ? null : oldHash);
      return;
    }
    this.homework.leave();
    if (puzzle.toLowerCase() === CODE) {
      void this.#followCode(attributes, wasOnHomework ? null : oldHash);
      return;
    }
    const wasOnCode = this.code.isShown;
    this.code.leave();
    const named = this.tabs.find((tab) => tab.puzzle.name === (puzzle.toLowerCase() || this.tabs[0]?.puzzle.name));
    if (named && named !== this.current && !wasOnCode && !wasOnHomework && oldHash !== null)
      this.current.leave(oldHash);
    this.current = named ?? this.current;
    const known = [...this.current.attributeNames, "lang", "theme"];
    const unknown = Object.keys(attributes).find((name) => !known.includes(name));
    if (!named) this.problem = (words) => words.unknownPuzzle(puzzle.slice(0, 40));
    else this.problem = unknown === undefined ? null : (words) => words.unknownSetting(unknown.slice(0, 40));

    this.preferences.follow(attributes);
    // A link to no puzzle is no reason to discard the reader's board.
    const outcome = named || !this.current.hasFollowed ? this.current.follow(attributes) : null;
    if (isFirstVisit && outcome === "opened")
      this.current
        .session()
        ?.companion(Greeting)
        .greet(({ language }) => PAGE_MESSAGES[language].greeting);
    // The address that the reader came back to may be one that had lagged behind.
    const hasLagged =
      outcome === "kept" && writeLink({ puzzle: this.current.puzzle.name, attributes }) !== this.current.link();
    this.#arrivedAt = hasLagged ? null : this.current.link();
    if (hasLagged) this.#record();
    for (const tab of this.tabs) tab.element.hidden = tab !== this.current;
    if (this.isEmbedded) this.homework.watchFigure();
    // A figure in someone's article must not take their focus.
    if (!this.isEmbedded) this.current.element.focus({ preventScroll: true });
    this.#onChange();
  }

  #followHomework(link: Markup, oldHash: string | null): void {
    if (!this.code.isShown && oldHash !== null) this.current.leave(oldHash);
    this.code.leave();
    this.current.element.hidden = true;
    this.problem = null;
    this.preferences.follow(link.attributes);
    this.homework.follow(link);
    this.#onChange();
  }

  async #followCode(attributes: Attributes, oldHash: string | null): Promise<void> {
    if (!this.code.isShown && oldHash !== null) this.current.leave(oldHash);
    this.current.element.hidden = true;
    this.preferences.follow(attributes);
    const following = this.code.follow(attributes);
    this.#recordCode();
    await following;
    if (!this.isEmbedded) this.element.focus({ preventScroll: true });
  }

  #recordCode(): void {
    if (!this.code.isShown) return;
    this.problem = this.code.problem;
    if (!this.isEmbedded && !this.problem) this.#addressBar.show(this.code.link(), false);
    this.#onChange();
  }

  #record(): void {
    if (this.homework.isShown) return;
    if (this.code.isShown) {
      this.#recordCode();
      return;
    }
    // Until something changes, the address stays as the reader typed it.
    const link = this.current.link();
    if (this.isEmbedded || link === this.#arrivedAt) return;
    this.#arrivedAt = null;
    this.#addressBar.show(link, this.current.session()?.player.isMoving ?? false);
    if (!this.problem) return;
    this.problem = null;
    this.#onChange();
  }
}
