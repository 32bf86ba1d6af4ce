// `checkProgram`: runs a learner's program in a worker, has the engine judge it, and opens its replay.
import * as wasm from "#engine/backstep.js";
import { budget, object, oneOf, text, within, wrongType } from "../core/arguments.js";
import { engine } from "../core/engine.js";
import { BackstepError } from "../core/error.js";
import { MAX_N } from "../core/queens/given.js";
import { replayOf, verdictOf } from "../core/run.js";
import { readSudoku, sudokuEngine } from "../core/sudoku/search.js";
import { detect } from "./detect.js";
import { faultStep } from "./fault-step.js";
import { withFrames } from "./frames.js";
import { LIMITS } from "./limits.js";
import { en } from "./messages/en.js";
import { describeFinding, describeReason } from "./messages/index.js";
import type { Job, Result } from "./recording/job.js";
import { browserHost } from "./sandbox/browser.js";
import { nodeHost } from "./sandbox/node.js";
import { Runner } from "./sandbox/runner.js";
import type { Doubt, ProgramOptions, ProgramReport } from "./types.js";
import { conclude, pick, ruleOn } from "./verdict.js";

const DEFAULT_N = 4;
/** The puzzle of Wikipedia's article on Sudoku, which most tutorials use. */
const DEFAULT_CLUES = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const STEPS_IN_A_SLICE = 50_000;

const runner = new Runner(
  "document" in globalThis && !("process" in globalThis && "Buffer" in globalThis)
    ? browserHost(
        WORKER_SCRIPT,
        (document.currentScript as HTMLScriptElement | null)?.src || import.meta.url || document.baseURI,
      )
    : nodeHost(WORKER_SCRIPT, import.meta.url),
);

function limited(name: string, value: unknown, most: number): string {
  const { length } = text(name, value);
  if (length > most) throw new BackstepError("too-large", `${name} can have at most ${most} characters; got ${length}`);
  return (value as string).replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");
}

/** What a web page or a word processor does to code: spaces that do not break, and a margin on every line. */
function tidy(source: string): string {
  const spaced = source.replace(/[\u00a0\u2007\u202f]/g, " ").replaceAll("\u200b", "");
  const margins = spaced.match(/^[ \t]*(?=[^\s#])/gm) ?? [];
  const margin = margins.reduce((least, each) => (each.length < least.length ? each : least), margins[0] ?? "");
  return margin ? spaced.replace(new RegExp(`^${margin}`, "gm"), "") : spaced;
}

function lineOf(clues: string): string {
  const position = readSudoku(text("clues", clues));
  sudokuEngine.open(position, "plain", 1).free();
  return position.cells.map((digit) => ".123456789ABCDEFG"[digit]).join("");
}

function jobOf(options: ProgramOptions): Job {
  const source = tidy(limited("source", object("options", options).source, LIMITS.sourceChars));
  const detected = detect(source);
  const { language = detected.language, puzzle = detected.puzzle, n, clues, signal, onProgress } = options;
  oneOf("language", language, ["python", "javascript"]);
  oneOf("puzzle", puzzle, ["queens", "sudoku"]);
  if (signal !== undefined && typeof signal?.addEventListener !== "function")
    throw wrongType("signal", "signal", signal);
  if (onProgress !== undefined && typeof onProgress !== "function")
    throw wrongType("onProgress", "function", onProgress);
  const optional = (name: "input" | "call" | "board") =>
    options[name] === undefined ? undefined : limited(name, options[name], LIMITS.inputChars);
  return {
    source,
    language,
    puzzle,
    n: n === undefined || puzzle !== "queens" ? DEFAULT_N : within("n", n, 1, MAX_N),
    isSizeStated: n !== undefined,
    clues: clues === undefined || puzzle !== "sudoku" ? DEFAULT_CLUES : lineOf(clues),
    input: optional("input"),
    call: optional("call")?.trim() || undefined,
    board: optional("board")?.trim() || undefined,
    budgetMs: Math.min(budget(options.budgetMs ?? LIMITS.budgetMs), 2 ** 30),
  };
}

const reasonOf = (doubt: Doubt, detail: string) => ({ doubt, detail, message: describeReason({ doubt, detail }) });

async function reportOf(result: Result, job: Job, signal: ProgramOptions["signal"]): Promise<ProgramReport> {
  const { takes, calls, output, ending, doubt: _doubt, stuckIn: _stuckIn, ...rest } = result;
  const isQueens = job.puzzle === "queens";
  const runs: wasm.Run[] = [];
  /** Ends the page's task, so that no task is long. */
  const pause = async () => {
    await new Promise((resume) => setTimeout(resume));
    if (signal?.aborted) throw signal.reason;
  };
  try {
    for (const take of takes) {
      await pause();
      const size = take.size || (isQueens ? job.n : Math.sqrt(job.clues.length));
      runs.push(engine(() => wasm.Run.ofTape(take.tape, take.output, isQueens, size)));
    }
    const rulings = takes.map((take, index) => ruleOn(verdictOf(runs[index] as wasm.Run, en), take, job));
    const shown = ending.kind === "done" ? pick(rulings, takes) : takes.length - 1;
    const [take, run] = [takes[shown], runs[shown]];
    if (!take || !run) throw new Error("The worker sent no search.");
    do await pause();
    while (!run.record(STEPS_IN_A_SLICE));

    const moves = run.moves();
    const { verdict, findings, doubt } = conclude(result, rulings, shown, job, (at) => faultStep(take, moves, at));
    runs.splice(shown, 1);
    const replay = replayOf(run, withFrames(take, moves, calls, output));
    return {
      verdict,
      findings: findings.map((finding) => ({ ...finding, message: describeFinding(finding) })),
      output,
      search: result.board === null ? null : replay,
      replay,
      reason: doubt && reasonOf(doubt, ending.text),
      language: job.language,
      puzzle: job.puzzle,
      ...rest,
    };
  } finally {
    for (const run of runs) run.free();
  }
}

/** In a browser the program runs in a sandbox. In Node it runs with the caller's rights. */
export async function checkProgram(options: ProgramOptions): Promise<ProgramReport> {
  const job = jobOf(options);
  const { signal, pythonUrl, onProgress = () => {} } = options;
  const result = await runner.run(job, { signal, onProgress, pythonUrl });
  if ("takes" in result) {
    onProgress({ stage: "judging", fraction: null });
    return reportOf(result, job, signal);
  }
  return {
    verdict: "unknown",
    findings: [],
    output: "",
    search: null,
    replay: null,
    reason: reasonOf(result.doubt, result.detail),
    language: job.language,
    puzzle: job.puzzle,
    call: job.call ?? null,
    suppliedInput: null,
    board: null,
    variables: [],
    isTapeCut: false,
    isOutputCut: false,
  };
}
