// The `trace` panel: a log of the steps around the current one, indented by depth.

import type { AnyEntry } from "../../core/index.js";
import { num } from "../../text/format.js";
import { consume, h, setAttribute, setChildren, setShown, setText } from "../../ui/dom.js";
import { scrollRegion, scrollWithin } from "../../ui/scroll.js";
import { afterUpdate, type Context, type Part } from "../context.js";
import { copyButton } from "../widgets/copy-dialog.js";
import { Question } from "../widgets/question.js";
import { traceLine } from "./trace-line.js";

/** The log holds three pages, with the current step on the middle one. */
const PAGE = 30;
/** The room for indenting is shared by at least this many levels. */
const FEWEST_LEVELS = 9;

export function tracePanel(context: Context): Part {
  const { session, text, stage, signal } = context;
  const list = h("ol", { class: "log" });
  const note = h("p", { class: "note" });
  const scroller = scrollRegion(text.panels.trace, note, list);
  const question = new Question<AnyEntry[]>(context, update);
  let listed: AnyEntry[] | null = null;
  let [shownStep, shownLast] = [-1, -1];

  list.addEventListener("click", ({ target }) => {
    const step = (target as Element).closest("li")?.value;
    if (step) session.visit(step);
  });
  scroller.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    consume(event);
    session.visit(Math.max(0, session.scene.step + (event.key === "ArrowDown" ? 1 : -1)));
  });

  /** `indent` is from 0 to 1. */
  function line(entry: AnyEntry, indent: number): HTMLElement {
    const words = h("span", {}, traceLine(entry, session, text));
    words.style.setProperty("--indent", String(indent));
    return h("li", { value: entry.step, "data-event": entry.event.type }, h("i", {}, num(entry.step)), words);
  }

  function update(): void {
    const { player, figure, scene } = session;
    const { view } = scene.lanes[0];
    const last = Math.min(scene.horizon, player.range.to);
    const after = Math.max(0, (Math.floor(view.step / PAGE) - 1) * PAGE);
    const key = [after, figure.spec["max-solutions"]].join();
    // A log of a step that has long gone by is not worth its replay.
    const entries = player.isRushing
      ? null
      : question.ask(key, (search, budgetMs) => search.log(after, 3 * PAGE, budgetMs));
    setText(note, player.isRushing ? text.narration.rushing : last > 0 ? text.trace.notStarted : text.stack.notStarted);
    setShown(note, !entries || view.step === 0);
    if (entries === listed && view.step === shownStep && last === shownLast) return;
    if (entries !== listed) {
      const depths = (entries ?? []).map(({ depth }) => depth);
      const shallowest = Math.min(...depths);
      const levels = Math.max(FEWEST_LEVELS, Math.max(...depths) - shallowest);
      setChildren(list, ...(entries ?? []).map((entry) => line(entry, (entry.depth - shallowest) / levels)));
    }
    [listed, shownStep, shownLast] = [entries, view.step, last];
    for (const item of list.querySelectorAll("li")) {
      setAttribute(item, "aria-current", item.value === view.step && "step");
      item.classList.toggle("ahead", item.value > view.step);
      setAttribute(item, "hidden", item.value > last);
    }
    afterUpdate(follow);
  }

  function follow(): void {
    scrollWithin(scroller, list.querySelector<HTMLElement>("[aria-current]"), scroller.clientHeight / 4);
  }

  // At another size, as on paper, lines wrap anew and the current one would slip out of sight.
  stage.watchSize(scroller, signal, follow);

  return {
    element: h("div", { class: "trace" }, h("div", { class: "pane-tools" }, copyButton(context)), scroller),
    update,
  };
}
