// The tree as nodes and links, growing as the search runs: where each node goes, and which part is in sight.
import type { Extent, Jump, Outline } from "../../core/index.js";
import type { Pen, Point } from "../../draw/pen.js";
import { clamp } from "../../ui/numbers.js";
import type { Chart, ChartScene } from "./chart.js";
import { type Branch, buildTree, type Placed, placeTree } from "./folding.js";
import { drawJumps } from "./jumps.js";
import { AXIS, Painter } from "./painter.js";

/** The nodes of this many steps can be drawn one by one. */
export const MOST_LINKED_STEPS = 25_000;

const NARROWEST_LEAF = 14.5;
const WIDEST_LEAF = 84;
/** The least distance between levels at which nodes can be read. */
const LOWEST_LEVEL = 17;
const MARGIN = 14;

const startOf = ({ branch }: Placed): number => branch.node?.start ?? 0;

/** The first node that a jump passes over, and the one that it lands on: the root, if no guess is to blame. */
function endsOf({ entered, to }: Jump, nodes: Placed[]): (Placed | undefined)[] {
  const first = nodes.find((item) => startOf(item) === entered);
  let last = first;
  while (last?.parent && (last.branch.node?.depth ?? 0) > (to ?? -1) + 1) last = last.parent;
  return [first, last];
}

export class NodeLink implements Chart {
  #tree: { outline: Outline; root: Branch; depth: number } | null = null;
  #zoom = 1;
  /** Zoomed right out: the whole depth is in sight, however small that makes the nodes. */
  #isSqueezed = false;
  #isTooDeep = false;
  #offset: [x: number, y: number] = [0, 0];
  /** Where each node was last drawn, by the step of its guess, before the offset. */
  #points = new Map<number, Point>();
  #current: Point = [0, 0];
  #radius = 0;
  #followed = -1;
  #height = 0;

  wants({ steps }: Extent): [number, number, number] {
    return [0, Math.min(steps, MOST_LINKED_STEPS), MOST_LINKED_STEPS];
  }

  stepAt(x: number, y: number): number | null {
    let [nearest, reach]: [number | null, number] = [null, this.#radius + 12];
    for (const [step, point] of this.#points) {
      const distance = Math.hypot(point[0] - this.#offset[0] - x, point[1] - this.#offset[1] - y);
      if (distance < reach) [nearest, reach] = [step, distance];
    }
    return nearest;
  }

  scrub(): null {
    return null;
  }

  pan(dx: number, dy: number): void {
    this.#offset = [this.#offset[0] - dx, this.#offset[1] - dy];
  }

  zoom(factor: number, x = this.#current[0] - this.#offset[0], y = this.#current[1] - this.#offset[1]): void {
    const before = this.#zoom;
    this.#zoom = this.#isSqueezed && this.#isTooDeep ? 1 : clamp(before * factor, 1, 16);
    this.#isSqueezed = factor < 1 && before === 1;
    if (this.#zoom === 1) this.#followed = -1;
    const change = this.#zoom / before;
    this.#offset = [(this.#offset[0] + x) * change - x, (this.#offset[1] + y) * change ** 0.3 - y];
    this.#points.clear();
  }

  fit(): void {
    this.zoom(0);
    this.#isSqueezed = true;
  }

  draw(pen: Pen, scene: ChartScene): boolean {
    const { view, outline, width, height } = scene;
    if (this.#tree?.outline !== outline) {
      const depth = outline.nodes.reduce((deepest, node) => Math.max(deepest, node.depth), 1);
      this.#tree = { outline, root: buildTree(outline.nodes), depth };
    }
    const { scale } = scene;
    const [root, depth, axis] = [this.#tree.root, scale?.depth ?? this.#tree.depth, scale ? 4 : AXIS];
    const across = (width - axis - MARGIN) * this.#zoom;
    const open = new Set(view.path.map(({ step }) => step));
    // A tree that will fit is laid out whole from the start, so that no node ever moves.
    const fitsWhole = scale || (scene.extent.complete && root.leaves * NARROWEST_LEAF <= across);
    const layout = fitsWhole
      ? placeTree(root, Infinity, open, Infinity)
      : placeTree(root, view.step, open, across / (NARROWEST_LEAF * 1.2));
    // A large pane, as on a projector, draws a small tree larger.
    const roominess = clamp(Math.min(width, height * 1.2) / 360, 1, 2);
    const leaf = clamp(
      across / (scale?.leaves ?? layout.width),
      scale ? 0 : NARROWEST_LEAF / 2,
      WIDEST_LEAF * roominess * this.#zoom,
    );
    const share = (height - 2 * MARGIN - 8 - 24 * (roominess - 1)) / depth;
    this.#isTooDeep = share < LOWEST_LEVEL;
    const level =
      clamp(share, this.#isSqueezed || scale ? 0.5 : LOWEST_LEVEL, 64 * roominess ** 1.5) * this.#zoom ** 0.3;
    const left = axis + Math.max(0, (across - leaf * layout.width) / 2);
    this.#radius = Math.min(leaf * 0.46, Math.max(1.5, level * 0.38), 14 * roominess);

    const grown = layout.placed.filter((item) => startOf(item) <= view.step);
    const target = (item: Placed): Point => [left + item.x * leaf, MARGIN + (item.branch.node?.depth ?? 0) * level];
    const isMoving = this.#ease(grown, target, scene.isAnimated);
    this.#current = this.#points.get(view.path.at(-1)?.step ?? 0) ?? [0, 0];
    // A level more than has grown, for the options of the deepest call.
    const reach = grown.reduce((most, { branch }) => clamp((branch.node?.depth ?? 0) + 1, most, depth), 0);
    this.#frame(scene, left + leaf * layout.width + MARGIN, 2 * MARGIN + 8 + reach * level, level);

    const at = (item: Placed): Point => {
      const [x, y] = this.#points.get(startOf(item)) ?? [0, 0];
      return [x - this.#offset[0], y - this.#offset[1]];
    };
    const painter = new Painter(pen, scene, open, this.#radius, level, leaf);
    const inSight = grown.filter((item) => Math.abs(at(item)[1] - height / 2) < height / 2 + level);
    for (const item of inSight) painter.links(item, at(item), item.parent && at(item.parent));
    drawJumps(pen, scene, this.#radius, (jump) => {
      const [first, last] = endsOf(jump, grown);
      // The call that failed is on the level below its guess.
      return first && last && [[at(first)[0], at(first)[1] + Math.min(level * 0.7, MARGIN + 10)], at(last)];
    });
    for (const item of inSight) if (Math.abs(at(item)[0] - width / 2) < width / 2 + leaf) painter.node(item, at(item));
    if (!scale) painter.axis(MARGIN - this.#offset[1]);
    return isMoving;
  }

  /** Moves each node half of the way to its place; a new one starts at its parent. */
  #ease(items: Placed[], target: (item: Placed) => Point, isAnimated: boolean): boolean {
    const [before, points] = [this.#points, new Map<number, Point>()];
    let isMoving = false;
    for (const item of items) {
      const to = target(item);
      const from =
        (isAnimated && (before.get(startOf(item)) ?? (item.parent && before.get(startOf(item.parent))))) || to;
      const isNear = Math.hypot(to[0] - from[0], to[1] - from[1]) < 3;
      points.set(startOf(item), isNear ? to : [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2]);
      isMoving ||= !isNear;
    }
    this.#points = points;
    if (isMoving) this.#followed = -1;
    return isMoving;
  }

  /** Keeps the window on the tree and, when the search moves or the window shrinks, on the current node. */
  #frame({ view, width, height }: ChartScene, treeWidth: number, treeHeight: number, level: number): void {
    let [x, y] = this.#offset;
    // A top edge that falls between two levels cuts no node or label in half.
    const betweenLevels = (top: number) =>
      top > 0 ? MARGIN + (Math.ceil((top - MARGIN) / level - 0.51) + 0.5) * level : 0;
    if (view.step !== this.#followed || height < this.#height) {
      x = clamp(x, this.#current[0] - width + 3 * MARGIN, this.#current[0] - AXIS - 2 * MARGIN);
      y = betweenLevels(clamp(y, this.#current[1] - height + 1.5 * level, this.#current[1] - 1.5 * level));
    }
    [this.#followed, this.#height] = [view.step, height];
    this.#offset = [clamp(x, 0, Math.max(0, treeWidth - width)), clamp(y, 0, betweenLevels(treeHeight - height))];
  }
}
