// One puzzle of the page: its element, and the link that stands for the element's state.
import { EngineUnavailable } from "../core/error.js";
import { contextOf } from "../element/screen.js";
import type { BackstepElement } from "../index.js";
import type { Attributes, Puzzle } from "../player/puzzle.js";
import { SETTING_NAMES } from "../player/settings.js";
import { setAttribute } from "../ui/dom.js";
import { writeLink } from "./link.js";

/** The settings that an element's snapshot speaks for, also by leaving them out. */
const DESCRIBED_SETTINGS = ["strategy", "max-solutions", "versus", "mode"];
/** These say what a figure plays, and so hold only for the search that they were written for. */
const RANGE = ["at", "to", "loop", "autoplay"];

function without(attributes: Attributes, names: readonly string[]): Attributes {
  return Object.fromEntries(Object.entries(attributes).filter(([name]) => !names.includes(name)));
}

export class Tab {
  readonly element: BackstepElement;
  readonly attributeNames: readonly string[];
  readonly #defaults: Attributes;
  /** Those of the link that was followed last; null before the first. */
  #followed: Attributes | null = null;
  /** The element's state right after that. */
  #opened = "";

  constructor(
    readonly puzzle: Puzzle,
    defaults: Attributes,
  ) {
    this.element = document.querySelector(`backstep-${puzzle.name}`) as BackstepElement;
    // The language and the theme of a link belong to the whole page.
    this.attributeNames = [...puzzle.positionAttributes, ...SETTING_NAMES.filter((name) => name !== "theme")];
    this.#defaults = defaults;
  }

  /** A link to the element's state. Until the reader changes that, it is the link that was followed, even a damaged one. */
  get link(): string {
    return writeLink({ puzzle: this.puzzle.name, attributes: this.#linkedAttributes() });
  }

  get hasFollowed(): boolean {
    return this.#followed !== null;
  }

  /** Shows a link's attributes. Coming back to the element's own link keeps its edits and their history. */
  follow(attributes: Attributes): void {
    if (this.#followed && writeLink({ puzzle: this.puzzle.name, attributes }) === this.link) return;
    const { element, puzzle } = this;
    const hasPosition = puzzle.positionAttributes.some((name) => name in attributes);
    const wanted = { ...this.#defaults, ...(!hasPosition && puzzle.opening), ...attributes };
    // Only an `autoplay` that is new starts the figure.
    element.removeAttribute("autoplay");
    if (contextOf(element)) element.restore();
    for (const name of this.attributeNames) setAttribute(element, name, wanted[name]);
    this.#followed = attributes;
    this.#opened = JSON.stringify(this.#state());
  }

  /** Leaves an attribute out of the link from now on. */
  forget(name: string): void {
    this.#followed &&= without(this.#followed, [name]);
  }

  /** Null where the engine cannot run; the element then says why. */
  #state(): Attributes | null {
    try {
      return this.element.snapshot();
    } catch (error) {
      if (error instanceof EngineUnavailable) return null;
      throw error;
    }
  }

  #linkedAttributes(): Attributes {
    const followed = this.#followed;
    const state = followed && this.#state();
    if (!followed || !state || JSON.stringify(state) === this.#opened) return followed ?? {};
    const rest = without(followed, [...this.puzzle.positionAttributes, ...DESCRIBED_SETTINGS]);
    const range = contextOf(this.element)?.player.playback?.range;
    // In a range, `at` is where it starts, and must not follow the playhead.
    if (range && (range.loop || range.to < Infinity)) return { ...without(state, RANGE), ...rest };
    return { ...state, ...without(rest, RANGE) };
  }
}
