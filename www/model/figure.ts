// Which search an element shows: what its author wrote, with what its reader chose and edited. Pure data, never changed in place.

import type { BackstepError, Position, Square } from "../core/index.js";
import type { Conventions } from "../text/conventions.js";
import { attempt } from "./errors.js";
import { NO_SQUARES, readHighlight } from "./highlight.js";
import { type Range, WHOLE_SEARCH } from "./player.js";
import { samePosition, searchedPosition } from "./positions.js";
import type { Attributes, Puzzle } from "./puzzle.js";
import {
  defaultSettings,
  LASTING_ANSWER,
  LOOKS,
  readSetting,
  SETTING_NAMES,
  type SettingName,
  type Settings,
  writeSettings,
} from "./settings.js";
import { SEARCH_SETTINGS, type SearchSpec, sameSearch, sameSteps } from "./spec.js";
import { isName, type Landmarks, readStepOrName, type Step } from "./steps.js";

const MOST_UNDOS = 500;

/** A setting, all that sets the position, or all that places the highlight. */
type Source = SettingName | "position" | "squares";

const RANGE_ENDS = ["at", "to"] as const;

/** Where an edit left a search. */
export interface Moment {
  position: Position;
  spec: SearchSpec;
  step: number;
  extraSolutions: number;
}

export interface FigureData {
  /** The text that each source had last. Frameworks write the same values again, which must change nothing. */
  written: Partial<Record<Source, string | undefined>>;
  /** A source with an error keeps its earlier value. */
  faults: Partial<Record<Source, BackstepError | undefined>>;
  /** What was on the board when the position was last written. */
  positionThen?: Position;
  authored: Settings;
  /** The names in `at` and `to` whose steps have not been found yet. */
  sought: { at?: string | undefined; to?: string | undefined };
  /** The squares of `highlight`. */
  squares: readonly Square[];
  /** The author's position: another object whenever it was written anew. */
  origin: Position;
  chosen: Partial<Settings>;
  /** How often "Keep searching" was pressed on this position. */
  extraSolutions: number;
  /** While an answer has the board, at step 0: the reader's place, for links and Undo to keep. */
  coveredStep?: number;
  position: Position;
  past: readonly Moment[];
  future: readonly Moment[];
}

const specOf = (settings: Settings, position: Position): SearchSpec => ({
  ...settings,
  position: searchedPosition(position, settings.by),
});

export class Figure {
  readonly settings: Readonly<Settings>;
  /** Its position is the search's own: by column, the mirror image of the one on screen. */
  readonly spec: SearchSpec;
  readonly conventions: Conventions;
  /** Whether this is the author's search, and not one that the reader's edits or choices have made. */
  readonly isAuthored: boolean;

  constructor(
    readonly puzzle: Puzzle,
    readonly data: Readonly<FigureData>,
  ) {
    const { authored, chosen, origin, position, extraSolutions } = data;
    const settings = { ...authored, ...chosen };
    this.isAuthored = sameSearch(specOf(settings, position), specOf(authored, origin));
    this.settings = { ...settings, "max-solutions": settings["max-solutions"] + extraSolutions };
    this.spec = specOf(this.settings, position);
    this.conventions = { labels: settings.labels, by: settings.by, marks: settings.marks, size: position.size };
  }

  /** The figure of an element with no attribute. */
  static of(puzzle: Puzzle): Figure {
    const [authored, position] = [defaultSettings(puzzle), puzzle.format.read({})];
    const untouched = { written: {}, faults: {}, chosen: {}, extraSolutions: 0, past: [], future: [] };
    return new Figure(puzzle, { ...untouched, sought: {}, squares: NO_SQUARES, authored, origin: position, position });
  }

  get position(): Position {
    return this.data.position;
  }

  get isEdited(): boolean {
    return !samePosition(this.data.position, this.data.origin);
  }

  /** `at` and `to` name steps of the author's search; in the reader's own they mean nothing. */
  get range(): Range {
    const { at, to, loop } = this.settings;
    return this.isAuthored ? { from: at, to, loop } : WHOLE_SEARCH;
  }

  /** Where the figure opens: a name, until that step has been found. */
  get start(): Step {
    return (this.isAuthored && this.data.sought.at) || this.range.from;
  }

  /** What the author points at, on any board of the author's size. */
  get highlight(): readonly Square[] {
    return this.position.size === this.data.origin.size ? this.data.squares : NO_SQUARES;
  }

  /** Reads a `highlight` for the author's board. Throws a `BackstepError`. */
  readSquares(written: string): readonly Square[] {
    return readHighlight(written, this.data.origin.size, this.data.authored.labels === "0" ? 0 : 1);
  }

  /** With numbers, or errors, for those names in `at` and `to` that the landmarks of its search know by now. */
  located(landmarks: Landmarks): Figure {
    return RANGE_ENDS.reduce((figure: Figure, end) => {
      const { sought, authored, faults } = figure.data;
      const name = this.isAuthored && sought[end];
      const found = name ? landmarks.find(name, end) : undefined;
      if (found === undefined) return figure;
      return figure.#with({
        sought: { ...sought, [end]: undefined },
        ...(typeof found === "number"
          ? { authored: { ...authored, [end]: found } }
          : { faults: { ...faults, [end]: found } }),
      });
    }, this);
  }

  /** The errors in attributes, except where the reader has replaced what one was about. */
  get errors(): BackstepError[] {
    const isOverruled = (source: Source) => {
      if (source === "position") return this.isEdited && this.position !== this.data.positionThen;
      return source === "at" || source === "to" ? !this.isAuthored : source in this.data.chosen;
    };
    return Object.entries(this.data.faults).flatMap(([source, error]) =>
      error && !isOverruled(source as Source) ? [error] : [],
    );
  }

  /** A view or an event of the search, for a script or a file: with its rows and columns as on screen. */
  onScreen<Data>(data: Data): Data {
    return (this.settings.by !== "row" && this.puzzle.mirror?.(data, this.position.size)) || data;
  }

  /** How many lines past a step the figure opens. */
  lineAt(step: Step): number {
    return this.isAuthored && step === this.start ? this.settings.line : 0;
  }

  /** The attributes that would show this search at a step, or some lines past it. */
  attributesAt(step: number, line = 0): Attributes {
    const highlight = this.highlight.join(" ") || null;
    const settings = { ...this.settings, at: this.#placeAt(step), line, highlight };
    return {
      ...this.puzzle.format.write(this.position),
      ...writeSettings(
        settings,
        [...SEARCH_SETTINGS, "show", "pruned", "by-line", "at", "line", "highlight", "answers"],
        this.puzzle,
      ),
      ...writeSettings(settings, LOOKS, this.puzzle),
    };
  }

  /** Takes an element's attributes and text. A changed setting overrules the reader's choice, and a position all edits. */
  author(attributes: Attributes, content: string): Figure {
    const { puzzle } = this;
    const data = { ...this.data, written: { ...this.data.written }, faults: { ...this.data.faults } };
    const ifChanged = (source: Source, text: string | undefined, read: () => void) => {
      if (data.written[source] === text) return;
      data.written[source] = text;
      data.faults[source] = attempt(read) ?? undefined;
    };
    for (const name of SETTING_NAMES) {
      ifChanged(name, attributes[name], () => {
        data.authored = { ...data.authored, ...readSetting(name, attributes[name], puzzle) };
        const { [name]: _, ...others } = data.chosen;
        data.chosen = others;
        if (name === "max-solutions") data.extraSolutions = 0;
      });
    }
    const ownContent = puzzle.format.readsContent?.(attributes) ? content : "";
    ifChanged(
      "position",
      JSON.stringify([puzzle.format.attributes.map((name) => attributes[name]), ownContent.trim()]),
      () => {
        data.positionThen = data.position;
        const position = puzzle.format.read(attributes, ownContent);
        Object.assign(data, { origin: position, position, past: [], future: [], extraSolutions: 0 });
      },
    );
    const placed = new Figure(puzzle, data);
    // The reader's attempt was at the search before.
    if (data.origin !== this.data.origin || !sameSteps(placed.spec, this.spec)) {
      const { answers: _, ...others } = data.chosen;
      data.chosen = others;
    }
    ifChanged("squares", JSON.stringify([attributes.highlight, data.origin.size, data.authored.labels]), () => {
      data.squares = NO_SQUARES;
      if (attributes.highlight) data.squares = placed.readSquares(attributes.highlight);
    });
    const isSameSearch = sameSearch(specOf(data.authored, data.origin), specOf(this.data.authored, this.data.origin));
    for (const end of RANGE_ENDS) {
      const text = data.written[end];
      if (isSameSearch && text === this.data.written[end]) continue;
      // In another search a name stands for another step.
      attempt(() => {
        const step = readStepOrName(text ?? "0", end);
        data.sought = { ...data.sought, [end]: isName(step) ? step : undefined };
        if (!isName(step)) return;
        data.authored = { ...data.authored, ...readSetting(end, text, puzzle) };
        data.faults[end] = undefined;
      });
    }
    return new Figure(puzzle, data);
  }

  choose(changes: Partial<Settings>): Figure {
    const chosen = { ...this.data.chosen, ...changes };
    return this.#with({ chosen, ...("max-solutions" in changes && { extraSolutions: 0 }) });
  }

  cover(coveredStep: number): Figure {
    return this.#with({ coveredStep });
  }

  allowAnotherSolution(): Figure {
    return this.#with({ extraSolutions: this.data.extraSolutions + 1 });
  }

  /** `step` is where the search stood, for an undo to return to. The same figure if nothing changes. */
  edit(position: Position, step: number): Figure {
    if (samePosition(position, this.position)) return this;
    const past = [...this.data.past.slice(1 - MOST_UNDOS), this.#moment(step)];
    const { show } = this.settings;
    const chosen = show && show !== LASTING_ANSWER ? { ...this.data.chosen, show: null } : this.data.chosen;
    return this.#with({ position, past, future: [], extraSolutions: 0, chosen });
  }

  /** Undoes an edit or redoes one, and gives the moment that it had left. */
  recall(from: "past" | "future", step: number): [Figure, Moment] | null {
    const to = from === "past" ? "future" : "past";
    const moment = this.data[from].at(-1);
    if (!moment) return null;
    const history = { [from]: this.data[from].slice(0, -1), [to]: [...this.data[to], this.#moment(step)] };
    const { position, extraSolutions } = moment;
    return [this.#with({ ...history, position, extraSolutions }), moment];
  }

  /** With the range, the attempt and the answer that the author set, which going on or editing had lifted. */
  withAuthorsMoment(): Figure {
    const { to: _to, loop: _loop, answers: _answers, show, ...others } = this.data.chosen;
    return this.#with({ chosen: show ? { ...others, show } : others });
  }

  /** The author's search again, with the reader's speed and looks. Their position stays one undo away. */
  asAuthored(step: number): Figure {
    const placed = this.edit(this.data.origin, step);
    const dropped: readonly string[] = [...SEARCH_SETTINGS, "by", "to", "loop"];
    const kept = Object.entries(placed.data.chosen).filter(([name]) => !dropped.includes(name));
    return placed.#with({ chosen: Object.fromEntries(kept), extraSolutions: 0 });
  }

  withoutChoices(): Figure {
    return this.#with({ chosen: {}, extraSolutions: 0 });
  }

  withoutErrors(): Figure {
    return this.#with({ faults: {} });
  }

  #placeAt(step: number): number {
    return step || (this.data.coveredStep ?? 0);
  }

  #moment(step: number): Moment {
    const { position, extraSolutions } = this.data;
    return { position, spec: this.spec, step: this.#placeAt(step), extraSolutions };
  }

  #with(changes: Partial<FigureData>): Figure {
    return new Figure(this.puzzle, { ...this.data, ...changes });
  }
}
