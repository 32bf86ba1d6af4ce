// How a queens program spells the search's rows and columns under a figure's conventions.
// A square is always the pair `row, col`, as on screen; what changes by column is which of the two a call fills.
import type { Task } from "../../model/listing.js";
import { turned } from "../../text/conventions.js";
import { queensNames } from "./names.js";
import { queensOf } from "./notation.js";

/** The rows, or the columns, as a program has them. */
export interface Term {
  /** The variable: `row` or `col`; and that of another queen: `r` or `c`. */
  name: string;
  short: string;
  /** All its values, in the search's order, in Python and in JavaScript. */
  range: string;
  list: string;
  /** What goes between the brackets of JavaScript's `for`. */
  loop: string;
  /** The value that stands for a row or column of the search. */
  literal(index: number): string;
  /** Whether the values are letters, which cannot be subtracted as they are. */
  isLettered: boolean;
}

export interface Terms {
  /** What a call fills, and what it loops over: the search's `row` and `col`. */
  slot: Term;
  option: Term;
  first: number;
  isChess: boolean;
  /** Each given queen, as `4, 1`. */
  given: string[];
}

export function termsOf(task: Task): Terms {
  const { position, conventions } = task;
  const { first, isChess, row, col } = queensNames({ conventions: { ...conventions, by: "row" } });
  const term = (name: string, label: (index: number) => string, inChess: string): Term => {
    const isLettered = isChess && name === "col";
    return {
      name,
      short: name.charAt(0),
      range: isChess ? inChess : first ? "range(1, N + 1)" : "range(N)",
      list: isChess ? inChess : "INDICES",
      loop: isChess
        ? `const ${name} of ${inChess}`
        : `let ${name} = ${first}; ${name} ${first ? "<=" : "<"} N; ${name}++`,
      literal: (index) => (isLettered ? `"${label(index)}"` : label(index)),
      isLettered,
    };
  };
  const [rows, cols] = [term("row", row, "RANKS"), term("col", col, "FILES")];
  const [slot, option] = conventions.by === "row" ? [rows, cols] : [cols, rows];
  const given = queensOf(position)
    .map((square) => turned(square, conventions))
    .map(([down, across]) => `${rows.literal(down)}, ${cols.literal(across)}`);
  return { slot, option, first, isChess, given };
}
