// What a comparison's runs come to for each strategy, and the CSV of both. `backstep compare` prints the same.
import type { CsvCell } from "../../export/csv.js";
import type { Comparison, Result, Run } from "./comparison.js";

/** A capped run counts with the guesses that it had made, so with any, the mean and the largest are lower bounds. */
export interface Summary {
  strategy: string;
  capped: number;
  median: number;
  /** Whether the median would stay, however long the capped runs went on. */
  isMedianExact: boolean;
  /** To two decimals. */
  mean: number;
  largest: number;
  /** The first puzzle that took that many. */
  hardest: Result;
}

function medianOf(values: number[]): number {
  const sorted = Float64Array.from(values).sort();
  return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2;
}

const isCapped = ({ outcome }: Run): boolean => outcome === "capped";

/** The comparison must have a result. */
export function summaries({ strategies, results }: Comparison): Summary[] {
  return strategies.map((strategy, column) => {
    const runs = results.map((result) => result.runs[column] as Run);
    const guesses = runs.map((run) => run.guesses);
    const [median, largest] = [medianOf(guesses), guesses.reduce((a, b) => Math.max(a, b))];
    return {
      strategy,
      capped: runs.filter(isCapped).length,
      median,
      isMedianExact: median === medianOf(runs.map((run) => (isCapped(run) ? Infinity : run.guesses))),
      mean: Math.round((guesses.reduce((a, b) => a + b) * 100) / runs.length) / 100,
      largest,
      hardest: results[guesses.indexOf(largest)] as Result,
    };
  });
}

/** Without the characters that would move a terminal's cursor or reorder its text, as the command prints a title. */
const printable = (title: string): string =>
  title.replace(/[\t\u2028\u2029]/g, " ").replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, "\ufffd");

export function summaryRows(comparison: Comparison): CsvCell[][] {
  const { results, cap } = comparison;
  const rows = summaries(comparison).map(({ strategy, median, mean, largest, capped, isMedianExact, hardest }) => {
    const bounds = capped === 0 ? "" : isMedianExact ? "mean largest" : "median mean largest";
    return [
      strategy,
      median,
      mean,
      largest,
      results.length,
      capped,
      cap,
      bounds,
      hardest.number,
      printable(hardest.title),
    ];
  });
  const heading = "strategy,median,mean,largest,runs,capped,step cap,lower bounds,hardest puzzle,hardest title";
  return [heading.split(","), ...rows];
}

export function runRows({ strategies, results, cap }: Comparison): CsvCell[][] {
  const rows = results.flatMap(({ number, title, runs }) =>
    runs.map(({ guesses, steps, outcome }, column) => [
      number,
      printable(title),
      strategies[column] ?? "",
      guesses,
      steps,
      outcome,
      cap,
    ]),
  );
  return ["puzzle,title,strategy,guesses,steps,outcome,step cap".split(","), ...rows];
}
