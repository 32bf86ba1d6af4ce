// The key to the board's marks: those that this figure's strategies can make, each drawn as on the board.
import type { Palette } from "../../draw/palette.js";
import { Squares } from "../../draw/squares.js";
import { type Mark, strategyOf } from "../../model/puzzle.js";
import { h, setChildren } from "../../ui/dom.js";
import type { Context, Part } from "../context.js";
import { smallPen } from "../widgets/thumbnail.js";

/** Each mark is drawn on a square of this side, which the style sheet then scales down. */
export const MARK_SIDE = 32;

export function legendOf({ session: { puzzle, figure }, text }: Pick<Context, "session" | "text">): Mark[] {
  const { strategy, versus, position } = figure.spec;
  const strategies = [strategy, versus ?? strategy].map((name) => strategyOf(puzzle, name));
  return (puzzle.legend?.(strategies, position, text) ?? []).filter((mark) => mark !== false);
}

export function legend(context: Context): Part {
  const { stage } = context;
  const element = h("p", { class: "marks", part: "legend" });
  let shown: { labels: string; palette: Palette | null } | undefined;
  return {
    element,
    update() {
      const marks = legendOf(context);
      // A figure far from the screen has the words, for its height, but no pixels.
      const [labels, palette] = [marks.map(([label]) => label).join(), stage.isAwake ? context.palette() : null];
      if (labels === shown?.labels && palette === shown.palette) return;
      shown = { labels, palette };
      const items = marks.map(([label, draw]) => {
        const canvas = h("canvas", { "aria-hidden": "true", width: 0, height: 0 });
        const pen = palette && smallPen(canvas, MARK_SIDE, palette);
        if (pen) draw(new Squares(pen, 1, MARK_SIDE, false), palette);
        return h("span", {}, canvas, label);
      });
      setChildren(element, ...items);
    },
  };
}
