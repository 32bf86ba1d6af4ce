// The picture of a Sudoku grid.
import type { Placement, SudokuView, Unit } from "../../core/index.js";
import { layerName } from "../../draw/palette.js";
import type { Pen, Point } from "../../draw/pen.js";
import { CROSS, type Squares } from "../../draw/squares.js";
import { drawHighlight } from "../../model/highlight.js";
import { type BoardPicture, squaresOf } from "../../model/scene.js";
import { sudokuNames, symbol } from "./names.js";
import { originOf } from "./narration.js";

type SudokuScene = BoardPicture<SudokuView>;

/** Text smaller than this, in pixels, is drawn as a dot in its place. */
const SMALLEST_TEXT = 5;

export function drawSudoku(pen: Pen, scene: SudokuScene): void {
  const { view, palette, style } = scene;
  const { size } = view;
  const squares = squaresOf(pen, scene);
  const names = sudokuNames(scene);
  squares.paint(0, 0, { fill: palette.paper }, size, size);
  view.detail.layers.forEach((layer, cell) => {
    const tint = { fill: palette[layerName(layer)], alpha: style === "thumbnail" ? 0.25 : 0.11 };
    if (layer > 0 && scene.conventions.marks.includes("attacked"))
      squares.paint(Math.floor(cell / size), cell % size, tint);
  });
  drawHighlight(squares, scene);
  drawLines(squares, scene);
  squares.label(
    palette,
    (row) => (names.isChess ? "" : "r") + names.row(row),
    (col) => (names.isChess ? "" : "c") + names.col(col),
  );
  for (const [row, col] of scene.clashes) squares.highlight(row, col, palette["dead-end"]);
  if (style !== "calm") drawEvent(squares, scene);
  if (style !== "thumbnail") drawCandidates(squares, scene);
  drawDigits(squares, scene);
}

function drawLines(squares: Squares, { view, palette, style }: SudokuScene): void {
  const { pen, origin, side, count } = squares;
  const thick = style === "thumbnail" ? 1 : Math.max(1.5, side / 260);
  const strong = style === "thumbnail" ? palette.muted : palette.ink;
  const rule = (every: number, isVertical: boolean, width: number, fill: string) => {
    for (let line = every; line < count; line += every) {
      const at = squares.edge(line) - width / 2;
      if (isVertical) pen.rect(at, origin, width, side, { fill });
      else pen.rect(origin, at, side, width, { fill });
    }
  };
  rule(1, true, 1, palette.line);
  rule(1, false, 1, palette.line);
  rule(view.detail.boxCols, true, thick, strong);
  rule(view.detail.boxRows, false, thick, strong);
  const isSolved = style !== "calm" && view.stats.solutions > 0 && !view.board.includes(0);
  const frame = isSolved ? { stroke: palette.solution, width: thick * 2 } : { stroke: strong, width: thick };
  squares.paint(0, 0, frame, count, count);
}

/** Each candidate has a fixed place in its cell, laid out like the cells of a box. */
export function candidatePlace(
  squares: Squares,
  { detail }: SudokuView,
  row: number,
  col: number,
  digit: number,
): Point {
  const share = (index: number, count: number) => 0.07 + (0.86 * (index + 0.5)) / count;
  return [
    squares.edge(col + share((digit - 1) % detail.boxCols, detail.boxCols)),
    squares.edge(row + share(Math.floor((digit - 1) / detail.boxCols), detail.boxRows)),
  ];
}

export const candidateSize = ({ cell }: Squares, { size, detail }: SudokuView): number =>
  cell * Math.min(0.22 + (size > 4 ? 0.04 : 0), 0.94 / detail.boxCols);

export function drawCandidate(
  squares: Squares,
  { view, progress }: SudokuScene,
  { row, col, digit = 0 }: Placement,
  fill: string,
  weight: number,
  isStruck: boolean,
): void {
  const [{ pen }, size] = [squares, candidateSize(squares, view)];
  const [x, y] = candidatePlace(squares, view, row, col, digit);
  if (size < SMALLEST_TEXT) pen.circle(x, y, size * 0.22, { fill });
  else pen.text(symbol(digit), x, y, { size, fill, weight });
  if (!isStruck) return;
  const reach = size * 0.42;
  const end: Point = [x - reach + 2 * reach * progress, y + reach - 2 * reach * progress];
  pen.line([[x - reach, y + reach], end], { stroke: fill, width: Math.max(1, size / 10) });
}

function drawCandidates(squares: Squares, scene: SudokuScene): void {
  const { view, palette, style, conventions } = scene;
  const { event, detail } = view;
  const showsAll = conventions.marks.includes("candidates");
  const running = style === "full" && conventions.marks.includes("options") ? view.stack.at(-1) : undefined;
  // Before the search begins, the candidates of an empty grid say nothing, and on a large one would drown its first clues.
  const fewestClues = view.size >= 9 ? view.board.length / 5 : 1;
  if (view.step === 0 && view.board.filter(Boolean).length < fewestClues) return;

  detail.candidates.forEach((digits, cell) => {
    const [row, col] = [Math.floor(cell / view.size), cell % view.size];
    const frame = running?.row === row && running.col === col ? running : undefined;
    for (const digit of showsAll || frame ? digits : []) {
      const wasTried = frame?.tried.includes(digit) ?? false;
      const fill = wasTried ? palette.backtrack : frame ? palette.guess : palette.muted;
      drawCandidate(squares, scene, { row, col, digit }, fill, frame ? 700 : 400, wasTried);
    }
  });
  if (!showsAll || style !== "full" || !(event?.type === "guess" || event?.type === "deduce")) return;
  for (const [row, col] of detail.eliminated)
    drawCandidate(squares, scene, { ...event, row, col }, palette["dead-end"], 700, true);
}

export function highlightUnit(
  squares: Squares,
  { detail, size }: SudokuView,
  { kind, index }: Unit,
  colour: string,
): void {
  const { boxRows, boxCols } = detail;
  const across = size / boxCols;
  const blocks = {
    row: [index, 0, 1, size],
    column: [0, index, size, 1],
    box: [Math.floor(index / across) * boxRows, (index % across) * boxCols, boxRows, boxCols],
  } as const;
  const [row, col, rows, cols] = blocks[kind];
  squares.paint(row, col, { fill: colour, alpha: 0.08 }, rows, cols);
  squares.paint(row, col, { stroke: colour, width: 2 }, rows, cols);
}

function drawEvent(squares: Squares, { view, palette, progress, style }: SudokuScene): void {
  const { event } = view;
  if (!event || event.type === "eliminate" || event.type === "solution" || event.type === "finished") return;
  const layer = palette[layerName(view.path.length)];
  const colour = {
    choose: palette.guess,
    guess: layer,
    deduce: layer,
    backtrack: palette.backtrack,
    reject: palette["dead-end"],
    "dead-end": palette["dead-end"],
  }[event.type];

  if ("reason" in event) {
    const { reason } = event;
    if ("unit" in reason && event.type !== "reject") highlightUnit(squares, view, reason.unit, colour);
    // Underlines the digits that the step rests on.
    for (const [row, col] of style === "full" ? reason.cells : []) {
      const { pen, cell } = squares;
      pen.rect(squares.edge(col + 0.3), squares.edge(row + 0.82), cell * 0.4, Math.min(3, cell / 18), { fill: colour });
    }
  }
  const { row, col } = event;
  if (row === undefined || col === undefined) return;
  squares.highlight(row, col, colour);
  const centre = squares.centre(row, col);
  if (event.type === "dead-end") {
    squares.pen.shape(CROSS, ...centre, squares.cell * 0.36 * progress + 1, {
      stroke: colour,
      width: squares.cell / 14,
    });
  } else if (event.type === "reject") {
    squares.pen.text(symbol(event.digit), ...centre, { size: squares.cell * 0.6, fill: colour, weight: 600 });
    for (const clash of event.reason.cells) squares.connect(squares.centre(...clash), centre, colour, progress);
  }
}

/** Clues are bold, guesses are circled as in the tree, and deductions take the colour of the guess they rest on. */
function drawDigits(squares: Squares, { view, palette, progress, clashes, style }: SudokuScene): void {
  const { pen, cell: side } = squares;
  const { event, size } = view;
  const placed = event?.type === "guess" || event?.type === "deduce" ? event.row * size + event.col : -1;
  view.board.forEach((digit, cell) => {
    if (!digit) return;
    const [row, col] = [Math.floor(cell / size), cell % size];
    const origin = originOf(view, cell);
    const isClashing = clashes.some((clash) => clash[0] === row && clash[1] === col);
    const colour =
      palette[isClashing ? "dead-end" : origin === "clue" ? "ink" : layerName(view.detail.layers[cell] ?? 0)];

    // A new digit grows out of its place among the candidates.
    const growth = cell === placed ? progress : 1;
    const [from, to] = [candidatePlace(squares, view, row, col, digit), squares.centre(row, col)];
    const [x, y] = [from[0] + (to[0] - from[0]) * growth, from[1] + (to[1] - from[1]) * growth];
    const fontSize = side * (style === "thumbnail" ? 0.78 : 0.58) * (0.4 + 0.6 * growth);
    if (origin === "guess") pen.circle(x, y, side * (style === "thumbnail" ? 0.48 : 0.39) * growth, { fill: colour });
    const fill = origin === "guess" ? palette.paper : colour;
    if (fontSize < SMALLEST_TEXT) pen.circle(x, y, fontSize * 0.25, { fill });
    else pen.text(symbol(digit), x, y, { size: fontSize, fill, weight: origin === "deduction" ? 400 : 650 });
  });
}
