// The plot of guesses against n, on a logarithmic scale, with the two racing strategies in front.
import type { Pen, Point } from "../../draw/pen.js";
import { strategyTitle } from "../../model/puzzle.js";
import { num } from "../../text/format.js";
import { h, setAttribute, setChildren, setText } from "../../ui/dom.js";
import { clamp } from "../../ui/numbers.js";
import type { Context, Part } from "../../view/context.js";
import { Surface } from "../../view/surface.js";
import { Growth, LARGEST_N, SMALLEST_N } from "./growth.js";
import { raceText } from "./messages.js";

/** In units of a text size of 11 pixels. */
const MARGIN = { left: 66, right: 10, top: 8, bottom: 20 };
const DECADES = 6.3;
/** Of the two lanes: colours that no event has. The other strategies are grey. */
const LANE_COLOURS = ["layer-4", "layer-3"] as const;
const UP = "M50 10L92 82H8Z";
const DOWN = "M50 90L92 18H8Z";
/** One for each strategy. The first two always guess alike, so the first encloses the second. The last three refine others, and are hollow. */
const MARKERS = [
  { path: "M0 0H100V100H0Z", glyph: "□", paint: "stroke" },
  { path: "M20 50a30 30 0 1 0 60 0a30 30 0 1 0-60 0", glyph: "●", paint: "fill" },
  { path: UP, glyph: "▲", paint: "fill" },
  { path: DOWN, glyph: "▼", paint: "fill" },
  { path: "M50 0L100 50L50 100L0 50Z", glyph: "◇", paint: "stroke" },
  { path: UP, glyph: "△", paint: "stroke" },
  { path: DOWN, glyph: "▽", paint: "stroke" },
] as const;

export function growthPanel(context: Context): Part {
  const { session, text } = context;
  const { puzzle } = session;
  const growth = session.companion(Growth);
  const surface = new Surface(context, draw);
  const [caption, spoken] = [h("p", { class: "note" }), h("ul", { class: "spoken" })];
  const nameOf = (strategy: string) => strategyTitle(puzzle, strategy, text);
  const laneOf = (strategy: string) => session.scene.lanes.findIndex((lane) => lane.strategy === strategy);
  const keys = puzzle.strategies.map(({ name }, index) =>
    h("span", {}, h("span", { "aria-hidden": "true" }, MARKERS[index]?.glyph), " ", nameOf(name)),
  );
  let drawnFrom: unknown[] = [];

  function draw(): void {
    surface.paint(context.palette().font, plot);
  }

  function plot(pen: Pen): void {
    const palette = context.palette();
    // On a projector, the labels and the marks grow with the plot.
    const unit = clamp(surface.height / 380, 1, 1.7);
    const [left, top] = [MARGIN.left * unit, MARGIN.top * unit];
    const [across, down] = [surface.width - left - MARGIN.right * unit, surface.height - top - MARGIN.bottom * unit];
    const x = (n: number) => left + 6 + ((n - SMALLEST_N) / (LARGEST_N - SMALLEST_N)) * (across - 6);
    const y = (guesses: number) => top + down * (1 - Math.log10(guesses) / DECADES);
    const small = { size: 11 * unit, fill: palette.muted };
    for (let decade = 0; decade < DECADES; decade += down > 110 ? 1 : 2) {
      pen.rect(left, y(10 ** decade), across, 1, { fill: palette.line });
      pen.text(num(10 ** decade), left - 6, y(10 ** decade), { ...small, align: "right" });
    }
    for (let n = SMALLEST_N; n <= LARGEST_N; n += 4)
      pen.text(n === SMALLEST_N ? `n = ${n}` : String(n), x(n), y(1) + 12 * unit, small);
    const { size } = session.figure.position;
    if (size >= SMALLEST_N && size <= LARGEST_N)
      pen.rect(x(size) - 6, top, 12, down, { fill: palette.muted, alpha: 0.12 });

    [...growth.guesses].forEach(([strategy, line], index) => {
      const { path, paint } = MARKERS[index] ?? MARKERS[0];
      const own = LANE_COLOURS[laneOf(strategy)];
      const [colour, alpha] = [palette[own ?? "muted"], own ? 1 : 0.3];
      const points = line.map((guesses, offset): Point => [x(SMALLEST_N + offset), y(guesses)]);
      pen.line(points, { stroke: colour, width: (own ? 2 : 1) * unit, alpha });
      for (const point of points) pen.shape(path, ...point, 8 * unit, { [paint]: colour, alpha });
    });
  }

  function tell([strategy, line]: [string, readonly number[]]): HTMLElement {
    const points = line.map((guesses, offset) => `n = ${SMALLEST_N + offset}: ${num(guesses)}`);
    return h("li", {}, `${nameOf(strategy)}: ${points.join("; ")}`);
  }

  return {
    element: h(
      "div",
      { class: "growth" },
      caption,
      h("div", { class: "chart" }, surface.canvas),
      h("p", { class: "note keys" }, ...keys),
      spoken,
    ),
    update() {
      const { spec } = session.figure;
      const sources = [growth.guesses, spec.strategy, spec.versus, spec.position.size, context.palette()];
      if (sources.every((source, index) => source === drawnFrom[index])) return;
      drawnFrom = sources;
      for (const [index, key] of keys.entries())
        setAttribute(key, "data-lane", laneOf(puzzle.strategies[index]?.name ?? ""));
      setText(caption, raceText(text).growth(spec["max-solutions"]));
      setChildren(spoken, ...(growth.isDone ? [...growth.guesses].map(tell) : []));
      draw();
    },
  };
}
