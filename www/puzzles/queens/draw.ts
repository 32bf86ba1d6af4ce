// The picture of a queens board.

import type { QueensView } from "../../core/index.js";
import type { Ink, Pen } from "../../draw/pen.js";
import { CROSS, type Squares } from "../../draw/squares.js";
import { drawHighlight } from "../../model/highlight.js";
import { type BoardPicture, squaresOf } from "../../model/scene.js";
import { queensNames } from "./names.js";

type QueensScene = BoardPicture<QueensView>;

const pearl = (x: number, y: number): string => `M${x - 5} ${y}a5 5 0 1 1 10 0a5 5 0 1 1-10 0`;
const QUEEN =
  "M27 68L14 36L34 53L31 25L44 50L50 20L56 50L69 25L66 53L86 36L73 68Z" +
  "M27.5 71h45v4h-45zM26 78h48a3.5 3.5 0 0 1 0 7H26a3.5 3.5 0 0 1 0-7z" +
  [pearl(14, 34), pearl(31, 23), pearl(50, 18), pearl(69, 23), pearl(86, 34)].join("");

/** Below this size, in pixels, a square has no room for small marks, nor a queen for her crown. */
const SMALLEST_DETAILED = 13;

const showsOptions = ({ keepsSecrets, conventions }: QueensScene): boolean =>
  !keepsSecrets && conventions.marks.includes("options");

export function drawQueens(pen: Pen, scene: QueensScene): void {
  const { view, palette, style } = scene;
  const squares = squaresOf(pen, scene);
  const names = queensNames(scene);
  const isSolved = view.stats.solutions > 0 && view.path.length + view.detail.given.length === view.size;
  const showsSolved = isSolved && style !== "calm";

  drawSquares(squares, scene, showsSolved);
  squares.label(palette, names.row, names.col);
  scene.annotation?.underlay?.(squares, palette);
  drawHighlight(squares, scene);
  if (style === "full" && !isSolved && showsOptions(scene)) drawCalls(squares, scene);
  if (style !== "calm") drawEvent(squares, scene);
  drawPieces(squares, scene, showsSolved ? palette.solution : palette.guess);
  if (showsSolved)
    squares.paint(0, 0, { stroke: palette.solution, width: squares.side > 150 ? 3 : 1 }, view.size, view.size);
}

export function drawQueen(squares: Squares, row: number, col: number, ink: Ink, scale = 1): void {
  const [x, y] = squares.centre(row, col);
  if (squares.cell < SMALLEST_DETAILED) squares.pen.circle(x, y, squares.cell * 0.4 * scale, ink);
  else squares.pen.shape(QUEEN, x, y, squares.cell * 0.86 * scale, ink);
}

export function drawCross(squares: Squares, row: number, col: number, ink: Ink, scale: number): void {
  if (squares.cell >= SMALLEST_DETAILED)
    squares.pen.shape(CROSS, ...squares.centre(row, col), squares.cell * scale, ink);
}

/** A solved board is shown without its greying, which would cover all of it. */
function drawSquares(squares: Squares, scene: QueensScene, isSolved: boolean): void {
  const { view, palette, style, conventions } = scene;
  const isShaded = !isSolved && conventions.marks.includes("attacked");
  const { size, board, detail } = view;
  const rings = new Map(view.stack.map(({ row, left }) => [row, left]));
  board.forEach((queen, cell) => {
    const [row, col] = [Math.floor(cell / size), cell % size];
    const isAttacked = !queen && !detail.free[cell] && isShaded;
    const shade = `${isAttacked ? "attacked" : "free"}${(row + col) % 2 ? "-alt" : ""}` as const;
    squares.paint(row, col, { fill: palette[shade] });
    const isRinged = showsOptions(scene) && rings.get(row)?.includes(col);
    if (isAttacked && style === "full" && !isRinged)
      drawCross(squares, row, col, { stroke: palette.muted, alpha: 0.5 }, 0.11);
  });
  squares.paint(0, 0, { stroke: palette.muted, alpha: 0.6 }, size, size);
}

/** Rings the squares that each open call has still to try, and outlines the row of the running one. */
function drawCalls(squares: Squares, { view, palette }: QueensScene): void {
  const ring = { stroke: palette.guess, width: Math.min(2, squares.cell / 16) };
  for (const frame of view.stack) {
    const isRunning = frame === view.stack.at(-1);
    if (frame.row === null) continue;
    if (isRunning && view.event?.type !== "dead-end") {
      squares.paint(frame.row, 0, { ...ring, width: Math.min(2, squares.cell / 8) }, 1, view.size);
    }
    for (const col of frame.left) {
      squares.pen.circle(...squares.centre(frame.row, col), squares.cell * 0.15, {
        ...ring,
        alpha: isRunning ? 1 : 0.45,
      });
    }
  }
}

function drawEvent(squares: Squares, { view, palette, progress }: QueensScene): void {
  const { event, size } = view;
  const red = palette["dead-end"];
  if (event?.type === "reject") {
    squares.highlight(event.row, event.col, red);
    drawQueen(squares, event.row, event.col, { fill: red, alpha: 0.55 }, 0.8);
    for (const attacker of event.reason.cells) {
      squares.connect(squares.centre(...attacker), squares.centre(event.row, event.col), red, progress);
    }
  } else if (event?.type === "dead-end" && event.row !== undefined) {
    squares.highlight(event.row, 0, red, 1, size);
    const ink = { stroke: red, width: Math.min(3.5, squares.cell / 14) };
    for (let col = 0; col < size; col++) drawCross(squares, event.row, col, ink, 0.11 + 0.15 * progress);
  } else if (event?.type === "backtrack") {
    const ghost = { stroke: palette.backtrack, width: Math.min(1.75, squares.cell / 20) };
    drawQueen(squares, event.row - 0.05 * progress, event.col, ghost, 1 - 0.1 * progress);
  }
}

function drawPieces(squares: Squares, { view, palette, progress, clashes }: QueensScene, guessColour: string): void {
  // A given stands on a plate, so that it differs from a guess in more than colour.
  for (const [row, col] of view.detail.given) {
    const isClashing = clashes.some((clash) => clash[0] === row && clash[1] === col);
    const plate = { fill: isClashing ? palette["dead-end"] : palette.ink };
    squares.pen.circle(...squares.centre(row, col), squares.cell * 0.45, plate);
    if (squares.cell >= SMALLEST_DETAILED) drawQueen(squares, row, col, { fill: palette.paper }, 0.78);
  }
  for (const { placement, step } of view.path) {
    // A new queen slides on from the square that her row tried last, or else comes down from above.
    const remaining = step === view.step ? 1 - progress : 0;
    const from = view.stack.at(-1)?.tried.at(-1);
    const row = placement.row - (from === undefined ? 0.3 * remaining : 0);
    const col = placement.col + ((from ?? placement.col) - placement.col) * remaining;
    drawQueen(squares, row, col, { fill: guessColour });
  }
}
