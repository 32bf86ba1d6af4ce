// The page's state: which puzzle shows, in what language, and the link that says so.

import { contextOf } from "../element/screen.js";
import type { Attributes } from "../player/puzzle.js";
import { PUZZLES } from "../puzzles.js";
import type { Messages } from "../text/en.js";
import { MESSAGES } from "../text/index.js";
import type { PageMessages } from "../text/page/en.js";
import { PAGE_MESSAGES } from "../text/page/index.js";
import { AddressBar } from "./address-bar.js";
import { parseLink } from "./link.js";
import { Preferences } from "./preferences.js";
import { Tab } from "./tab.js";

export class App {
  /** The bare view, for an iframe: one figure and nothing around it. */
  readonly isEmbedded = new URLSearchParams(location.search).has("embed");
  readonly tabs: Tab[];
  readonly preferences = new Preferences();
  readonly #addressBar = new AddressBar();
  readonly #onChange: () => void;
  #arrivedAt: string | null = null;
  current: Tab;
  /** What is wrong with the link, beyond what the element says itself. */
  problem: ((words: PageMessages) => string) | null = null;

  constructor(onChange: () => void) {
    const defaults: Attributes = this.isEmbedded ? {} : { panels: "all" };
    this.tabs = PUZZLES.map((puzzle) => new Tab(puzzle, defaults));
    this.current = this.tabs[0] as Tab;
    this.#onChange = onChange;
  }

  get text(): Messages {
    return MESSAGES[this.preferences.language];
  }

  get words(): PageMessages {
    return PAGE_MESSAGES[this.preferences.language];
  }

  start(): void {
    addEventListener("hashchange", () => this.#follow());
    document.addEventListener("backstep-step", ({ target }) => target === this.current.element && this.#record());
    this.#follow();
  }

  choose(name: "lang" | "theme", value: string): void {
    this.preferences.choose(name, value);
    // Or a reload would bring the link's choice back.
    for (const tab of this.tabs) tab.forget(name);
    this.#record();
    this.#onChange();
  }

  #follow(): void {
    this.#addressBar.cancel();
    const { puzzle, attributes } = parseLink(location.hash);
    const named = this.tabs.find((tab) => tab.puzzle.name === (puzzle.toLowerCase() || PUZZLES[0]?.name));
    this.current = named ?? this.current;
    const known = [...this.current.attributeNames, "lang", "theme"];
    const unknown = Object.keys(attributes).find((name) => !known.includes(name));
    if (!named) this.problem = (words) => words.unknownPuzzle(puzzle.slice(0, 40));
    else this.problem = unknown === undefined ? null : (words) => words.unknownSetting(unknown.slice(0, 40));

    this.preferences.follow(attributes);
    // A link to no puzzle is no reason to discard the reader's board.
    if (named || !this.current.hasFollowed) this.current.follow(attributes);
    this.#arrivedAt = this.current.link;
    for (const tab of this.tabs) tab.element.hidden = tab !== this.current;
    // A figure in someone's article must not take their focus.
    if (!this.isEmbedded) this.current.element.focus({ preventScroll: true });
    this.#onChange();
  }

  #record(): void {
    // Until something changes, the address stays as the reader typed it.
    if (this.isEmbedded || this.current.link === this.#arrivedAt) return;
    this.#arrivedAt = null;
    const playback = contextOf(this.current.element)?.player.playback;
    this.#addressBar.show(this.current.link, Boolean(playback?.isPlaying || playback?.isBusy));
    if (!this.problem) return;
    this.problem = null;
    this.#onChange();
  }
}
