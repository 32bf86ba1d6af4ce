// In the stack panel, each call's own copy of the grid.
import type { SudokuView } from "../../core/index.js";
import { layerName, type Palette } from "../../draw/palette.js";
import { TESTING } from "../../model/lines.js";
import { h } from "../../ui/dom.js";
import { clamp } from "../../ui/numbers.js";
import type { Context } from "../../view/context.js";
import type { FramePictures } from "../../view/panels/stack.js";
import { drawThumbnail } from "../../view/widgets/thumbnail.js";
import { SYMBOLS } from "./names.js";

const DRAWING_MS_WHILE_RUSHING = 4;
/** A copy is as large as lets two be seen abreast, within these bounds on a cell's width in ems. */
const CELL_EM = { least: 1, most: 2 };
/** The height of what is written above and below a copy. */
const CAPTIONS_EM = 6;

function copyOf(view: SudokuView, depth: number): SudokuView {
  if (depth === view.path.length) return view;
  const board = [...(view.detail.copies[depth] ?? "")].map((digit) => SYMBOLS.indexOf(digit));
  const layers = view.detail.layers.map((layer) => (layer > depth ? 0 : layer));
  return { ...view, board, event: null, path: view.path.slice(0, depth), detail: { ...view.detail, layers } };
}

export function stackCopies(context: Context, list: HTMLElement, scroller: HTMLElement): FramePictures {
  const { session } = context;
  /** What each canvas was last drawn from. */
  const drawn = new WeakMap<HTMLCanvasElement, { content: string; palette: Palette }>();
  let side = 0;
  list.classList.add("copies");
  return {
    // The copy that `test` holds is not yet, or no longer, a call of `solve`.
    countAbove: ({ mark }) => Number(TESTING.includes(mark)),
    canvasFor(frame, depth) {
      // A frame's guess takes the colour of the layer that it starts on the board.
      frame.style.setProperty("--_layer", `var(--_${layerName(depth + 1)})`);
      return h("canvas", { "aria-hidden": "true" });
    },
    measure() {
      const em = Number.parseFloat(getComputedStyle(list).fontSize);
      const { size } = session.figure.position;
      const room = scroller.offsetWidth / em;
      const fitting = Math.min(room / 2 - 1.5, scroller.offsetHeight / em - CAPTIONS_EM);
      const ems = clamp(fitting, size * CELL_EM.least, size * CELL_EM.most);
      side = Math.floor(em * Math.max(0, Math.min(ems, room - 2)));
      list.style.setProperty("--copy", `${side}px`);
    },
    draw(canvases, { view }, palette) {
      const deadline = session.player.isRushing ? performance.now() + DRAWING_MS_WHILE_RUSHING : Infinity;
      canvases.forEach((canvas, depth) => {
        if (!canvas || !side || performance.now() > deadline) return;
        // Until its guess is written, a copy is the same as the caller's grid.
        const copy = copyOf(view as SudokuView, Math.min(depth, view.path.length));
        const [before, content] = [drawn.get(canvas), JSON.stringify([copy.board, copy.event, copy.path.at(-1), side])];
        if (!canvas.width || content !== before?.content || palette !== before.palette)
          drawThumbnail(context, canvas, copy, side);
        drawn.set(canvas, { content, palette });
      });
    },
  };
}
