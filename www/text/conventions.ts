// The author's conventions: what a figure calls its rows and columns, which way its search goes, and what its board shows.
//
// A search always goes by row. With `by="column"` it runs on the mirrored position, `figure.spec.position`, and is mirrored
// back on its way out: by the names below, by `Squares`, and by `Figure.onScreen` for scripts. So views, events, annotations
// and names all take the search's rows and columns. Only a square that a person wrote or pointed at needs `turned` first.
import type { Square } from "../core/index.js";

export const LABELS = ["0", "1", "chess", "none"] as const;
export const AXES = ["row", "column"] as const;
export const MARKS = ["attacked", "options", "candidates", "legend"] as const;

export type Axis = (typeof AXES)[number];

export interface Conventions {
  /** Null for the puzzle's own. `none` leaves the board bare, and the text with the puzzle's own. */
  labels: (typeof LABELS)[number] | null;
  by: Axis;
  marks: readonly (typeof MARKS)[number][];
  /** The board's side, from which chess counts its rows down. */
  size: number;
}

export const USUAL: Conventions = { labels: null, by: "row", marks: MARKS, size: 0 };

/** Words in a language carry their figure's conventions, so any `text` is one of these. */
export interface Voice {
  conventions: Conventions;
}

export const FILES = "abcdefghijklmnopqrstuvwxyz";

/** A square of the search as on screen, or the other way round. */
export const turned = ([row, col]: Readonly<Square>, { by }: Pick<Conventions, "by">): Square =>
  by === "row" ? [row, col] : [col, row];

/** The same, for an index in reading order. */
export const turnedCell = (cell: number, { by, size }: Pick<Conventions, "by" | "size">): number =>
  by === "row" ? cell : (cell % size) * size + Math.floor(cell / size);

/**
 * The one way to name a place. Get it from the puzzle's `names.ts`, and hand a message the finished strings:
 *
 *     const names = queensNames(text);    // or sudokuNames(text), which adds `placement` and `unit`
 *     names.square(event.row, event.col)  // "(2,1)", "(3,2)" or "b6"; in Sudoku "r3c2", "r2c1" or "b7"
 *     names.row(event.row)                // the bare label: "2", "3" or "6"; by column, that of the column it is on screen
 *     event.options.map(names.col)
 *
 * A queens message takes the nouns "row" and "column" from its table's parameters, as by column they change places.
 * Outside a puzzle's folder, use `puzzle.notation`: `guess(placement, text)`, `slot(slot, text)`, `option(option, text)`
 * and `names(text)`.
 */
export interface Names {
  square(row: number, col: number): string;
  row(row: number): string;
  col(col: number): string;
  /** What numbered things count from. */
  first: number;
  /** A board with more columns than there are letters counts from 1 instead. */
  isChess: boolean;
}

/** `usualFirst` and `pair` are the puzzle's own way to count, and to join a row's number with a column's. */
export function namesOf({ conventions }: Voice, usualFirst: number, pair: (row: string, col: string) => string): Names {
  const { labels, by, size } = conventions;
  const isChess = labels === "chess" && size <= FILES.length;
  const first = labels === "0" ? 0 : labels === "1" || labels === "chess" ? 1 : usualFirst;
  const down = (row: number) => String(isChess ? size - row : first + row);
  const across = (col: number) => (isChess ? FILES.charAt(col) : String(first + col));
  return {
    first,
    isChess,
    row: by === "row" ? down : across,
    col: by === "row" ? across : down,
    square(...square) {
      const [row, col] = turned(square, conventions);
      return isChess ? across(col) + down(row) : pair(down(row), across(col));
    },
  };
}
