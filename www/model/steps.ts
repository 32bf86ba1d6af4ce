// Steps by name, such as `dead-end:1`: how they are written, and where they lie in a search.
import { numberOrText } from "../core/arguments.js";
import type { AnyView, Search, Stats } from "../core/index.js";
import { InputError, refuse } from "./errors.js";
import type { Figure } from "./figure.js";
import { strategyOf } from "./puzzle.js";

/** A step's number, or its name as `readStepOrName` spells it. */
export type Step = number | string;

/** Getting this far costs less than putting it off. */
export const QUICK_STEPS = 2000;

/** The events that a view counts. */
const COUNTERS: Record<string, (stats: Stats) => number> = {
  guess: (stats) => stats.guesses,
  "dead-end": (stats) => stats.deadEnds,
  backtrack: (stats) => stats.backtracks,
  solution: (stats) => stats.solutions,
  reject: (stats) => stats.rejections,
  deduce: (stats) => stats.deductions,
  eliminate: (stats) => stats.eliminations ?? 0,
};

export const isName = (step: Step | undefined): step is string => typeof step === "string";

/** Throws a `BackstepError`. */
export function readStepOrName(value: string, attribute: string): Step {
  const number = numberOrText(value);
  if (typeof number === "number" && Number.isInteger(number) && number >= 0) return number;
  const word = value
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\s*:\s*/, ":")
    .trim();
  const [, type = "", count] = /^(.+):0*([1-9]\d*)$/.exec(word) ?? [];
  if (word === "end") return word;
  if (Object.hasOwn(COUNTERS, type)) return `${type}:${count}`;
  return refuse(attribute, value, (text) => text.errors.step(Object.keys(COUNTERS)));
}

function countOf(name: string, { stats }: AnyView): number {
  return COUNTERS[name.split(":")[0] as string]?.(stats) ?? 0;
}

/** Negative if a view lies before a step, 0 on it, and positive past it. */
export function sideOf(view: AnyView, step: Step): number {
  if (!isName(step)) return view.step - step;
  if (step === "end") return view.finished ? 0 : -1;
  const [type, count] = step.split(":");
  return countOf(step, view) - Number(count) || Number(view.event?.type !== type);
}

/** The setting, as an attribute, that keeps a figure's search from ever reaching a name; false if only the search can tell. */
export function obstacleTo(name: string, { puzzle, spec }: Figure): string | false {
  const [type = "", count] = name.split(":");
  if (type === "solution") return Number(count) > spec["max-solutions"] && `max-solutions="${spec["max-solutions"]}"`;
  const { triesAll, deduces, idea } = strategyOf(puzzle, spec.strategy);
  const isLacking = { reject: !triesAll, deduce: !deduces?.length, eliminate: idea !== "eliminate" }[type] ?? false;
  return isLacking && `strategy="${spec.strategy}"`;
}

/** Finds steps in as much of a track's searches as has been walked. Of several searches, the first one's events count. */
export class Landmarks {
  readonly #searches: readonly Search<AnyView>[];
  readonly #obstacle: (name: string) => string | false;
  readonly #found = new Map<Step, number>();
  /** The views of the furthest step: now, and when it was last looked at. */
  #furthest: AnyView | undefined;
  #earlier: AnyView | undefined;

  constructor(searches: readonly Search<AnyView>[], obstacle: (name: string) => string | false) {
    this.#searches = searches;
    this.#obstacle = obstacle;
  }

  /** A step's number; undefined if it may lie further on; or, if the search ends without it, an error about `attribute`. */
  find(step: Step, attribute = "step"): number | InputError | undefined {
    const [search] = this.#searches;
    if (!search || this.#found.has(step)) return this.#found.get(step);
    for (const each of this.#searches) each.explore(QUICK_STEPS);
    const extents = this.#searches.map((each) => each.extent());
    const steps = Math.max(...extents.map((extent) => extent.steps));
    const isComplete = extents.every(({ complete }) => complete);
    if (step === "end") return isComplete ? steps : undefined;
    if (!isName(step) && step <= steps) return step;

    let reached = search.extent().steps;
    // A peek replays from a checkpoint, and in a long search those lie far apart.
    const viewAt = (at: number) => (at === search.playhead().step ? search.view() : (search.peek(at) as AnyView));
    // "Keep searching" turns a last step into another.
    if (this.#furthest?.step !== reached || this.#furthest.finished !== search.extent().complete)
      [this.#earlier, this.#furthest] = [this.#furthest, viewAt(reached)];
    const last = this.#furthest as AnyView;
    if (sideOf(last, step) < 0) {
      const what = `${attribute}="${step}"`;
      // Where the search has ended with some such steps, their number tells more.
      const obstacle = isName(step) && !(isComplete && countOf(step, last)) && this.#obstacle(step);
      if (obstacle) return new InputError((text) => text.errors.ruledOut(what, obstacle));
      if (!isComplete) return undefined;
      const most = isName(step) ? step.replace(/\d+/, String(countOf(step, last))) : String(steps);
      const isCut = last.event?.type === "finished" && last.event.outcome === "limit";
      return new InputError((text) => text.errors.neverReached(what, most, isCut));
    }
    let before = this.#earlier && sideOf(this.#earlier, step) < 0 ? this.#earlier.step : 0;
    while (reached - before > 1) {
      const middle = Math.floor((before + reached) / 2);
      if (sideOf(viewAt(middle), step) < 0) before = middle;
      else reached = middle;
    }
    this.#found.set(step, reached);
    return reached;
  }
}
