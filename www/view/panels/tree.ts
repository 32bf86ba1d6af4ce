// The `tree` panel: the search tree as a chart that can be zoomed, previewed and travelled through.
import type { Outline } from "../../core/index.js";
import type { Figure } from "../../model/figure.js";
import type { Player } from "../../model/player.js";
import { consume, h, setAttribute, setEnabled, setShown, setText } from "../../ui/dom.js";
import { type IconName, icon } from "../../ui/icons.js";
import { type Context, type Part, prefersReducedMotion } from "../context.js";
import { paced } from "../pacing.js";
import { Surface } from "../surface.js";
import { type Chart, type ChartScene, extentWithin } from "../tree/chart.js";
import { watchGestures } from "../tree/gestures.js";
import { Icicle } from "../tree/icicle.js";
import { withJumps } from "../tree/jumps.js";
import { neighbour } from "../tree/neighbours.js";
import { MOST_LINKED_STEPS, NodeLink } from "../tree/node-link.js";
import { canShowPruned, isPruned, showsPruned, withPruned } from "../tree/outline.js";
import { Preview } from "../tree/preview.js";
import { Question } from "../widgets/question.js";
import { toolButton } from "../widgets/tool-button.js";

const ZOOM_STEP = 1.6;

export function treePanel(context: Context): Part {
  const { session, text, signal } = context;
  const words = text.tree;
  const surface = new Surface(context, () => draw(false));
  const question = new Question<Outline>(context, () => draw(false));
  const preview = new Preview(context);
  const hint = h("p", { class: "note hint" });
  const area = h(
    "div",
    { class: "chart", role: "group", tabindex: 0, "aria-label": words.help },
    surface.canvas,
    hint,
    preview.element,
  );

  let charts = { links: new NodeLink(), icicle: new Icicle() };
  let chartsFor: Player | null = null;
  /** The reader's choice; null leaves it to the size of the search. */
  let prefersOverview: boolean | null = null;
  let shown: ChartScene | null = null;
  let shownFor: Figure | null = null;
  let wasClicked = false;
  let frame = 0;
  let latestStep = Number.NaN;
  const grow = paced(signal, () => draw(true));
  signal.addEventListener("abort", () => cancelAnimationFrame(frame));

  const extentInSight = () => extentWithin(session.player.extent, session.scene.horizon);
  const currentView = () => session.scene.lanes[0].view;
  const canLink = () => currentView().step < MOST_LINKED_STEPS;
  const isOverview = () => !canLink() || (prefersOverview ?? extentInSight().steps > MOST_LINKED_STEPS);
  // Nodes are drawn only once they have grown, but the overview draws every step that it is given.
  const extent = () => (isOverview() ? extentInSight() : session.player.extent);
  const hasPruned = () => showsPruned(session) && !isOverview();
  const chart = (): Chart => (isOverview() ? charts.icicle : charts.links);
  const seek = (step: number | null) => step !== null && session.visit(step);

  function draw(isAnimated: boolean): void {
    cancelAnimationFrame(frame);
    const [{ puzzle, player, figure }, view] = [session, currentView()];
    const { width, height } = surface;
    const palette = context.palette();
    if (player !== chartsFor) charts = { links: new NodeLink(), icicle: new Icicle() };
    [chartsFor, shownFor] = [player, figure];
    setAttribute(overview, "aria-pressed", String(isOverview()));
    setEnabled(overview, canLink());
    setShown(legend, !isOverview());
    setShown(pruned, canShowPruned(session) && !isOverview());
    setAttribute(pruned, "aria-pressed", String(hasPruned()));
    setText(hint, view.finished ? words.noGuess : words.empty);
    setShown(hint, view.stats.guesses === 0 && !isOverview());

    if (width < 1) return;
    const wanted = chart().wants(extent(), width);
    const key = [...wanted, figure.spec["max-solutions"], hasPruned()].join();
    // While the search outruns an answer, asking anew each time would never get one.
    const isOutrun = question.isPending && player.isRushing;
    const outline = isOutrun
      ? question.answer
      : question.ask(key, (search, budgetMs) => {
          const guesses = search.outline(...wanted, budgetMs);
          const nodes = guesses && hasPruned() ? withPruned(guesses, search, wanted[1]) : guesses;
          return nodes && withJumps(nodes, search, wanted[1]);
        });
    const solutions = player.searches[0]?.solutionSteps();
    const { keepsSecrets } = session.scene.lanes[0].board;
    shown = outline && {
      view,
      extent: extent(),
      outline,
      solutions,
      width,
      height,
      palette,
      puzzle,
      text,
      isAnimated,
      keepsSecrets,
    };
    surface.paint(palette.font, (pen) => {
      const isMoving = shown && (isOverview() || shown.outline.exact) && chart().draw(pen, shown);
      if (isMoving) drawNextFrame(isAnimated);
      return isMoving;
    });
  }

  function drawNextFrame(isAnimated: boolean): void {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => draw(isAnimated));
  }

  /** Changes what is in sight. */
  function look(change: (chart: Chart) => void): void {
    preview.hide();
    change(chart());
    drawNextFrame(false);
  }

  const zoomIn = () => look((chart) => chart.zoom(ZOOM_STEP));
  const zoomOut = () => look((chart) => chart.zoom(1 / ZOOM_STEP));
  const fit = () => look((chart) => chart.fit());
  const overview = toolButton(words.overview, "overview", () => {
    prefersOverview = !isOverview();
    draw(false);
  });
  const pruned = toolButton(words.pruned, "pruned", () => session.choose({ pruned: !hasPruned() }));
  const key = (kind: "guess" | "dead-end" | "solution", name: IconName) =>
    h("span", { "data-event": kind }, icon(name), text.events[kind]);
  const legend = h(
    "span",
    { class: "legend" },
    key("guess", "nextGuess"),
    key("dead-end", "nextDeadEnd"),
    key("solution", "nextSolution"),
  );
  const tools = [
    pruned,
    toolButton(words.zoomOut, "minus", zoomOut),
    toolButton(words.zoomIn, "plus", zoomIn),
    toolButton(words.fit, "fit", fit),
    overview,
  ];

  watchGestures(area, {
    hover(point) {
      const step = point && chart().stepAt(...point);
      area.style.cursor = step === null ? "" : "pointer";
      if (point && step !== null && step <= session.scene.horizon)
        preview.show(step, point, [surface.width, surface.height]);
      else preview.hide();
    },
    click: (point) => seek(chart().stepAt(...point)),
    drag([x], [, startY], by) {
      const step = chart().scrub(x, startY);
      if (step === null) look((chart) => chart.pan(...by));
      else seek(step);
    },
    pan: (by) => look((chart) => chart.pan(...by)),
    zoom: (factor, about) => look((chart) => chart.zoom(factor, ...about)),
  });
  area.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // After a click, the arrows go on stepping the search; they walk the tree for a reader who tabbed to it.
    const step = wasClicked
      ? undefined
      : neighbour(event.key, currentView(), shown?.outline.nodes.filter((node) => !isPruned(node)) ?? []);
    const action =
      step === undefined ? { "+": zoomIn, "=": zoomIn, "-": zoomOut, "0": fit }[event.key] : () => seek(step);
    if (!action) return;
    consume(event);
    action();
  });
  area.addEventListener("pointerdown", () => {
    wasClicked = true;
  });
  area.addEventListener("blur", () => {
    wasClicked = false;
  });

  return {
    element: h("div", { class: "tree" }, h("div", { class: "pane-tools" }, ...tools), area, legend),
    update() {
      const [{ player }, view] = [session, currentView()];
      const [{ steps, complete }, stepBefore] = [extent(), latestStep];
      latestStep = view.step;
      const isSame = shown?.view === view && shown.palette === context.palette() && shownFor === session.figure;
      if (isSame && shown?.extent.steps === steps && shown.extent.complete === complete) return;
      if (player !== chartsFor) preview.hide();
      const isOneStep = Math.abs(view.step - stepBefore) === 1;
      cancelAnimationFrame(frame);
      if (isOneStep && !player.isRushing && !prefersReducedMotion()) grow();
      else draw(false);
    },
  };
}
