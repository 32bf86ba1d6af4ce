// One puzzle of the page: its element, and the link that stands for the element's state.
import { EngineUnavailable } from "../core/error.js";
import { type Controller, controllerOf } from "../elements/controller.js";
import type { BackstepElement } from "../elements/element.js";
import { sheetOf } from "../elements/styles.js";
import { Figure, type FigureData } from "../model/figure.js";
import { isBounded, type Range } from "../model/player.js";
import type { Attributes } from "../model/puzzle.js";
import type { Session } from "../model/session.js";
import { SETTING_NAMES, writeSettings } from "../model/settings.js";
import { SEARCH_SETTINGS } from "../model/spec.js";
import { setAttribute } from "../ui/dom.js";
import type { WholePuzzle } from "../workbench/whole-puzzle.js";
import onPage from "./figure.css";
import { parseLink, writeLink } from "./link.js";
import presenting from "./presenting.css";

/** The settings that the element's state speaks for, also by leaving them out. */
const STATED = [...SEARCH_SETTINGS, "answers", "show", "highlight", "speed", "by-line", "pruned", "by", "labels"];
/** These say what a figure plays, and so hold only for the search that they were written for. */
const RANGE = ["at", "line", "to", "loop", "autoplay"];

/** Browsers keep about so many addresses in a tab's history. */
const MOST_REMEMBERED = 50;

function without(attributes: Attributes, names: readonly string[]): Attributes {
  return Object.fromEntries(Object.entries(attributes).filter(([name]) => !names.includes(name)));
}

export class Tab {
  readonly element: BackstepElement;
  readonly controller: Controller;
  readonly attributeNames: readonly string[];
  /** Those to show where a link names none; undefined for the element's own. */
  #panels: string | undefined;
  /** Those of the link that was followed last; null before the first. */
  #followed: Attributes | null = null;
  /** The element's state right after that. */
  #opened = "";
  /** What the address said when the reader left for another tab. It may have lagged behind the element. */
  #leftAt: string | null = null;
  /** What Undo and Redo held at each link that the reader has left, for when Back returns there. The latest last. */
  readonly #edits = new Map<string, Pick<FigureData, "past" | "future">>();

  constructor(readonly puzzle: WholePuzzle) {
    this.element = Object.assign(document.createElement(`backstep-${puzzle.name}`) as BackstepElement, {
      hidden: true,
    });
    this.controller = controllerOf(this.element);
    this.element.shadowRoot?.adoptedStyleSheets.push(sheetOf(window, onPage + presenting));
    // The language and the theme of a link belong to the whole page.
    this.attributeNames = [...puzzle.format.attributes, ...SETTING_NAMES.filter((name) => name !== "theme")];
  }

  /** Null where the engine cannot run; the element then says why. */
  session(): Session | null {
    try {
      return this.controller.attend();
    } catch (error) {
      if (error instanceof EngineUnavailable) return null;
      throw error;
    }
  }

  /** A link to the element's state. Until the reader changes that, it is the link that was followed, even a damaged one. */
  link(): string {
    return writeLink({ puzzle: this.puzzle.name, attributes: this.#linkedAttributes() });
  }

  get hasFollowed(): boolean {
    return this.#followed !== null;
  }

  /** Shows a link's attributes. Coming back to the element's own link keeps its edits and their history, and says so. */
  follow(attributes: Attributes): "kept" | "opened" {
    const { element, puzzle } = this;
    const [link, leftAt] = [writeLink({ puzzle: puzzle.name, attributes }), this.#leftAt];
    this.#leftAt = null;
    if (this.#followed && (link === leftAt || link === this.link())) return "kept";
    if (this.#followed) this.#rememberEdits(this.link());
    const hasPosition = puzzle.format.attributes.some((name) => name in attributes);
    const wanted: Partial<Attributes> = { panels: this.#panels, ...(!hasPosition && puzzle.opening), ...attributes };
    // Only an `autoplay` that is new starts the figure.
    element.removeAttribute("autoplay");
    if (this.#followed) this.session()?.restore("script");
    for (const name of this.attributeNames) setAttribute(element, name, wanted[name]);
    this.#recallEdits(link);
    this.#followed = attributes;
    this.#opened = JSON.stringify(this.#state());
    return "opened";
  }

  /** The step, where the link cannot say it. A figure that plays by itself starts over. */
  stepInRange(): number | null {
    const session = this.session();
    return session && isBounded(session.figure.range) && !session.figure.settings.autoplay ? session.destination : null;
  }

  showPanels(panels: string): void {
    this.#panels = panels;
    if (!this.#followed?.panels) setAttribute(this.element, "panels", panels);
  }

  /** The reader goes to another tab, from the address `hash`. */
  leave(hash: string): void {
    this.#leftAt = writeLink({ ...parseLink(hash), puzzle: this.puzzle.name });
    this.#rememberEdits(this.#leftAt);
    this.session()?.rest();
  }

  /** Leaves an attribute out of the link from now on. */
  forget(name: string): void {
    this.#followed &&= without(this.#followed, [name]);
  }

  #rememberEdits(link: string): void {
    const { past = [], future = [] } = this.session()?.figure.data ?? {};
    this.#edits.delete(link);
    if (past.length + future.length > 0) this.#edits.set(link, { past, future });
    for (const oldest of this.#edits.keys()) if (this.#edits.size > MOST_REMEMBERED) this.#edits.delete(oldest);
  }

  #recallEdits(link: string): void {
    const [edits, session] = [this.#edits.get(link), this.session()];
    if (edits) session?.present(new Figure(this.puzzle, { ...session.figure.data, ...edits }));
  }

  #state(): { attributes: Attributes; range: Range } | null {
    const session = this.session();
    if (!session) return null;
    const { figure, destination, player } = session;
    const attributes = {
      ...figure.attributesAt(destination, player.line),
      ...writeSettings(figure.settings, ["speed"], this.puzzle),
    };
    return { attributes, range: figure.range };
  }

  #linkedAttributes(): Attributes {
    const followed = this.#followed;
    const state = followed && this.#state();
    if (!followed || !state || JSON.stringify(state) === this.#opened) return followed ?? {};
    const rest = without(followed, [...this.puzzle.format.attributes, ...STATED]);
    // In a range, `at` is where it starts, and must not follow the playhead.
    if (isBounded(state.range)) {
      const lifted = state.range.to === Infinity ? ["to"] : [];
      return { ...without(state.attributes, RANGE), ...without(rest, lifted) };
    }
    return { ...state.attributes, ...without(rest, RANGE) };
  }
}
