// Packs a recorded run for the page: its searches, its calls, and any reason not to blame the program for how it ended.
import { Op } from "../../core/tape.js";
import type { CallTable, Result } from "../recording/job.js";
import type { Session } from "../recording/session.js";
import type { Ending, Routine } from "../recording/tracer.js";
import type { Doubt } from "../types.js";
import { type Call, Moves, movesOf } from "./moves.js";
import { stuckIn } from "./stuck.js";
import { boardlessTake, takesOf } from "./takes.js";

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
    stuckIn: stuckIn({ ending, moves, texts, search: plan.search, hasBoard }),
    output: recording?.output ?? "",
    call: plan.call || null,
    suppliedInput: recording?.didRead && !job.input ? plan.input : null,
    board: hasBoard ? (reading?.path ?? null) : null,
    variables: attempt?.probe.variables ?? [],
    isTapeCut: (recording?.cutAt ?? -1) >= 0,
    isOutputCut: recording?.isOutputCut ?? false,
  };
}
