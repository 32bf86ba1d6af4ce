// The marks of a queens board, for its legend.
import type { QueensView } from "../../core/index.js";
import type { Puzzle } from "../../model/puzzle.js";
import { drawCross, drawQueen } from "./draw.js";
import { queensText } from "./messages.js";

export const queensLegend: NonNullable<Puzzle<QueensView>["legend"]> = (strategies, { cells }, text) => {
  const { marks } = queensText(text);
  const drawn = text.conventions.marks;
  return [
    cells.some(Boolean) && [
      marks.given,
      (square, { ink, paper }) => {
        square.pen.circle(...square.centre(0, 0), square.cell / 2, { fill: ink });
        drawQueen(square, 0, 0, { fill: paper }, 0.85);
      },
    ],
    [text.events.guess, (square, { guess }) => drawQueen(square, 0, 0, { fill: guess }, 1.3)],
    drawn.includes("options") && [
      marks.left,
      (square, { guess }) => square.pen.circle(...square.centre(0, 0), 8, { stroke: guess, width: 2 }),
    ],
    drawn.includes("attacked") && [
      marks.attacked,
      (square, { attacked, muted }) => {
        square.paint(0, 0, { fill: attacked });
        drawCross(square, 0, 0, { stroke: muted, width: 2 }, 0.25);
      },
    ],
    strategies.some(({ triesAll }) => triesAll) && [
      text.events.reject,
      (square, palette) => drawQueen(square, 0, 0, { fill: palette["dead-end"], alpha: 0.55 }, 1.3),
    ],
    [
      text.events["dead-end"],
      (square, palette) => drawCross(square, 0, 0, { stroke: palette["dead-end"], width: 4 }, 0.5),
    ],
    [
      text.events.backtrack,
      (square, { backtrack }) => drawQueen(square, 0, 0, { stroke: backtrack, width: 1.75 }, 1.3),
    ],
  ];
};
