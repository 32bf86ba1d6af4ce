// The `trace` panel: a log of the steps around the current one, indented by depth.
import type { Entry } from "../core/index.js";
import type { Context, Part } from "../player/context.js";
import { traceLine } from "../player/trace-line.js";
import { num } from "../text/format.js";
import { consume, h, setAttribute, setChildren, setShown, setText } from "../ui/dom.js";
import { scrollRegion, scrollWithin } from "../ui/scroll.js";
import { Question } from "./question.js";

/** The log holds three pages, with the current step on the middle one. */
const PAGE = 60;
/** The room for indenting is shared by at least this many levels. */
const FEWEST_LEVELS = 9;

export function tracePanel(context: Context): Part {
  const { player, text } = context;
  const list = h("ol", { class: "log" });
  const note = h("p", { class: "note" });
  const scroller = scrollRegion(text.panels.trace, note, list);
  const question = new Question<Entry[]>(context, update);
  let listed: Entry[] | null = null;
  let shownStep = -1;

  list.addEventListener("click", ({ target }) => {
    const step = (target as Element).closest("li")?.value;
    if (step) void player.playback?.seek(step);
  });
  scroller.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    consume(event);
    if (event.key === "ArrowDown") player.playback?.step();
    else player.playback?.back();
  });

  /** `indent` is from 0 to 1. */
  function line(entry: Entry, indent: number): HTMLElement {
    const words = h("span", {}, traceLine(entry, player.puzzle, text));
    words.style.setProperty("--indent", String(indent));
    return h("li", { value: entry.step, "data-event": entry.event.type }, h("i", {}, num(entry.step)), words);
  }

  function update(): void {
    const { view, playback, settings } = player;
    const after = Math.max(0, (Math.floor(view.step / PAGE) - 1) * PAGE);
    const key = [after, settings["max-solutions"]].join();
    // A log of a step that has long gone by is not worth its replay.
    const entries = playback?.isRushing
      ? null
      : question.ask(key, (search, budgetMs) => search.log(after, 3 * PAGE, budgetMs) as Entry[] | null);
    setText(
      note,
      playback?.isRushing ? text.narration.rushing : player.exercise ? text.stack.notStarted : text.trace.notStarted,
    );
    setShown(note, !entries || view.step === 0);
    if (entries === listed && view.step === shownStep) return;
    if (entries !== listed) {
      const depths = (entries ?? []).map(({ depth }) => depth);
      const shallowest = Math.min(...depths);
      const levels = Math.max(FEWEST_LEVELS, Math.max(...depths) - shallowest);
      setChildren(list, ...(entries ?? []).map((entry) => line(entry, (entry.depth - shallowest) / levels)));
    }
    [listed, shownStep] = [entries, view.step];
    for (const item of list.querySelectorAll("li")) {
      setAttribute(item, "aria-current", item.value === view.step && "step");
      item.classList.toggle("ahead", item.value > view.step);
      setAttribute(item, "hidden", item.value > (player.exercise ? view.step : (playback?.range.to ?? 0)));
    }
    scrollWithin(scroller, list.querySelector<HTMLElement>("[aria-current]"), scroller.clientHeight / 4);
  }

  return { element: h("div", { class: "trace" }, scroller), update };
}
