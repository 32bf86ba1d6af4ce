// The steps of one lane's search as text, or as JSON Lines. docs/sharing.md defines both.

import type { AnyEntry } from "../core/index.js";
import type { Session } from "../model/session.js";
import { writeSettings } from "../model/settings.js";
import type { Messages } from "../text/en.js";
import { traceRow } from "../view/panels/trace-line.js";
import { ask, breathe, type Job } from "./job.js";

const MOST_STEPS = 100_000;
const FORMAT_VERSION = 1;
const STEPS_PER_SLICE = 1000;

/** A trace goes as far as the trace panel would, within reason. */
export const lastTracedStep = ({ scene, figure }: Session): number =>
  Math.min(MOST_STEPS, scene.horizon, figure.range.to);

async function lines(
  job: Job,
  lane: number,
  write: (entry: AnyEntry) => string,
): Promise<{ written: string[]; isWhole: boolean }> {
  const last = lastTracedStep(job.session);
  const written: string[] = [];
  while (written.length < last) {
    const count = Math.min(STEPS_PER_SLICE, last - written.length);
    const entries = await ask(job, lane, (search, budgetMs) => search.log(written.length, count, budgetMs));
    written.push(...entries.map(write));
    if (entries.at(-1)?.event.type === "finished") return { written, isWhole: true };
    job.report(written.length / last);
    await breathe(job);
  }
  return { written, isWhole: false };
}

const file = (rows: string[], type: string): Blob => new Blob([`${rows.join("\n")}\n`], { type });

const strategyIn = ({ scene }: Session, lane: number): string => (scene.lanes[lane] ?? scene.lanes[0]).strategy;

/** `cutOff` words the last line of a trace that ends before its search does. */
export async function toTextTrace(
  job: Job,
  lane: number,
  text: Messages,
  cutOff: (steps: number) => string,
): Promise<Blob> {
  const { puzzle, position, settings } = job.session.figure;
  const setUp = Object.entries({
    ...puzzle.format.write(position),
    strategy: strategyIn(job.session, lane),
    ...writeSettings(settings, ["by", "labels"], puzzle),
  });
  const heading = [puzzle.words(text).title, ...setUp.map(([name, value]) => `${name}: ${value}`), ""];
  const { written, isWhole } = await lines(job, lane, (entry) => traceRow(entry, job.session, text));
  return file([...heading, ...written, ...(isWhole ? [] : [cutOff(written.length)])], "text/plain;charset=utf-8");
}

export async function toJsonTrace(job: Job, lane: number): Promise<Blob> {
  const { puzzle, position, settings } = job.session.figure;
  const limit = settings["max-solutions"];
  const { written, isWhole } = await lines(job, lane, ({ step, depth, event }) =>
    JSON.stringify({ step, depth, ...job.session.figure.onScreen(event) }),
  );
  const header = {
    format: "backstep-trace",
    version: FORMAT_VERSION,
    kind: puzzle.name,
    ...puzzle.format.options(position),
    strategy: strategyIn(job.session, lane),
    ...writeSettings(settings, ["by"], puzzle),
    maxSolutions: limit === Infinity ? "all" : limit,
    steps: written.length,
    truncated: !isWhole,
  };
  return file([JSON.stringify(header), ...written], "application/jsonl");
}
