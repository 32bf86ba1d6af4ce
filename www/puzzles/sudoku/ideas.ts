// What patterns and the costs of digits add to a Sudoku grid.
import type { Pattern, Placement, SudokuView } from "../../core/index.js";
import type { Squares } from "../../draw/squares.js";
import { costBadge } from "../../ideas/cost.js";
import type { OwnIdeas } from "../../ideas/with-ideas.js";
import type { BoardPicture } from "../../model/scene.js";
import { candidatePlace, candidateSize, drawCandidate, highlightUnit } from "./draw.js";
import { sudokuNames, symbol } from "./names.js";
import { patternText } from "./pattern-messages.js";
import { ownUnits } from "./pattern-words.js";

type SudokuScene = BoardPicture<SudokuView>;

/** The card of costs gives each digit this share of the grid's side, or less if there are more of them. */
const CARD_COLUMNS = 12;
/** The clear space around it, in pixels, which parts it from the grid's lines. */
const HALO = 4;

/** A candidate on a disc, which sets it apart from the others of its cell. */
function drawDisc(squares: Squares, scene: SudokuScene, { row, col, digit = 0 }: Placement, isStruck: boolean): void {
  const { view, palette } = scene;
  const [fill, ink] = isStruck ? [palette.paper, palette["dead-end"]] : [palette.guess, palette.paper];
  const centre = candidatePlace(squares, view, row, col, digit);
  squares.pen.circle(...centre, candidateSize(squares, view) * 0.62, { fill, stroke: isStruck ? ink : fill });
  drawCandidate(squares, scene, { row, col, digit }, ink, 700, isStruck);
}

/** The units that hold a pattern and those that cross them, its cells, and its candidates there. */
function drawPattern(squares: Squares, scene: SudokuScene, pattern: Pattern): void {
  const { view, palette } = scene;
  for (const unit of pattern.units.slice(ownUnits(pattern))) highlightUnit(squares, view, unit, palette["dead-end"]);
  for (const unit of pattern.units.slice(0, ownUnits(pattern))) highlightUnit(squares, view, unit, palette.guess);
  for (const [row, col] of pattern.cells) {
    squares.highlight(row, col, palette.guess);
    for (const digit of view.detail.candidates[row * view.size + col] ?? []) {
      if (pattern.digits.includes(digit)) drawDisc(squares, scene, { row, col, digit }, false);
    }
  }
}

/** A card beside the cell that a call has just chosen: its digits in the order of trying, each over its cost. */
function drawCosts(squares: Squares, { view: { event, size }, palette }: SudokuScene): void {
  if (event?.type !== "choose" || !event.costs) return;
  const [{ options, costs = [], row, col = 0 }, { pen, side, origin }] = [event, squares];
  const pitch = side / Math.max(CARD_COLUMNS, options.length);
  const [width, height] = [pitch * options.length, pitch * 1.75];
  const left = Math.max(origin, Math.min(squares.edge(col + 0.5) - width / 2, origin + side - width));
  const top = row < size / 2 ? squares.edge(row + 1) + HALO : squares.edge(row) - height - HALO;
  pen.rect(left - HALO, top - HALO, width + 2 * HALO, height + 2 * HALO, { fill: palette.paper });
  pen.rect(left, top, width, height, { fill: palette.paper, stroke: palette.guess, width: 2 });
  options.forEach((digit, index) => {
    const x = left + (index + 0.5) * pitch;
    pen.text(symbol(digit), x, top + pitch * 0.44, { size: pitch * 0.55, fill: palette.guess, weight: 650 });
    costBadge(pen, [x, top + pitch * 1.2], pitch * 0.37, costs[index] ?? 0, index === 0, palette);
  });
}

export const sudokuIdeas: OwnIdeas<SudokuView> = {
  narrate(event, text) {
    if (event.type !== "deduce" || event.reason.rule !== "only-candidate" || !event.struck?.length) return;
    const struck = event.struck.map(({ digit }) => symbol(digit));
    return patternText(text).lastLeft(sudokuNames(text).placement(event), struck.sort());
  },
  draw(squares, scene) {
    const { view, palette, keepsSecrets, conventions } = scene;
    const { event, struck = [] } = view;
    for (const gone of conventions.marks.includes("candidates") ? struck : []) {
      drawCandidate(squares, { ...scene, progress: 1 }, gone, palette.muted, 400, true);
    }
    if (event?.type === "eliminate") {
      drawPattern(squares, scene, event.reason);
      for (const gone of event.removes) drawDisc(squares, scene, gone, true);
    }
    if (keepsSecrets) return;
    // A deduction or a dead end may rest on earlier eliminations, as it does on the underlined digits.
    for (const gone of (event && "struck" in event && event.struck) || []) {
      if (!view.board[gone.row * view.size + gone.col]) drawDisc(squares, scene, gone, true);
    }
    if (conventions.marks.includes("options")) drawCosts(squares, scene);
  },
  mark: (text) => [
    patternText(text).pattern,
    (cell, { guess, paper }) => {
      cell.highlight(0, 0, guess);
      cell.pen.circle(...cell.centre(0, 0), 10, { fill: guess });
      cell.pen.text("3", ...cell.centre(0, 0), { size: 16, fill: paper, weight: 700 });
    },
  ],
};
