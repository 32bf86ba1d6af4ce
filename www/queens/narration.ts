// Puts a step of a queens search into words.
import type { QueensView } from "../core/index.js";
import type { Messages } from "../text/en.js";

export function squareName(row: number, col: number): string {
  return `(${row},${col})`;
}

export function narrateQueens(view: QueensView, strategy: string, text: Messages): string {
  const { event, stats } = view;
  const words = text.queens;
  const frame = view.stack.at(-1);
  switch (event?.type) {
    case "choose":
      if (strategy === "plain") return words.chooseAll(event.row);
      return words.choose(event.row, event.options, strategy === "fewest");
    case "reject": {
      const [row = 0, col = 0] = event.reason.cells[0] ?? [];
      const line = event.reason.rule === "attacked" ? event.reason.line : "row";
      return words.reject(squareName(event.row, event.col), squareName(row, col), line);
    }
    case "guess": {
      const isFirst = strategy === "plain" || frame?.tried.length === 0;
      const which = strategy === "plain" ? "safe" : frame?.options.length === 1 ? "only" : isFirst ? "first" : "next";
      return words.guess(squareName(event.row, event.col), event.row, which);
    }
    case "dead-end": {
      const guess = view.path.at(-1)?.placement;
      return words.deadEnd(event.row ?? 0, guess && squareName(guess.row, guess.col));
    }
    case "backtrack":
      return words.backtrack(squareName(event.row, event.col), event.row, frame?.left ?? []);
    case "solution":
      return words.solution(stats.solutions, view.size);
    case "finished":
      if (stats.solutions > 0) return text.narration.finished(event.outcome, stats);
      return view.detail.given.length > 0 ? words.noCompletion : words.noSolution(view.size);
    default:
      return words.start(view.size);
  }
}

export function describeSquare({ board, detail, size }: QueensView, cell: number, text: Messages): string {
  const [row, col] = [Math.floor(cell / size), cell % size];
  if (!board[cell]) return text.queens.square(row, col, detail.free[cell] ? "free" : "attacked");
  const isGiven = detail.given.some((given) => given[0] === row && given[1] === col);
  return text.queens.square(row, col, isGiven ? "given" : "guess");
}

/** The list of queens that all calls share; of a long one only the end, which is where it changes. */
export function sharedList({ detail, path }: QueensView): string {
  const queens = [...detail.given, ...path.map(({ placement }) => [placement.row, placement.col] as const)];
  const names = queens.map(([row, col]) => squareName(row, col));
  return `[${(names.length > 6 ? ["…", ...names.slice(-5)] : names).join(" ")}]`;
}
