// The key to a board's marks, as a drawing to go under it.
import { Squares } from "../draw/squares.js";
import { legendOf, MARK_SIDE } from "../view/board/legend.js";
import { abreast, type Drawing, drawing, padded, stacked } from "./drawing.js";
import type { Painting } from "./pictures.js";

const LETTER_SIZE = 19;
const GAP = 6;

/** There is no font to measure with. These widths hold for the widest of the usual sans-serif ones. */
const emsOf = (character: string): number => (character > "\u2e7f" ? 1 : /[ fijlrt]/.test(character) ? 0.38 : 0.64);
const widthOf = (label: string): number => LETTER_SIZE * [...label].reduce((ems, each) => ems + emsOf(each), 0);

/** In centred rows, as many as `width` needs. */
export function legendDrawing(painting: Painting, width: number): Drawing {
  const palette = painting.palette();
  const rows: Drawing[] = [];
  for (const [label, draw] of legendOf(painting)) {
    const entry = drawing([MARK_SIDE + 3 * GAP + widthOf(label), MARK_SIDE], (pen) => {
      draw(new Squares(pen, 1, MARK_SIDE, false), palette);
      pen.text(label, MARK_SIDE + GAP, MARK_SIDE / 2, { size: LETTER_SIZE, fill: palette.muted, align: "left" });
    });
    const last = rows.at(-1);
    if (last && last.size[0] + entry.size[0] <= width) rows.splice(-1, 1, abreast([last, entry], 0));
    else rows.push(entry);
  }
  return stacked(rows.map((row) => padded(row, (width - row.size[0]) / 2, 2 * GAP, 0, 0)));
}
