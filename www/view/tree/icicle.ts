// The tree as an icicle chart: steps across, depth down, and one bar for each guess, as long as it stays on
// the board. It is the overview of a huge search, and its scrubber.
import type { Extent, TreeNode } from "../../core/index.js";
import { arrow } from "../../draw/arrow.js";
import type { Pen } from "../../draw/pen.js";
import { num } from "../../text/format.js";
import { clamp } from "../../ui/numbers.js";
import { type Chart, type ChartScene, diamond, pathTone } from "./chart.js";
import { jumpInSight } from "./jumps.js";

/** The height of the ruler above the bars, and of the strip of solutions below them. */
const RULER = 20;
const STRIP = 14;
/** The share of the height that a deep trunk is squeezed into. */
const TRUNK_SHARE = 0.2;
/** The height of a bar that has room for its label. */
const LABELLED_LEVEL = 12;
const FEWEST_STEPS = 12;
const MOST_SAMPLES = 1000;

export class Icicle implements Chart {
  /** The steps in sight; null for all of them. */
  #window: [from: number, to: number] | null = null;
  #scene: ChartScene | null = null;
  #level = 1;
  /** The guesses that last through every step in sight. They tell little, so they yield room to the rest. */
  #trunk = { depth: 0, level: 1 };

  /** The lower edge of the bars of a depth. */
  #y(depth: number): number {
    const inTrunk = Math.min(depth, this.#trunk.depth);
    return RULER + inTrunk * this.#trunk.level + (depth - inTrunk) * this.#level;
  }

  #shareHeight({ outline, view, width, height, scale }: ChartScene): void {
    const room = height - RULER - STRIP;
    const deepest = [...outline.nodes, ...outline.samples].reduce(
      (most, { depth }) => Math.max(most, depth),
      Math.max(scale?.depth ?? 1, view.path.length),
    );
    const even = room / deepest;
    const depth = scale
      ? 0
      : outline.nodes.filter(({ start, end }) => this.#x(start) < 1 && this.#x(end) > width - 1).length;
    const level = even < LABELLED_LEVEL ? Math.min(even, (room * TRUNK_SHARE) / depth) : Math.min(30, even);
    this.#trunk = { depth, level };
    this.#level = Math.min(30, (room - depth * level) / Math.max(1, deepest - depth));
  }

  #span(extent = this.#scene?.extent): [number, number] {
    const end = Math.max(1, extent?.steps ?? 1);
    return this.#window && this.#window[1] <= end ? this.#window : [0, end];
  }

  #x(step: number): number {
    const [from, to] = this.#span();
    return ((step - from) / (to - from)) * (this.#scene?.width ?? 0);
  }

  #step(x: number): number {
    const [from, to] = this.#span();
    return from + (x / (this.#scene?.width || 1)) * (to - from);
  }

  #show(from: number, length: number): void {
    const end = this.#scene?.extent.steps ?? 0;
    const start = clamp(from, 0, end - length);
    this.#window = length < end ? [start, start + length] : null;
  }

  wants(extent: Extent, width: number): [number, number, number] {
    const [from, to] = this.#span(extent);
    return [Math.floor(from), Math.ceil(to), clamp(Math.round(width * 1.5), 1, MOST_SAMPLES)];
  }

  stepAt(x: number, y: number): number {
    const step = this.#step(x);
    const bar = this.#scene?.outline.nodes.find(
      ({ depth, start, end }) => this.#y(depth - 1) < y && y <= this.#y(depth) && start <= step && step <= end,
    );
    // A bar of the trunk would lead to the left edge from wherever it was clicked.
    return bar && bar.depth > this.#trunk.depth && this.#x(bar.start) >= 0
      ? bar.start
      : Math.round(clamp(step, ...this.#span()));
  }

  scrub(x: number, startY: number): number | null {
    return this.#window && startY > RULER ? null : Math.round(clamp(this.#step(x), ...this.#span()));
  }

  pan(dx: number): void {
    const [from, to] = this.#span();
    this.#show(this.#step(-dx), to - from);
  }

  zoom(factor: number, x?: number): void {
    const [from, to] = this.#span();
    const pivot = x === undefined ? clamp(this.#scene?.view.step ?? 0, from, to) : this.#step(x);
    // Squared, since a search can be millions of times longer than the chart is wide.
    const length = Math.max(FEWEST_STEPS, (to - from) / factor ** 2);
    this.#show(pivot - ((pivot - from) / (to - from)) * length, length);
  }

  fit(): void {
    this.#window = null;
  }

  draw(pen: Pen, scene: ChartScene): boolean {
    const { view, outline, width, height, palette } = scene;
    const hasMoved = view.step !== this.#scene?.view.step;
    this.#scene = scene;
    const [from, to] = this.#span();
    const hasLeftSight = hasMoved && (view.step < from - 1 || view.step > to + 1);
    if (hasLeftSight) this.#show(view.step - (to - from) / 4, to - from);

    this.#shareHeight(scene);
    this.#drawSilhouette(pen, scene);
    const open = new Set(view.path.map(({ step }) => step));
    for (const node of outline.nodes) this.#drawBar(pen, scene, node, open.has(node.start));

    const playhead = clamp(this.#x(view.step), -2, width + 2);
    pen.rect(playhead, RULER, Math.max(0, width - playhead) + 4, height, { fill: palette.paper, alpha: 0.5 });
    this.#drawSolutions(pen, scene);
    this.#drawRuler(pen, scene);
    pen.rect(Math.min(playhead, width - 1) - 1, RULER - 4, 2, height, { fill: palette.ink });
    pen.rect(Math.min(playhead, width - 1) - 2, RULER, 4, this.#y(view.path.length) - RULER, {
      fill: palette[pathTone(view)],
    });
    const jump = jumpInSight(scene);
    if (jump) {
      const [foot, head] = [this.#y(jump.from - 0.5), this.#y((jump.to ?? -1) + 0.5)];
      const [x, bow] = playhead < width - 30 ? [playhead + 3, 30] : [playhead - 3, -30];
      arrow(pen, [x, foot], [x, head], bow, 0, { stroke: palette.backtrack, width: 2.5 });
    }
    // The outline of the new window is still to be asked for.
    return hasLeftSight && this.#window !== null;
  }

  /** How deep the search goes where its subtrees are too narrow for bars. */
  #drawSilhouette(pen: Pen, { outline: { samples }, palette }: ChartScene): void {
    samples.forEach(({ step, depth }, index) => {
      const [left, right] = [Math.round(this.#x(step)), Math.round(this.#x(samples[index + 1]?.step ?? step))];
      if (right > left && depth > 0)
        pen.rect(left, RULER, right - left, this.#y(depth) - RULER, { fill: palette.muted, alpha: 0.3 });
    });
  }

  #drawBar(
    pen: Pen,
    { outline, palette, puzzle: { notation }, width, view, text }: ChartScene,
    node: TreeNode,
    isOpen: boolean,
  ): void {
    const [left, right] = [Math.max(this.#x(node.start), -2), Math.min(this.#x(node.end), width + 2)];
    if (right - left < (outline.exact ? 0.5 : 3)) return;
    const top = this.#y(node.depth - 1);
    const level = this.#y(node.depth) - top;
    const isDeadEnd = outline.exact && node.guesses === 1 && node.deadEnds > 0;
    const colour =
      palette[isDeadEnd ? "dead-end" : isOpen ? pathTone(view) : node.solutions > 0 ? "solution" : "muted"];
    const isStrong = isOpen || isDeadEnd;
    const gap = level > 5 ? 1 : 0;
    // A thin bar has no room for a margin: that would rub out the dead end beside it.
    const margin = right - left < 3 ? 0 : 1;
    pen.rect(left - margin, top, right - left + margin, level, { fill: palette.paper });
    pen.rect(left, top, right - left - margin, level - gap, { fill: colour, alpha: isStrong ? 1 : 0.36 });

    const size = Math.min(level - 3, 12);
    const names = [notation.guess(node.placement, text), notation.option(notation.moveOf(node.placement).option, text)];
    const label = names.find((name) => name.length * size * 0.62 + 4 < right - left);
    const fill = isStrong ? palette.paper : palette.ink;
    if (label && size >= 8) pen.text(label, (left + right) / 2, top + level / 2, { size, fill });
  }

  #drawSolutions(pen: Pen, { outline, solutions = [], palette, width, height, view }: ChartScene): void {
    const { nodes, samples } = outline;
    const outlined = outline.exact
      ? nodes.filter((node) => node.guesses === 1 && node.solutions > 0).map(({ end }) => end - 1)
      : samples
          .filter(
            (sample, index) => sample.solutions > Math.max(solutions.length, samples[index - 1]?.solutions ?? Infinity),
          )
          .map(({ step }) => step);
    const steps = [...solutions, ...outlined];
    let last = -Infinity;
    for (const step of steps) {
      if (this.#x(step) - last < 4 || step > this.#span()[1]) continue;
      last = this.#x(step);
      diamond(pen, Math.min(last, width - 8), height - STRIP / 2, 6, {
        fill: palette.solution,
        stroke: palette.paper,
        alpha: step > view.step ? 0.5 : 1,
      });
    }
  }

  #drawRuler(pen: Pen, { palette, width }: ChartScene): void {
    const [from, to] = this.#span();
    const least = Math.max(1, ((to - from) / width) * (num(Math.ceil(to)).length * 7 + 30));
    const power = 10 ** Math.floor(Math.log10(least));
    const every = power * ([1, 2, 5].find((multiple) => multiple * power >= least) ?? 10);
    for (let step = Math.ceil(from / every) * every; step <= to; step += every) {
      const [x, label] = [this.#x(step), num(step)];
      pen.rect(x, 4, 1, RULER - 6, { fill: palette.line });
      if (x + label.length * 7 < width)
        pen.text(label, x + 4, RULER / 2, { size: 11, fill: palette.muted, align: "left" });
    }
  }
}
