// A class's results: who scored what in each exercise, and which decisions were missed most.
import { isSpared } from "../../../model/blame.js";
import { type Assignment, idOf, type Submission, type Work } from "./links.js";
import { type Marks, mark, type Slip, type SlipKind } from "./marking.js";
import { keyOf } from "./names.js";
import type { Pace } from "./pace.js";
import { type Found, linksIn, type Trouble } from "./pasted.js";
import { type Posed, type Task, taskFor } from "./task.js";

export interface Row {
  work: Work;
  task: Task;
  marks: Marks;
}

export interface Group {
  assignment: Assignment;
  rows: Row[];
}

export interface Roll {
  groups: Group[];
  unread: (Omit<Found, "content"> & { trouble: Trouble })[];
  /** How many links only said again, or said less than, another of the same attempt. */
  repeats: number;
}

/** `tasks` keeps what has been worked out, for the next reading. `onLink` is told how many links have been read. */
export async function readRoll(
  text: string,
  pace: Pace,
  tasks = new Map<string, Task | null>(),
  onLink?: (count: number) => void,
): Promise<Roll> {
  const groups = new Map<string, Group>();
  let count = 0;
  const roll: Roll = { groups: [], unread: [], repeats: 0 };

  async function rowOf({ assignment, work }: Submission): Promise<Row | null> {
    const key = `${idOf(assignment)} ${assignment.likeness ? keyOf(work.name) : ""}`;
    if (!tasks.has(key)) tasks.set(key, await taskFor(assignment, work.name, pace));
    const task = tasks.get(key);
    const marks = task && (await mark(task, work.answers, pace));
    return marks ? { work, task, marks } : null;
  }

  function enter(assignment: Assignment, row: Row): void {
    const group = groups.get(idOf(assignment)) ?? { assignment, rows: [] };
    groups.set(idOf(assignment), group);
    const twin = group.rows.find(({ work }) => isSameAttempt(work, row.work));
    if (twin) roll.repeats++;
    if (!twin) group.rows.push(row);
    else if (row.work.answers.length > twin.work.answers.length) Object.assign(twin, row);
  }

  for (const { content, ...place } of linksIn(text)) {
    const row = typeof content === "object" && (await rowOf(content));
    if (row) enter(content.assignment, row);
    else roll.unread.push({ ...place, trouble: typeof content === "object" ? "damaged" : content });
    onLink?.(++count);
    await pace();
  }
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  for (const { rows } of groups.values())
    rows.sort(({ work: a }, { work: b }) => compare(keyOf(a.name), keyOf(b.name)) || a.attempt - b.attempt);
  return { ...roll, groups: [...groups.values()] };
}

/** Also if one was handed in before its end. */
const isSameAttempt = (a: Work, b: Work): boolean =>
  a.attempt === b.attempt &&
  (a.answers.startsWith(b.answers) || b.answers.startsWith(a.answers)) &&
  keyOf(a.name) === keyOf(b.name);

/** Each student's earliest: in a later one, they had seen the answers. */
export const firstAttempts = ({ rows }: Group): Row[] =>
  rows.filter(({ work }, index) => index === 0 || keyOf(work.name) !== keyOf(rows[index - 1]?.work.name ?? ""));

/** What a decision asks of the student. Different positions have these in common. */
export type Situation = "first" | "next" | "deadEnd" | "usedUp" | "jump" | "solved";

export function situationOf({ entry, finding, view }: Posed): Situation {
  if (entry.event.type === "guess") return finding ? "first" : "next";
  if (finding) return "deadEnd";
  if (view.event?.type === "backtrack" && isSpared(view)) return "jump";
  return view.event?.type === "solution" ? "solved" : "usedUp";
}

export interface Tally<Key> {
  key: Key;
  /** How often such a decision was missed, of how often it was met. */
  missed: number;
  met: number;
  /** The most common way to miss it, and one student's moment of that. */
  commonest: SlipKind;
  example: { row: Row; slip: Slip };
}

/** Those that were missed at all, the largest share first. `keyAt` is given a decision and its number. */
export function mostMissed<Key>(rows: readonly Row[], keyAt: (posed: Posed, number: number) => Key): Tally<Key>[] {
  const tallies = new Map<Key, { met: number; firstSlips: Tally<Key>["example"][] }>();
  for (const row of rows) {
    const { made, slips } = row.marks;
    const firstAt = new Map(slips.toReversed().map((slip) => [slip.decision, slip]));
    const met = Math.max(made, ...firstAt.keys());
    for (const [index, posed] of row.task.decisions.slice(0, met).entries()) {
      const key = keyAt(posed, index + 1);
      const tally = tallies.get(key) ?? { met: 0, firstSlips: [] };
      const slip = firstAt.get(index + 1);
      tallies.set(key, tally);
      tally.met++;
      if (slip) tally.firstSlips.push({ row, slip });
    }
  }
  const missed = [...tallies].flatMap(([key, { met, firstSlips }]) => {
    const kinds = [...new Set(firstSlips.map(({ slip }) => slip.kind))];
    const byKind = kinds.map((kind) => firstSlips.filter(({ slip }) => slip.kind === kind));
    const example = byKind.sort((a, b) => b.length - a.length)[0]?.[0];
    return example ? [{ key, missed: firstSlips.length, met, commonest: example.slip.kind, example }] : [];
  });
  return missed.sort((a, b) => b.missed / b.met - a.missed / a.met || b.missed - a.missed);
}
