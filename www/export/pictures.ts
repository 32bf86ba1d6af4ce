// A scene's boards and trees as drawings: one for each lane, and several lanes side by side with their names and counts.
import type { AnyView, Outline, Search } from "../core/index.js";
import { strategyTitle } from "../model/puzzle.js";
import { drawBoard, type Lane, type Scene } from "../model/scene.js";
import { num } from "../text/format.js";
import { clamp } from "../ui/numbers.js";
import type { Context } from "../view/context.js";
import { extentWithin } from "../view/tree/chart.js";
import { buildTree } from "../view/tree/folding.js";
import { Icicle } from "../view/tree/icicle.js";
import { withJumps } from "../view/tree/jumps.js";
import { MOST_LINKED_STEPS, NodeLink } from "../view/tree/node-link.js";
import { showsPruned, withPruned } from "../view/tree/outline.js";
import { fitsAsNodes, MOST_COMPARED_STEPS, scaleOf } from "../view/tree/scale.js";
import { abreast, type Drawing, drawing, padded, type Size, stacked } from "./drawing.js";
import { ask, type Job } from "./job.js";

export type Painting = Pick<Context, "session" | "text" | "palette">;

const BOARD = 640;
const OVERVIEW: Size = [1200, 480];
const COMPARED: Size = [640, 400];
/** The share of a board's side that its row labels take. A lane's words and tree start where the squares do. */
export const INDENT = 0.05;

export function boardsOf({ session, palette }: Painting, { lanes }: Scene, side = BOARD): Drawing[] {
  return lanes.map(({ board }) =>
    drawing([side, side], (pen) => drawBoard(pen, session.puzzle, { ...board, palette: palette(), side, progress: 1 })),
  );
}

/** Room for every node, within reason. */
function roomFor({ nodes }: Outline): Size {
  const depth = nodes.reduce((deepest, node) => Math.max(deepest, node.depth), 0);
  return [clamp(80 + 26 * buildTree(nodes).leaves, 480, 2000), clamp(40 + 52 * depth, 200, 6000)];
}

type TreeDrawer = (scene: Scene) => Drawing[];

interface TreePlan {
  /** What a lane's tree is drawn from; null until the search has it. */
  outline(search: Search<AnyView>, budgetMs: number): Outline | null;
  /** Takes an outline for each lane. */
  drawer(outlines: Outline[]): TreeDrawer;
}

/** How to draw the trees of any scene up to `last`; with no size, as large as they need. */
export function planTrees(painting: Painting, last: Scene, size?: Size): TreePlan {
  const { session, text } = painting;
  const known = session.player.extent;
  const extent = extentWithin({ ...known, steps: Math.max(known.steps, last.step) }, last.horizon);
  const isAlone = last.lanes.length === 1;
  const fixed = size ?? (isAlone ? OVERVIEW : COMPARED);
  const isSmall = isAlone ? last.step < MOST_LINKED_STEPS : extent.steps <= MOST_COMPARED_STEPS;
  const outline: TreePlan["outline"] = (search, budgetMs) => {
    // Each search gets the share of the width that it has of the clock.
    const own = { ...extent, steps: Math.min(extent.steps, search.extent().steps) };
    const wanted = isSmall ? new NodeLink().wants(own) : new Icicle().wants(own, (fixed[0] * own.steps) / extent.steps);
    const guesses = search.outline(...wanted, budgetMs);
    const hasPruned = isAlone && isSmall && showsPruned(session);
    return guesses && withJumps(hasPruned ? withPruned(guesses, search, wanted[1]) : guesses, search, wanted[1]);
  };
  const drawer: TreePlan["drawer"] = (outlines) => {
    const scale = isAlone ? undefined : scaleOf(outlines);
    const isLinked = scale ? fitsAsNodes(scale, fixed[0]) : isSmall;
    const common = { extent, scale, text, palette: painting.palette(), puzzle: session.puzzle, isAnimated: false };
    const drawers = outlines.map((outline, lane) => {
      const solutions = session.player.searches[lane]?.solutionSteps();
      const chart = isLinked ? new NodeLink() : new Icicle();
      const [width, height] = size ?? (isAlone && isLinked ? roomFor(outline) : fixed);
      return ({ view, board: { keepsSecrets } }: Lane) =>
        drawing([width, height], (pen) =>
          chart.draw(pen, { ...common, outline, solutions, width, height, view, keepsSecrets }),
        );
    });
    return ({ lanes }) => lanes.flatMap((lane, index) => drawers[index]?.(lane) ?? []);
  };
  return { outline, drawer };
}

/** Carries out that plan in slices. */
export async function treesUpTo(painting: Painting, job: Job, last: Scene, size?: Size): Promise<TreeDrawer> {
  const { outline, drawer } = planTrees(painting, last, size);
  const outlines: Outline[] = [];
  for (const lane of last.lanes.keys()) outlines.push(await ask(job, lane, outline));
  return drawer(outlines);
}

/** A lane's picture between its name and its counts. */
function captioned({ session, text, palette }: Painting, { strategy, view }: Lane, picture: Drawing): Drawing {
  const { ink, muted } = palette();
  const [width] = picture.size;
  const size = Math.max(15, Math.round(width / 30));
  const [left, middle] = [width * INDENT, size];
  const heading = drawing([width, 2 * size], (pen) => {
    const name = strategyTitle(session.puzzle, strategy, text);
    pen.text(name, left, middle, { size, fill: ink, weight: 600, align: "left" });
    if (view.finished) pen.text(text.events.finished, width - 1, middle, { size, fill: muted, align: "right" });
  });
  const counts = drawing([width, 2.4 * size], (pen) => {
    const lettering = { size, fill: ink, align: "left" } as const;
    pen.text(`${text.stats.guesses} ${num(view.stats.guesses)}`, left, 1.3 * size, lettering);
    pen.text(`${text.stats.steps} ${num(view.step)}`, (left + width) / 2, 1.3 * size, lettering);
  });
  return stacked([heading, picture, counts]);
}

/** `pictures` has one for each lane, and `below` may have another. A lane that is alone needs no name. */
export function inLanes(painting: Painting, { lanes }: Scene, pictures: Drawing[], below: Drawing[] = []): Drawing {
  const width = pictures[0]?.size[0] ?? 0;
  if (lanes.length === 1)
    return abreast([...pictures, ...below.map((tree) => padded(tree, 0, width * INDENT, 0, 0))], 24);
  const columns = pictures.map((picture, index) => {
    const [lane, under] = [captioned(painting, lanes[index] as Lane, picture), below[index]];
    return under ? stacked([lane, padded(under, width * INDENT, 0, 0, 0)]) : lane;
  });
  return abreast(columns, width * INDENT);
}
