// How the nodes of the tree look: circles for guesses, squares for dead ends, diamonds for solutions, crosses for
// rejects, triangles for folded subtrees and stubs for untried options.
import type { TreeNode } from "../../core/index.js";
import type { Pen, Point } from "../../draw/pen.js";
import { CROSS } from "../../draw/squares.js";
import { clamp } from "../../ui/numbers.js";
import { type ChartScene, diamond, pathTone } from "./chart.js";
import type { Placed } from "./folding.js";
import { isPruned } from "./outline.js";

/** Room on the left for what each level's call works on. */
export const AXIS = 46;
const MOST_STUBS = 7;

export class Painter {
  constructor(
    readonly pen: Pen,
    readonly scene: ChartScene,
    /** The steps of the guesses on the board. */
    readonly open: ReadonlySet<number>,
    readonly radius: number,
    readonly level: number,
    readonly leaf: number,
  ) {}

  #isOpen(node: TreeNode | null): boolean {
    return !node || this.open.has(node.start);
  }

  /** Whether a subtree is known, at this step, to hold a solution. */
  #hasSolution(node: TreeNode | null): boolean {
    return node !== null && node.solutions > 0 && node.end - 1 <= this.scene.view.step;
  }

  /** The link to the parent, and a stub for each option that the node's call has still to try. */
  links({ branch: { node } }: Placed, [x, y]: Point, parent: Point | null): void {
    const { palette, view } = this.scene;
    const isOpen = this.#isOpen(node);
    const stroke = this.#hasSolution(node) ? palette.solution : isOpen ? palette[pathTone(view)] : palette.muted;
    // A reject has no disc to hide the end of its link.
    const foot: Point = [x, node && isPruned(node) ? y - this.radius : y];
    if (parent)
      this.pen.line([parent, foot], { stroke, width: isOpen ? 2.5 : 1, alpha: stroke === palette.muted ? 0.5 : 1 });
    const untried = Math.min(MOST_STUBS, isOpen ? (view.stack[node?.depth ?? 0]?.left.length ?? 0) : 0);
    const length = this.radius + Math.min(Math.max(14, this.radius), this.level * 0.3);
    for (let stub = 0; stub < untried; stub++) {
      const angle = 0.05 + stub * Math.min(0.3, 1 / untried);
      const end: Point = [x + length * Math.cos(angle), y + length * Math.sin(angle)];
      this.pen.line([[x, y], end], { stroke: palette.guess, alpha: 0.6 });
    }
  }

  node({ branch, isFolded }: Placed, [x, y]: Point): void {
    const { pen, radius } = this;
    const { palette, puzzle, view, text } = this.scene;
    const { node } = branch;
    if (!node) {
      pen.circle(x, y, 4.5, { fill: palette.ink });
      return;
    }
    const label = puzzle.notation.option(puzzle.notation.moveOf(node.placement).option, text);
    const size = Math.min(radius * (label.length > 1 ? 1.1 : 1.45), Math.max(15, radius));
    if (isPruned(node)) {
      if (node.start === view.step) pen.circle(x, y, radius * 1.3, { fill: palette["dead-end"], alpha: 0.15 });
      if (size >= 6) pen.text(label, x, y - radius * 0.3, { size: size * 0.85, fill: palette.muted });
      pen.shape(CROSS, x, y + radius * 0.8, radius * 0.6, { stroke: palette["dead-end"], width: 1.5 });
      return;
    }
    const isOpen = this.#isOpen(node);
    const isSettled = node.guesses === 1 && node.end - 1 <= view.step;
    const isDeadEnd = isSettled && node.deadEnds > 0;
    const quiet = this.#hasSolution(node) ? palette.solution : isDeadEnd ? palette["dead-end"] : null;
    const colour = quiet ?? (isOpen ? palette[pathTone(view)] : palette.muted);
    const isFilled = isOpen || (isSettled && node.solutions > 0);
    const ink = { fill: isFilled ? colour : palette.paper, stroke: colour };

    if (isFolded) this.#fold(node, x, y, colour);
    if (isDeadEnd) pen.rect(x - radius * 0.92, y - radius * 0.92, radius * 1.84, radius * 1.84, ink);
    else if (isSettled && node.solutions > 0) diamond(pen, x, y, radius * 1.3, ink);
    else pen.circle(x, y, radius, ink);
    if (node.start === view.path.at(-1)?.step)
      pen.circle(x, y, radius * 1.3 + 3, { stroke: colour, width: 3, alpha: 0.3 });

    if (size >= 6)
      pen.text(label, x, y, { size, fill: isFilled ? palette.paper : colour, weight: isFilled ? 600 : 400 });
  }

  #fold(node: TreeNode, x: number, y: number, colour: string): void {
    const half = Math.min(this.leaf * 0.72, 24);
    const base = y + this.radius + Math.min(this.level * 0.7, 26);
    const corners: Point[] = [
      [x, y],
      [x + half, base],
      [x - half, base],
    ];
    this.pen.line(corners, { fill: colour, alpha: 0.25 });
    if (this.#hasSolution(node)) diamond(this.pen, x, base - 4, 4, { fill: colour });
    const below = node.guesses - 1;
    const label = below < 1000 ? String(below) : `${(below / 1000).toFixed(1)}k`;
    if (half > 8 && below > 0) this.pen.text(label, x, base + 7, { size: Math.min(half * 0.8, 11), fill: colour });
  }

  /** Names, beside each level that the search has reached, the row or cell of its latest node. */
  axis(top: number): void {
    const { palette, puzzle, view, text, height, outline } = this.scene;
    this.pen.rect(0, 0, AXIS - 4, height, { fill: palette.paper });
    const latest: TreeNode[] = [];
    for (const node of outline.nodes) {
      if (node.start > view.step) break;
      latest[node.depth - 1] = node;
    }
    const every = Math.ceil(12 / this.level);
    latest.forEach((node, index) => {
      if (index % every !== 0) return;
      const name = puzzle.notation.slot(puzzle.notation.moveOf(node.placement).slot, text);
      const fill = this.#isOpen(node) ? palette.ink : palette.muted;
      this.pen.text(name, 2, top + (index + 1) * this.level, {
        size: clamp(this.radius * 0.7, 11, 14),
        fill,
        align: "left",
      });
    });
  }
}
