// The `stats` panel: the counters, and a gallery of the solutions found so far.
import type { View } from "../core/index.js";
import type { Palette } from "../draw/palette.js";
import type { Context, Part } from "../player/context.js";
import type { Playback } from "../player/playback.js";
import { num } from "../text/format.js";
import { button, h, setAttribute, setText } from "../ui/dom.js";
import { scrollRegion } from "../ui/scroll.js";
import { drawThumbnail } from "./thumbnail.js";

const SOLUTION_SIDE = 72;
/** Drawing more than this in one go would hold up the page. */
const DRAWING_BUDGET_MS = 8;

export function statsPanel(context: Context): Part {
  const { player, text } = context;
  const counters = h("dl", { class: "numbers" });
  const gallery = solutionGallery(context);

  function readings(view: View): [label: string, value: number][] {
    const { stats } = view;
    const words = text.stats;
    return [
      [words.steps, view.step],
      [words.depth, view.path.length],
      [words.guesses, stats.guesses],
      [words.backtracks, stats.backtracks],
      [words.deadEnds, stats.deadEnds],
      [words.solutions, stats.solutions],
      [words.rejections, stats.rejections],
      ...(player.puzzle.readings?.(view, player.settings.strategy, text) ?? []),
    ];
  }

  return {
    element: h("div", { class: "stats" }, scrollRegion(text.panels.stats, counters, gallery.element)),
    update() {
      const rows = readings(player.view);
      while (counters.children.length > rows.length) counters.lastChild?.remove();
      rows.forEach(([label, value], index) => {
        const row = counters.children[index] ?? counters.appendChild(h("div", {}, h("dt"), h("dd")));
        setText(row.firstChild as Node, label);
        setText(row.lastChild as Node, num(value));
      });
      gallery.update();
    },
  };
}

function solutionGallery(context: Context): Part {
  const { player, text, signal } = context;
  const note = h("p", { class: "note" });
  const list = h("div", { class: "gallery" });
  let drawnFor: { playback: Playback | null; palette: Palette } | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;
  signal.addEventListener("abort", () => clearTimeout(timer));

  function link(playback: Playback, step: number, number: number): HTMLElement {
    const canvas = h("canvas");
    const view = playback.search.peek(step);
    if (view) drawThumbnail(context, canvas, view, SOLUTION_SIDE);
    const label = text.stats.solutionLink(number, step);
    return button({ "aria-label": label, title: label }, () => void playback.seek(step), canvas, num(number));
  }

  function update(): void {
    const [{ playback, view }, palette] = [player, context.palette()];
    if (drawnFor?.playback !== playback || drawnFor.palette !== palette) list.replaceChildren();
    drawnFor = { playback, palette };
    // Solutions that the reader has seen stay listed when a link leads back to an earlier one.
    const steps = playback?.search.solutionSteps().filter((step) => step <= playback.furthest) ?? [];
    while (list.children.length > steps.length) list.lastChild?.remove();
    const deadline = performance.now() + DRAWING_BUDGET_MS;
    clearTimeout(timer);
    for (const [index, step] of steps.entries()) {
      if (!playback || performance.now() > deadline) {
        timer = setTimeout(update);
        break;
      }
      const item = list.children[index] ?? list.appendChild(link(playback, step, index + 1));
      setAttribute(item, "aria-current", step === view.step && "step");
    }
    setText(note, text.stats.gallery(steps.length, view.stats.solutions > steps.length));
  }

  return { element: h("div", {}, note, list), update };
}
