// A class's results: who scored what in each exercise.

import type { Pace } from "../../pace.js";
import { type Assignment, idOf, type Submission, type Work } from "./links.js";
import { type Marks, mark } from "./marking.js";
import { keyOf } from "./names.js";
import { type Found, linksIn, type Trouble } from "./pasted.js";
import { type Task, taskFor } from "./task.js";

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

export interface Reading {
  /** The address of this page, without a query or a hash. */
  page: string;
  /** Keeps what has been worked out, for the next reading. */
  tasks?: Map<string, Task | null>;
  /** Is told how many links have been read. */
  onLink?(count: number): void;
}

export async function readRoll(text: string, { page, tasks = new Map(), onLink }: Reading, pace: Pace): Promise<Roll> {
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

  for (const { content, ...place } of linksIn(text, page)) {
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
