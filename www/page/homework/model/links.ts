// What a teacher sets and what a student hands in, as links. docs/teaching.md has the forms.
import type { Markup } from "../../../export/html.js";
import type { Attributes } from "../../../model/puzzle.js";
import { parseLink, writeLink } from "../../link.js";
import { digest } from "./hash.js";
import { tidy } from "./names.js";
import { seal, unseal } from "./sealing.js";

const VERSION = 1;

export const MOST_DECISIONS = 200;
/** A phone gets this far in a few seconds. */
export const LATEST_START = 10_000_000;
export const MOST_LEAD = 100;

/** What every student's own position has in common, besides the number of decisions. */
export interface Likeness {
  /** About how many of the decisions are backtracks. */
  backtracks: number;
  /** Whether the last decision ends the search. */
  ends: boolean;
  /** At most how many decisions the search has made before the first. */
  lead: number;
}

export interface Assignment {
  /** The position, the search and the conventions. */
  figure: Markup;
  /** The exercise is about so many decisions after this step. */
  from: number;
  decisions: number;
  title: string;
  /** Null if all students get the figure's own position. */
  likeness: Likeness | null;
}

/** One attempt by one student. */
export interface Work {
  name: string;
  /** Counts from 1. */
  attempt: number;
  answers: string;
}

export interface Submission {
  assignment: Assignment;
  work: Work;
}

export type LinkFault = "damaged" | "newer";

export const isCount = (value: unknown, least: number, most: number): value is number =>
  Number.isInteger(value) && (value as number) >= least && (value as number) <= most;

function listOf({ figure, from, decisions, title, likeness }: Assignment): unknown[] {
  const common = likeness ? [likeness.backtracks, Number(likeness.ends), likeness.lead] : [];
  return [writeLink(figure).slice(1), from, decisions, title, ...common];
}

function assignmentOf([link, from, decisions, title, backtracks, ends, lead]: unknown[]): Assignment | null {
  if (typeof link !== "string" || typeof title !== "string") return null;
  if (!isCount(from, 0, LATEST_START) || !isCount(decisions, 1, MOST_DECISIONS)) return null;
  const set = { figure: parseLink(link), from, decisions, title: tidy(title) };
  if (backtracks === undefined) return { ...set, likeness: null };
  const isLikeness = isCount(backtracks, 0, decisions) && isCount(ends, 0, 1) && isCount(lead, 0, MOST_LEAD);
  return isLikeness ? { ...set, likeness: { backtracks, ends: ends === 1, lead } } : null;
}

/** Null unless the value has the shape of one. Its answers may still not fit. */
export function workOf(value: unknown): Work | null {
  const { name, attempt, answers } = Object(value);
  const isWork = typeof name === "string" && isCount(attempt, 1, 9999) && typeof answers === "string";
  return isWork ? { name: tidy(name), attempt, answers } : null;
}

/** Tells exercises apart, in storage and in a class's table. */
export const idOf = (assignment: Assignment): string => digest(JSON.stringify(listOf(assignment)));

export const exerciseLink = (assignment: Assignment): string => `#exercise?v=${VERSION}&e=${seal(listOf(assignment))}`;

/** The name comes first, so that a link that is cut short still says whose it was. */
export const resultLink = ({ assignment, work }: Submission): string =>
  `#result?v=${VERSION}&r=${seal([work.name, work.attempt, work.answers, ...listOf(assignment)])}`;

function read<T>(version: string | undefined, sealed: string, make: (values: unknown[]) => T | null): T | LinkFault {
  if (Number(version) > VERSION) return "newer";
  // A wrapped line that is pasted into the address bar leaves a space.
  const values = Number(version) === VERSION && unseal(sealed.replace(/\s/g, ""));
  return (values && make(values)) || "damaged";
}

export const readExercise = ({ v, e = "" }: Partial<Attributes>): Assignment | LinkFault => read(v, e, assignmentOf);

export function readResult({ v, r = "" }: Partial<Attributes>): Submission | LinkFault {
  return read(v, r, ([name, attempt, answers, ...rest]) => {
    const [work, assignment] = [workOf({ name, attempt, answers }), assignmentOf(rest)];
    return work && assignment && { assignment, work };
  });
}
