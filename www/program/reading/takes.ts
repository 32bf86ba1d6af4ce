// Writes each search of a run as a tape for the engine: its moves, then its outcome.
import { Fact, Note, Op } from "../../core/tape.js";
import type { Take } from "../recording/job.js";
import type { Session } from "../recording/session.js";
import type { Recording, State, Value } from "../recording/tracer.js";
import type { Reading } from "./choose.js";
import type { Moves, Root } from "./moves.js";
import { outcomeOf } from "./outcome.js";
import { colOf, digitOf, type Piece, piece, rowOf, without } from "./pieces.js";
import { fitOf, type Span, spansOf } from "./spans.js";
import { lastField } from "./state.js";

const MOST_SEARCHES = 12;
/** A line of output that is a row of a board, or an emptied list. */
const BOARD_LINE = /\[\s*\]|(?:(?:\d+|[.Qq_*#xX-]|None|null|False|false)[\s,'"|]*){4}/;

class TapeWriter {
  readonly words: number[] = [];
  readonly frames: number[] = [];
  readonly printed: number[] = [];

  constructor(private readonly moves: Moves) {}

  note(kind: number, operand: number, line = 0): void {
    this.words.push(kind + 16 * operand, line);
  }

  move(at: number, op: number, operand: number, line = this.moves.lines[at]): void {
    this.note(op, operand, line);
    this.frames.push(this.moves.frames[at] ?? -1);
    this.printed.push(this.moves.printed[at] ?? 0);
  }

  take(size: number, output: string, doubt: Take["doubt"]): Take {
    const [tape, frames, printed] = [
      Uint32Array.from(this.words),
      Int32Array.from(this.frames),
      Uint32Array.from(this.printed),
    ];
    return { size, tape, frames, printed, output, doubt };
  }
}

/** The calls and lines alone. */
export function boardlessTake(moves: Moves): Take {
  const writer = new TapeWriter(moves);
  moves.ops.forEach((op, at) => {
    writer.move(at, op === Op.place || op === Op.remove ? Op.line : op, 0);
  });
  return writer.take(0, "", null);
}

/** A vector does not say which way it runs, but the name of the search's parameter may. */
function isByColumn({ survey, plan }: Session, { shape }: Reading): boolean {
  const params = plan.search.flatMap((index) => survey.routines[index]?.params ?? []);
  const has = (name: RegExp) => params.some((param) => name.test(param));
  return (
    shape.kind !== "grid" &&
    shape.kind !== "pairs" &&
    !shape.isExplicit &&
    has(/^(cur\w*)?col(umn)?$/i) &&
    !has(/^(r|\w*row|k|i|depth|level|index)$/i)
  );
}

function takeOf(session: Session, recording: Recording, reading: Reading, moves: Moves, span: Span): Take | null {
  const { job, attempt, survey } = session;
  const json = <T>(text: number | undefined): T | undefined =>
    text === undefined || text < 0 ? undefined : JSON.parse(recording.texts[text] ?? "");
  const [first, last] = [span.roots[0], span.roots.at(-1)] as [Root, Root];
  const before = json<State>(first.state) ?? {};
  const fit = fitOf(session, reading, moves, span, before, span.from === 0);
  if (!fit) return null;
  const { size } = fit;
  const isTurned = isByColumn(session, reading);
  const operand = (of: Piece) =>
    32 * (isTurned ? colOf(of) * size + rowOf(of) : rowOf(of) * size + colOf(of)) + digitOf(of);
  const isOnBoard = (of: Piece) =>
    [rowOf(of) - fit.firstRow, colOf(of) - fit.firstCol].every((line) => line >= 0 && line < size);
  const shifted = (of: Piece) => operand(of - piece(fit.firstRow, fit.firstCol, 0));

  const writer = new TapeWriter(moves);
  const given = first.pieces.filter((each) => span.roots.every((root) => root.pieces.includes(each)));
  const onBoard = new Set(given);
  const change = (at: number, op: number, of: Piece, line?: number) => {
    if (op === Op.place) onBoard.add(of);
    else onBoard.delete(of);
    writer.move(at, isOnBoard(of) ? op : Op.line, isOnBoard(of) ? shifted(of) : 0, line);
  };
  const starts = new Map(span.roots.map((root) => [root.start, root]));
  for (let at = span.from; at < span.to; at++) {
    const [op = 0, of = 0, root] = [moves.ops[at], moves.pieces[at], starts.get(at)];
    for (const each of root ? without([...onBoard], root.pieces).reverse() : [])
      change(at - 1, Op.remove, each, root?.line);
    for (const each of root ? without(root.pieces, [...onBoard]) : []) change(at - 1, Op.place, each, root?.line);
    if (op === Op.place || op === Op.remove) change(at, op, of);
    else writer.move(at, op, of);
  }

  const isLast = span.to === moves.ops.length;
  const printedAt = (at: number) =>
    at >= moves.ops.length && isLast ? recording.output.length : (moves.printed[at] ?? 0);
  const output = recording.output.slice(printedAt(first.start), printedAt(span.to));
  const isShown = BOARD_LINE.test(recording.output.slice(printedAt(last.end - 1), printedAt(span.to)));
  const states = moves.states.filter(({ at }) => at >= Math.min(first.end - 1, span.to) && at <= span.to);
  const after = states.map(({ text }) => json<State>(text) ?? {});
  // The count of a search in several parts is their sum, and no part's own.
  const parts =
    span.roots.length > 1 ? after.slice(0, span.roots.length).filter((state) => typeof state.return === "number") : [];
  const sum = parts.reduce((total, state) => total + Number(state.return), 0);
  for (const state of parts) state.return = sum;
  const board = json<Value>(last.lastValue);
  const outcome = outcomeOf({ puzzle: job.puzzle, size, before, after, board, output });

  for (const each of given.filter(isOnBoard)) writer.note(Note.given, shifted(each));
  for (const { pieces, isListed } of outcome.answers) {
    writer.note(Note.answer, Number(isListed));
    for (const each of pieces) writer.note(Note.piece, operand(each));
  }
  const expects = attempt?.call?.expects;
  const result = after.findLast((state) => "return" in state)?.return;
  const isListOfBoards =
    Array.isArray(result) &&
    result.every((each) => Array.isArray(each) && typeof each[0] === "string" && each[0].length === size);
  // Where the boards themselves are asked for, having the right number of them is no answer.
  for (const count of isListOfBoards && expects === "all" ? [] : outcome.counts) {
    if (Number.isInteger(count) && count >= 0 && count < 2 ** 32) writer.note(Note.count, 0, count);
  }
  const facts = {
    ended: recording.ending.kind === "done" || !isLast,
    cut: recording.cutAt >= 0 && isLast && last.end === Infinity,
    wantsAll: expects === "all" && (isListOfBoards || typeof result === "number"),
    mayHaveKept: outcome.mayHaveKept,
    isResultKnown:
      expects === "board" ||
      (expects === "all" && (isListOfBoards || typeof result === "number")) ||
      (outcome.returnsCount && !outcome.mayHaveKept),
  };
  writer.note(
    Note.facts,
    Object.entries(facts).reduce((sum, [name, isSo]) => sum + (isSo ? Fact[name as keyof typeof Fact] : 0), 0),
  );
  const { liveList } = outcome;
  if (liveList && (isShown || (liveList.isReturned && attempt?.call))) {
    const stores = survey.writes.filter(({ kind, name }) => kind === "append" && name !== lastField(reading.path));
    const named = stores.filter(({ name }) => name === liveList.name);
    const lines = new Set((named.length ? named : stores).map(({ line }) => line));
    const isStore = (_: number, index: number) =>
      index >= first.start - span.from && lines.has(writer.words[2 * index + 1] ?? 0);
    writer.note(Note.storedLive, 0, Math.max(0, writer.frames.findIndex(isStore)));
  }
  return writer.take(size, output, !fit.isSure ? "no-size" : reading.shape.hasObstacles ? "variant" : null);
}

/** Null for a search whose pieces fit no board. */
export function takesOf(session: Session, recording: Recording, reading: Reading, moves: Moves): (Take | null)[] {
  const spans = spansOf(moves, session.job.puzzle === "queens", recording.texts, reading.path).slice(0, MOST_SEARCHES);
  return spans.map((span) => takeOf(session, recording, reading, moves, span));
}
