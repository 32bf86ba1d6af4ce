// The two trees of a race, drawn to one scale.
import type { Outline } from "../../core/index.js";
import { h } from "../../ui/dom.js";
import type { Context } from "../../view/context.js";
import { Surface } from "../../view/surface.js";
import type { TreeScale } from "../../view/tree/chart.js";
import { Icicle } from "../../view/tree/icicle.js";
import { withJumps } from "../../view/tree/jumps.js";
import { NodeLink } from "../../view/tree/node-link.js";
import { fitsAsNodes, MOST_COMPARED_STEPS, scaleOf } from "../../view/tree/scale.js";
import { Question } from "../../view/widgets/question.js";

const RUSHING_INTERVAL_MS = 150;

export function raceTrees(context: Context): { charts: HTMLElement[]; update(): void } {
  const { session, text } = context;
  let drawnFrom: unknown[] = [];
  let drawnAt = -Infinity;
  let isLinked = false;
  let measured: { outlines: (Outline | null)[]; scale: TreeScale } | null = null;

  const lanes = [0, 1].map((index) => {
    const surface = new Surface(context, draw);
    const lane = {
      surface,
      question: new Question<Outline>(context, draw, index),
      links: new NodeLink(),
      icicle: new Icicle(),
    };
    surface.canvas.addEventListener("click", ({ offsetX, offsetY }) => {
      const step = (isLinked ? lane.links : lane.icicle).stepAt(offsetX, offsetY);
      if (step !== null) session.visit(step);
    });
    return lane;
  });

  function draw(): void {
    const { player, puzzle } = session;
    const palette = context.palette();
    const width = lanes[0]?.surface.width ?? 0;
    if (width === 0) return;
    drawnAt = performance.now();
    const { extent } = player;
    const isSmall = extent.steps <= MOST_COMPARED_STEPS;
    const outlines = lanes.map(({ question, links, icicle }, lane) => {
      const search = player.searches[lane];
      // Each search gets the share of the samples that it has of the clock.
      const own = Math.min(extent.steps, search?.extent().steps ?? 0);
      const [, , samples] = isSmall ? links.wants(extent) : icicle.wants(extent, (width * own) / extent.steps);
      if (question.isPending && player.isRushing) return question.answer;
      return question.ask([own, samples].join(), (asked, budgetMs) => {
        const outline = asked.outline(0, own, samples, budgetMs);
        return outline && withJumps(outline, asked, own);
      });
    });
    if (outlines.some((outline, lane) => outline !== measured?.outlines[lane]))
      measured = { outlines, scale: scaleOf(outlines) };
    const scale = measured?.scale;
    isLinked = scale !== undefined && fitsAsNodes(scale, width);

    lanes.forEach(({ surface, links, icicle }, lane) => {
      const [outline, view] = [outlines[lane], player.views[lane]];
      surface.paint(palette.font, (pen) => {
        if (!outline || !view) return;
        (isLinked ? links : icicle).draw(pen, {
          view,
          extent,
          outline,
          solutions: player.searches[lane]?.solutionSteps(),
          width,
          height: surface.height,
          palette,
          puzzle,
          text,
          scale,
          isAnimated: false,
        });
      });
    });
  }

  return {
    charts: lanes.map(({ surface }) => h("div", { class: "chart lane-tree" }, surface.canvas)),
    update() {
      const { player } = session;
      const sources = [...player.views, player.extent.steps, context.palette()];
      const isTooSoon = player.isRushing && performance.now() - drawnAt < RUSHING_INTERVAL_MS;
      if (isTooSoon || sources.every((source, index) => source === drawnFrom[index])) return;
      drawnFrom = sources;
      draw();
    },
  };
}
