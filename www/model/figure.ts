// Which search an element shows: what its author wrote, with what its reader chose and edited. Pure data, never changed in place.

import type { BackstepError, Position, Square } from "../core/index.js";
import type { Conventions } from "../text/conventions.js";
import { rewritten } from "./authoring.js";
import { NO_SQUARES } from "./highlight.js";
import { type Range, WHOLE_SEARCH } from "./player.js";
import { samePosition } from "./positions.js";
import type { Attributes, Puzzle } from "./puzzle.js";
import { defaultSettings, LASTING_ANSWER, LOOKS, type SettingName, type Settings, writeSettings } from "./settings.js";
import { SEARCH_SETTINGS, type SearchSpec, sameSearch, sameSteps, specOf } from "./spec.js";
import type { Landmarks, Step } from "./steps.js";

const MOST_UNDOS = 500;

/** A setting, or all that sets the position. */
export type Source = SettingName | "position";

const RANGE_ENDS = ["at", "to"] as const;

/** The settings that say what is on the board, in the order in which a link has them. */
const STATED_SETTINGS: readonly SettingName[] = [
  ...SEARCH_SETTINGS,
  "show",
  "pruned",
  "by-line",
  "at",
  "line",
  "highlight",
  "answers",
  ...LOOKS,
];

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
      ...writeSettings(settings, STATED_SETTINGS, this.puzzle),
    };
  }

  /** Takes an element's attributes and text. */
  author(attributes: Attributes, content: string): Figure {
    const figure = this.#with(rewritten(this, attributes, content));
    // The reader's attempt was at the search before.
    const keepsAttempt = figure.data.origin === this.data.origin && sameSteps(figure.spec, this.spec);
    return keepsAttempt ? figure : figure.#withoutChoice(["answers"]);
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
    return this.#withoutChoice(["to", "loop", "answers", !this.data.chosen.show && "show"]);
  }

  /** The author's search again, with the reader's speed and looks. Their position stays one undo away. */
  asAuthored(step: number): Figure {
    return this.edit(this.data.origin, step)
      .#withoutChoice([...SEARCH_SETTINGS, "by", "to", "loop"])
      .#with({ extraSolutions: 0 });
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

  #withoutChoice(names: readonly (SettingName | false)[]): Figure {
    const kept = Object.entries(this.data.chosen).filter(([name]) => !names.includes(name as SettingName));
    return this.#with({ chosen: Object.fromEntries(kept) });
  }

  #with(changes: Partial<FigureData>): Figure {
    return new Figure(this.puzzle, { ...this.data, ...changes });
  }
}
