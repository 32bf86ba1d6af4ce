// Packs a recorded run for the page: its searches, its calls, and any reason not to blame the program for how it ended.
import { Op } from "../../core/tape.js";
import type { CallTable, Result, Stuck } from "../recording/job.js";
import type { Session } from "../recording/session.js";
import type { Ending, Routine } from "../recording/tracer.js";
import type { Doubt } from "../types.js";
import { type Call, Moves, movesOf } from "./moves.js";
import { boardlessTake, takesOf } from "./takes.js";

/** Python's own limit is 1,000 calls, and no search that gets anywhere goes this deep on one board. */
const STUCK_CALLS = 300;
const PYTHON_2 = /^[ \t]*(.*:)?[ \t]*print[ \t]+[^\s(=]|\bxrange\b|\braw_input\b/m;

function tableOf(calls: Call[], texts: string[], routines: Routine[]): CallTable {
  const parts: string[] = [];
  let length = 0;
  const endOf = (text: number) => {
    parts.push(texts[text] ?? "");
    length += texts[text]?.length ?? 0;
    return length;
  };
  const fields = calls.flatMap(({ caller, routine, line, args, value }) => [
    caller,
    routine,
    line,
    endOf(args),
    endOf(value),
  ]);
  return {
    fields: Int32Array.from(fields),
    text: parts.join(""),
    routines: routines.map(({ name, params }) => ({ name, params })),
  };
}

/**
 * The call that recurs for ever, if the last of the open calls only repeat earlier ones: a board that they had,
 * or without one, their arguments. Where the stack ran out says nothing: that is chance, and often in a helper.
 */
function endlessRecursion(moves: Moves, texts: string[], hasBoard: boolean): Stuck | null {
  const open: { state: string; line: number; index: number }[] = [];
  let board = 0;
  moves.ops.forEach((op, at) => {
    if (op === Op.place || op === Op.remove) board ^= Math.imul(moves.pieces[at] ?? 0, 0x9e3779b1) >>> 3;
    const index = moves.frames[at] ?? 0;
    const call = moves.calls[index];
    const args = hasBoard ? "" : texts[call?.args ?? 0];
    if (op === Op.call || op === Op.driver) open.push({ state: `${board} ${args}`, line: call?.line ?? 0, index });
    if (op > Op.call && op !== Op.driver) open.pop();
  });
  const last = open.slice(-STUCK_CALLS);
  if (open.length < STUCK_CALLS || new Set(last.map(({ state }) => state)).size >= STUCK_CALLS / 2) return null;
  // The later half may end in helpers. A cycle of several calls is named by its first line.
  const cycle = last.slice(0, STUCK_CALLS / 2);
  const named = cycle.reduce((first, each) => (each.line < first.line ? each : first));
  const [, repeat = named] = open.filter(({ state, line }) => state === named.state && line === named.line);
  return { cause: "recursion", line: named.line, call: repeat.index };
}

function endlessLoop({ kind, line, loop }: Ending, hasBoard: boolean): Stuck | null {
  const isProved = kind === "repeats" || (loop && (loop.isClosed || hasBoard));
  return isProved ? { cause: "loop", line: loop?.line ?? line } : null;
}

function excuse({ job, attempt, recording, plan }: Session, ending: Ending, hasSearched: boolean): Doubt | null {
  if (ending.kind === "unavailable" || ending.kind === "needs-input") return ending.kind;
  if (ending.kind === "done") return null;
  const isFault = ending.kind === "syntax" || ending.kind === "error";
  const isOldPrint = ending.kind !== "syntax" || /print|exec/.test(ending.text);
  if (isFault && isOldPrint && job.language === "python" && PYTHON_2.test(job.source)) return "python-2";
  if (attempt?.call && (!attempt.call.isSure || (isFault && ending.line === null))) return "guessed-call";
  const hasRead = recording?.didRead || plan.argv.length > 0 || /\b(argv|stdin|argparse)\b/.test(job.source);
  const isSizeRead =
    job.input || job.puzzle === "sudoku" || [...(attempt?.probe.constants.values() ?? [])].includes(job.n);
  const isInputMisfit = !(hasSearched && isSizeRead) && /ValueError|IndexError|TypeError|SyntaxError/.test(ending.text);
  return ending.kind === "error" && hasRead && isInputMisfit ? "needs-input" : null;
}

export function resultOf(session: Session): Result {
  const { job, survey, attempt, reading, recording, plan } = session;
  const ending = recording?.ending ?? survey.failure ?? { kind: "done", line: null, text: "" };
  const moves = recording ? movesOf(recording, plan.search, reading) : new Moves();
  if (!recording && ending.line) moves.add(Op.line, 0, ending.line, -1, 0);
  const takes = recording && reading ? takesOf(session, recording, reading, moves).filter((take) => take !== null) : [];
  const isUncalled = moves.roots.length === 0 && ending.kind === "done";
  const missing = !session.isRecursive ? "no-recursion" : isUncalled ? "not-called" : reading ? "no-size" : "no-board";
  const isGuessed = attempt?.call && !attempt.call.isSure;
  const texts = recording?.texts ?? [];
  const hasBoard = takes.length > 0;
  return {
    takes: hasBoard
      ? takes.map((take) => ({ ...take, doubt: isGuessed ? "guessed-call" : take.doubt }))
      : [boardlessTake(moves)],
    calls: tableOf(moves.calls, texts, survey.routines),
    ending,
    doubt: excuse(session, ending, moves.roots.length > 0) ?? (hasBoard || ending.kind !== "done" ? null : missing),
    stuckIn:
      ending.kind === "done" ? null : (endlessRecursion(moves, texts, hasBoard) ?? endlessLoop(ending, hasBoard)),
    output: recording?.output ?? "",
    call: plan.call || null,
    suppliedInput: recording?.didRead && !job.input ? plan.input : null,
    board: hasBoard ? (reading?.path ?? null) : null,
    variables: attempt?.probe.variables ?? [],
    isTapeCut: (recording?.cutAt ?? -1) >= 0,
    isOutputCut: recording?.isOutputCut ?? false,
  };
}
