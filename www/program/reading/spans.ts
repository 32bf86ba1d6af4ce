// Cuts a run's moves into its searches, and gathers the evidence for the size of each one's board.
import { Op } from "../../core/tape.js";
import type { Session } from "../recording/session.js";
import type { State, Value } from "../recording/tracer.js";
import type { Reading } from "./choose.js";
import { type Fit, fitQueens, fitSudoku, SURE_NAME } from "./fit.js";
import type { Moves, Root } from "./moves.js";
import { rowsOf, without } from "./pieces.js";
import { queensShapes } from "./shapes.js";
import { flatten, lastField } from "./state.js";

const MOST_ROOTS = 200;

/** The moves from `from` up to `to`, of which `roots` are the search. */
export interface Span {
  from: number;
  to: number;
  roots: Root[];
}

/** A driver that loops over the first row makes several root calls of one search. */
export function spansOf(moves: Moves, isQueens: boolean, texts: string[], path: string): Span[] {
  /** What sets one board apart from another of a different size. */
  const sizes = ({ state }: Root) => {
    const variables = [...flatten(JSON.parse(texts[state] ?? "{}"))];
    const isSize = (name: string, value: Value) => typeof value === "number" && SURE_NAME.test(lastField(name));
    return variables
      .map(([name, value]) => (name === path && Array.isArray(value) ? value.length : isSize(name, value) ? value : ""))
      .join("");
  };
  const groups: Root[][] = [];
  for (const root of moves.roots.slice(0, MOST_ROOTS)) {
    const last = groups.at(-1)?.at(-1);
    const isAgain = isQueens && last?.caller === root.caller && last.line === root.line && sizes(last) === sizes(root);
    const first = (of: Root) => moves.pieces[moves.ops.indexOf(Op.place, of.start)];
    if (last && isAgain && (root.pieces.join() !== last.pieces.join() || first(root) !== first(last)))
      groups.at(-1)?.push(root);
    else groups.push([root]);
  }
  return groups.map((roots, index) => ({
    roots,
    from: groups[index - 1]?.at(-1)?.end ?? 0,
    to: groups[index + 1]?.[0]?.start ?? moves.ops.length,
  }));
}

export function fitOf(
  session: Session,
  reading: Reading,
  moves: Moves,
  { roots }: Span,
  state: State,
  isFirst: boolean,
): Fit | null {
  const { job, attempt, recording, plan } = session;
  const given = roots.flatMap((root) => root.pieces);
  const placed = new Set(
    roots.length > 1
      ? without(
          given,
          given.filter((each) => roots.every((root) => root.pieces.includes(each))),
        )
      : [],
  );
  for (const { start, end } of roots) {
    for (let at = start; at < end && at < moves.ops.length; at++)
      if (moves.ops[at] === Op.place) placed.add(moves.pieces[at] ?? 0);
  }
  const variables = flatten(state);
  const value = variables.get(reading.path) ?? null;
  if (job.puzzle === "sudoku") return fitSudoku(reading.shape, [...placed, ...given], rowsOf(value)?.length ?? 0);

  // A later search may be on a board of another size than the one that was probed.
  const isFixed = reading.shape.side !== null || (reading.shape.kind === "prefix" && !reading.shape.isExplicit);
  const now = isFixed
    ? queensShapes([value]).find(
        ({ kind }) => kind === reading.shape.kind || (kind === "vector" && reading.shape.start !== undefined),
      )
    : null;
  const shape = {
    ...reading.shape,
    side: isFirst && reading.shape.side !== null ? reading.shape.side : (now?.side ?? null),
  };
  const isConstant = (path: string) =>
    attempt?.probe.constants.has(path) || (moves.roots.length > roots.length && (variables.get(path) as number) > 0);
  const constants = [...variables].filter(
    (entry): entry is [string, number] => typeof entry[1] === "number" && !!isConstant(entry[0]),
  );
  // What was supplied may not be the size at all: the program may read "press Enter", or have a size of its own.
  const isPassed = job.call === undefined && new RegExp(`[( ]${job.n}[,)]`).test(plan.call);
  const isRead = (!job.input && recording?.didRead) || plan.argv.length > 0;
  const isSupplied = isPassed || (isRead && constants.some(([, value]) => value === job.n));
  const literals = [...job.source.matchAll(/(?:[=<>]=?|range\() *(\d+)\b/g)].map(([, digits]) => Number(digits));
  const evidence = {
    constants: new Map(constants),
    supplied: isSupplied ? job.n : null,
    stated: job.isSizeStated ? job.n : undefined,
    literals,
  };
  return fitQueens(shape, [...placed], given, evidence);
}
