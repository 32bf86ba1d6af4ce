// Joins the engine's verdict on each search with the way that the program ended.
import type { FindingData } from "../core/findings.js";
import type { RunDoubt, Verdict } from "../core/report.js";
import type { Place } from "./fault-step.js";
import type { Job, Result, Take } from "./recording/job.js";
import type { Doubt } from "./types.js";

export interface Ruling {
  verdict: Verdict;
  findings: FindingData[];
  doubt: Doubt | null;
}

const CHANCE = /\b(random|shuffle|randint|randrange)\b/;
const OTHER_SUDOKU = /diagonal|killer|cage|jigsaw|knight|futoshiki|latin|kenken|thermo/i;
const OTHER_QUEENS = /\b(rooks?|bishops?|knights?|amazons?|superqueens?|toroid\w*)\b/i;

const unknown = (doubt: Doubt): Ruling => ({ verdict: "unknown", findings: [], doubt });
const code = ({ source }: Job) => source.replace(/("""|''')[\s\S]*?\1|\/\*[\s\S]*?\*\/|(#|\/\/ ).*/g, "");

/** The engine's verdict on one search, less any accusation that rests on a guess. */
export function ruleOn(
  judged: { verdict: Verdict; findings: FindingData[]; doubt: RunDoubt | null },
  take: Take,
  job: Job,
): Ruling {
  const kind = judged.findings[0]?.kind;
  if (take.doubt === "no-size") return unknown(take.doubt);
  if (!kind) return judged;
  if (take.doubt) return unknown(take.doubt);
  // A Sudoku of 6 or 12 may have its boxes upright.
  const isOther =
    job.puzzle === "sudoku" ? OTHER_SUDOKU.test(code(job)) || take.size % 6 === 0 : OTHER_QUEENS.test(code(job));
  const isAboutRules = kind === "missed" || kind === "clash";
  return (isOther && isAboutRules) || (kind === "missed" && CHANCE.test(code(job)) && /break/.test(code(job)))
    ? unknown("variant")
    : judged;
}

/** Which search to show: the first that is wrong, or else the longest. */
export function pick(rulings: Ruling[], takes: Take[]): number {
  const wrong = rulings.findIndex(({ verdict }) => verdict === "wrong");
  const lengths = takes.map(({ frames }) => frames.length);
  return wrong >= 0 ? wrong : lengths.indexOf(Math.max(...lengths));
}

function together(rulings: Ruling[], shown: number, job: Job): Ruling {
  const ruling = rulings[shown] ?? unknown("no-board");
  const isUnanimous = rulings.every(({ verdict }) => verdict === ruling.verdict);
  // A Sudoku generator searches many times, and often means to stop short. Tests of a queens solver do not.
  const isDecided =
    isUnanimous ||
    (job.puzzle === "queens" && ruling.verdict === "wrong" && ruling.findings[0]?.kind !== "lost-solution");
  return isDecided || ruling.verdict === "unknown" ? ruling : unknown("several-searches");
}

/** In the search that is shown, `stepAt` finds the step at which to show an error or an endless run. */
export function conclude(
  result: Result,
  rulings: Ruling[],
  shown: number,
  job: Job,
  stepAt: (place: Place) => number,
): Ruling {
  const { ending, doubt, stuckIn } = result;
  const searched = result.board === null ? unknown(doubt ?? "no-board") : together(rulings, shown, job);
  const fault = (kind: "endless" | "error", cause: FindingData["cause"], place: Place = ending): Ruling => {
    const detail = kind === "error" ? ending.text : "";
    return {
      verdict: "wrong",
      findings: [{ kind, cause, step: stepAt(place), line: place.line, squares: [], unit: null, detail }],
      doubt: null,
    };
  };
  if (ending.kind === "done") return searched;
  // Some programs stop at their first solution by raising an error, or wait for a key once they are done.
  const isDeliberate = /\b(raise|throw)\b/.test(job.source.split("\n")[(ending.line ?? 0) - 1] ?? "");
  if (searched.verdict === "correct" && (doubt || (ending.kind === "error" && isDeliberate))) return searched;
  if (doubt) return unknown(doubt);
  if (ending.kind === "syntax") return fault("error", "syntax");
  if (ending.kind === "error") return fault("error", "throws");
  if (stuckIn) return fault("endless", stuckIn.cause, stuckIn);
  // Instrumented JavaScript runs out of stack sooner than the program itself would.
  if (ending.kind === "overflow") return job.language === "python" ? fault("error", "throws") : unknown("crashed");
  return searched.verdict === "wrong" ? searched : unknown(ending.kind === "memory" ? "memory" : "slow");
}
