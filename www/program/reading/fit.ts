// Works out a board's size, and whether the program counts its rows and columns from 0 or from 1.
import { colOf, type Piece, rowOf } from "./pieces.js";
import type { Shape } from "./shapes.js";
import { lastField } from "./state.js";

export interface Fit {
  size: number;
  firstRow: number;
  firstCol: number;
  /** False if the size is only the extent of what was placed. */
  isSure: boolean;
}

export interface SizeEvidence {
  /** The whole numbers that the search can see and never changes, by path. */
  constants: Map<string, number>;
  /** The size in a call or an input that Backstep supplied. */
  supplied: number | null;
  /** The size that the user states. The program's own driver may differ. */
  stated: number | undefined;
  /** The numbers that the program's text compares with. */
  literals: number[];
}

const SIZE_NAME =
  /^_*(n|num|no|nb|dim\w*|\w*size|\w*_n|n_?\w*queens?|\w*queens?(_?(count|num\w*))?|side|width|order)$/i;
export const SURE_NAME = /^_*(n|(board_?)?size|n_?queens)$/i;
const LARGEST = 64;

export function fitSudoku(shape: Shape, placed: Piece[], rows: number): Fit {
  const size = shape.side ?? 9;
  const first = Number(rows > size && !placed.some((each) => rowOf(each) === 0));
  return { size, firstRow: first, firstCol: first, isSure: true };
}

/** `placed` are all the pieces that the search placed. Null if they fit no board. */
export function fitQueens(shape: Shape, placed: Piece[], given: Piece[], evidence: SizeEvidence): Fit | null {
  const [rows, cols] = [placed.map(rowOf), placed.map(colOf)];
  const [lowRow, highRow, lowCol, highCol] = [rows, cols].flatMap((all) => [
    Math.min(1, ...all),
    Math.max(0, ...all),
  ]) as Bounds;
  const span = Math.max(highRow - lowRow, highCol - lowCol) + 1;

  function fit(size: number | null | undefined, isSure = true): Fit | null {
    if (!size || !Number.isInteger(size) || size < 1 || size > (shape.side ?? LARGEST)) return null;
    const isPadded = shape.side === null ? !given.some((each) => rowOf(each) === 0) : shape.side > size;
    const firstRow = Number(lowRow === 1 && placed.length > 0 && (isPadded || highRow === size));
    const isColFromOne =
      highCol === size || firstRow === 1 || (shape.kind !== "grid" && placed.length > 0 && highCol < size - 1);
    const firstCol = Number(lowCol === 1 && isColFromOne);
    return highRow - firstRow < size && highCol - firstCol < size ? { size, firstRow, firstCol, isSure } : null;
  }

  const constants = [...evidence.constants].sort(([, a], [, b]) => a - b);
  const named = constants.filter(([path]) => SIZE_NAME.test(lastField(path)));
  const isTight = (size: number) => size === span && highRow - lowRow === highCol - lowCol;
  // A search that stops early fills a small corner exactly, and every program has a 1, a 2 or a 3 in it.
  const tight = [
    ...constants.map(([, size]) => size).filter((size) => size > 1),
    ...evidence.literals.filter((size) => size > 3),
  ].find(isTight);
  // A loop that stops one short makes a smaller board look exact, so only a plain name outweighs an exact number.
  const isLikely = ([path, size]: [string, number]) =>
    size <= span + Number(SURE_NAME.test(lastField(path))) || (!tight && shape.side !== span);
  const near = named
    .filter(isLikely)
    .map(([, size]) => fit(size))
    .find((each) => each);
  // What does not fit the size that the program names may be its diagonals, read as columns.
  const isDoubtful = shape.kind === "columns" || (named.length > 0 && shape.kind !== "grid");
  const padded = lowRow === 1 && lowCol === 1 && placed.length > 0 && shape.side === span + 1 ? fit(span) : null;
  const other = constants.map(([, size]) => size).filter((size) => size >= span);
  return (
    fit(evidence.supplied) ??
    padded ??
    near ??
    (shape.side !== null && (shape.side <= span + 1 || !tight)
      ? fit(
          shape.side,
          shape.side <= 16 && (!isDoubtful || (shape.side === span && lowRow === 0 && highRow >= span - 2)),
        )
      : null) ??
    (evidence.stated !== undefined && (other.includes(evidence.stated) || !tight)
      ? fit(evidence.stated, other.includes(evidence.stated) || evidence.literals.includes(evidence.stated))
      : null) ??
    fit(tight) ??
    fit(other[0], other.length === 1 && !isDoubtful) ??
    fit(placed.length ? span : null, false)
  );
}

type Bounds = [number, number, number, number];
