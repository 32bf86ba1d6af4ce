// Which steps of a figure are shared, and the attributes that show them.
import type { Extent } from "../core/index.js";
import { isBounded } from "../model/player.js";
import type { Attributes } from "../model/puzzle.js";
import type { Session } from "../model/session.js";
import { type SettingName, writeSettings } from "../model/settings.js";
import { ask, type Job } from "./job.js";

export type Steps = readonly [from: number, to: number];

/** The step on screen, the range that is in force, or steps that the user typed. */
export type Selection = "step" | "range" | Steps;

/** The length of the range that is offered at first. */
const OFFERED_STEPS = 30;

/** How much of the clock is known, whatever range is in force. */
export function knownExtent({ player }: Session): Extent {
  const extents = player.searches.map((search) => search.extent());
  return {
    steps: Math.max(0, ...extents.map(({ steps }) => steps)),
    complete: extents.every(({ complete }) => complete),
  };
}

/** Walks as far as a step. Gives that step, or the last one if the search ends before it. */
export async function reach(job: Job, step: number): Promise<number> {
  const { session } = job;
  const { length } = session.player.searches;
  for (let lane = 0; lane < length; lane++) {
    await ask(job, lane, (search, budgetMs) => {
      if (search.explore(step, budgetMs)) return true;
      job.report((lane + search.extent().steps / step) / length);
      return null;
    });
  }
  return Math.min(step, knownExtent(session).steps);
}

/** The range that is in force, cut to the search where its end is known. Null if there is none. */
export function rangeInForce(session: Session): Steps | null {
  const { range } = session.figure;
  if (!isBounded(range) || session.player.isBlocked) return null;
  const { steps, complete } = knownExtent(session);
  const to = complete && range.to < Infinity ? Math.min(range.to, steps) : range.to;
  return [Math.min(range.from, to), to];
}

/** The steps to offer: the range in force, or a few about the step on screen. */
export function offeredSteps(session: Session): Steps {
  const { scene, figure, takesAnswers } = session;
  const [from, to] = rangeInForce(session) ?? [scene.step, Infinity];
  if (to < Infinity) return [from, to];
  const last = Math.min(from + OFFERED_STEPS, knownExtent(session).steps);
  // The steps of an exercise that can be shown are those behind the learner.
  if (takesAnswers) return [Math.max(Math.min(figure.range.from, from), from - OFFERED_STEPS), last];
  return [last - from > 1 ? from : Math.max(0, last - OFFERED_STEPS), last];
}

export function attributesOf(session: Session, selection: Selection): Attributes {
  const { figure, puzzle, scene, takesAnswers } = session;
  const write = (steps: Steps, names: SettingName[], changes = {}) => ({
    ...figure.attributesAt(steps[0], selection === "step" ? session.player.line : figure.lineAt(steps[0])),
    ...writeSettings({ ...figure.settings, to: steps[1], ...changes }, names, puzzle),
  });
  const inForce = rangeInForce(session);
  const chosen = selection === "step" ? null : selection === "range" ? inForce : selection;
  if (takesAnswers) {
    // An exercise waits for the learner, ends where it was meant to, and has no answer on its board or in its score.
    const {
      show: _,
      answers: _answers,
      ...exercise
    } = write(chosen ?? [scene.step, inForce?.[1] ?? Infinity], ["to", "readonly"]);
    return exercise;
  }
  if (!chosen) return write([scene.step, Infinity], ["speed", "readonly"]);
  const playing = selection === "range" ? {} : { loop: true, autoplay: true };
  // A range names its start even if that is 0, for the author who will edit it.
  const start = { ...figure.attributesAt(chosen[0]), at: String(chosen[0]) };
  return { ...start, ...write(chosen, ["to", "loop", "autoplay", "speed", "readonly"], playing) };
}
