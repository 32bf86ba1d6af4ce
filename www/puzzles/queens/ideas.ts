// What arc consistency, jumps and the costs of squares add to a queens board.
import type { QueensView } from "../../core/index.js";
import type { Palette } from "../../draw/palette.js";
import type { Squares } from "../../draw/squares.js";
import { costBadge, costOf } from "../../ideas/cost.js";
import { ideasText } from "../../ideas/messages.js";
import type { OwnIdeas } from "../../ideas/with-ideas.js";
import type { BoardPicture } from "../../model/scene.js";
import { arcText } from "./arc-messages.js";
import { drawQueen } from "./draw.js";
import { queensNotation, starvingRow } from "./notation.js";

const NO_ENTRY = "M15 85L85 15M0 50a50 50 0 1 1 100 0a50 50 0 1 1-100 0";
/** Below this size, in pixels, a square has no room for a number. */
const SMALLEST_NUMBERED = 16;

function drawStruck(squares: Squares, row: number, col: number, palette: Palette, scale: number): void {
  const ink = { stroke: palette["dead-end"], width: Math.min(2.5, squares.cell / 14) };
  squares.pen.shape(NO_ENTRY, ...squares.centre(row, col), squares.cell * scale, ink);
}

/** What was struck before; and the queen that may not stand, with her attack on all that the starving row has left. */
function drawEliminations(squares: Squares, { view, palette, progress }: BoardPicture<QueensView>): void {
  const [{ event, struck = [] }, red] = [view, palette["dead-end"]];
  const isNew = event?.type === "eliminate";
  for (const { row, col } of isNew ? struck.slice(0, -1) : struck) {
    // In a dead end's row it goes around the cross.
    drawStruck(squares, row, col, palette, event?.type === "dead-end" && event.row === row ? 0.55 : 0.32);
  }
  if (!isNew) return;
  for (const { index } of event.reason.units) squares.highlight(index, 0, palette.guess, 1, view.size);
  for (const { row, col } of event.removes) {
    squares.highlight(row, col, red);
    drawQueen(squares, row, col, { fill: red, alpha: 0.55 }, 0.8);
    for (const square of event.reason.cells) {
      const centre = squares.centre(...square);
      squares.pen.circle(...centre, squares.cell * 0.2, { fill: palette.guess });
      squares.connect(squares.centre(row, col), centre, red, progress);
    }
  }
}

/** In place of the ring on each square that the running call has still to try. */
function drawCosts(squares: Squares, { view, palette }: BoardPicture<QueensView>): void {
  const frame = view.stack.at(-1);
  if (!frame?.costs || squares.cell < SMALLEST_NUMBERED) return;
  frame.left.forEach((col, index) => {
    const [centre, isNext] = [squares.centre(frame.row ?? 0, col), index === 0 && frame.current === null];
    costBadge(squares.pen, centre, squares.cell * 0.38, costOf(frame, col) ?? 0, isNext, palette);
  });
}

/** Strikes through the ring of each square that a jump never tries. */
function drawSkipped(squares: Squares, { view: { event }, palette }: BoardPicture<QueensView>): void {
  if (event?.type !== "backtrack") return;
  const ink = { stroke: palette.backtrack, width: Math.min(2.5, squares.cell / 14) };
  for (const col of event.jump?.skipped ?? [])
    squares.pen.shape(NO_ENTRY, ...squares.centre(event.row, col), squares.cell * 0.3, ink);
}

export const queensIdeas: OwnIdeas<QueensView> = {
  narrate(event, text) {
    if (event.type !== "eliminate") return;
    const square = event.removes.map((gone) => queensNotation.guess(gone, text)).join();
    return arcText(text).starves(square, starvingRow(event.reason, text));
  },
  // No queen attacks a square that is struck, so it is not shaded as if one did.
  underneath(view) {
    if (!view.struck) return view;
    const free = [...view.detail.free];
    for (const { row, col } of view.struck) free[row * view.size + col] = true;
    return { ...view, detail: { ...view.detail, free } };
  },
  draw(squares, picture) {
    drawEliminations(squares, picture);
    if (picture.keepsSecrets || !picture.conventions.marks.includes("options")) return;
    drawCosts(squares, picture);
    drawSkipped(squares, picture);
  },
  mark: (text) => [ideasText(text).ruledOut, (square, palette) => drawStruck(square, 0, 0, palette, 0.7)],
};
