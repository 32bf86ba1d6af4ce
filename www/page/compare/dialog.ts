// The Compare dialog: a choice of puzzles, strategies and step cap, then the table and its files.
import { type CsvCell, csvFile } from "../../export/csv.js";
import type { Job } from "../../export/job.js";
import { strategyLabel } from "../../model/puzzle.js";
import { num } from "../../text/format.js";
import { h, setChildren } from "../../ui/dom.js";
import { watchArrivals } from "../../workbench/intake/arrivals.js";
import type { App } from "../app.js";
import { openDialog } from "../dialog.js";
import { searchingLessUrl } from "../lesson-link.js";
import { inSlices } from "../pace.js";
import { paceOf, refuse, Tasks } from "../tasks.js";
import { Comparison } from "./comparison.js";
import { compareText } from "./messages.js";
import { puzzleFile, sizeRange } from "./source.js";
import { runRows, summaryRows } from "./summary.js";
import { damageReport, resultTable } from "./table.js";

const CAPS = [1e3, 1e4, 1e5, 1e6, 1e7, 1e8];
/** As in `backstep compare`. */
const USUAL_CAP = 1e6;

export function openCompare(app: App): void {
  const { context } = app.current.controller;
  if (!context) return;
  const { session, text } = context;
  const [{ puzzle }, words, tasks] = [session, compareText(text), new Tasks(session, app.words.share)];
  session.rest();

  const source = (puzzle.growsWithSize ? sizeRange : puzzleFile)(context);
  const boxes = puzzle.strategies.map(({ name }) => h("input", { type: "checkbox", value: name, checked: true }));
  const cap = h(
    "select",
    {},
    ...CAPS.map((value) => h("option", { value, selected: value === USUAL_CAP }, num(value))),
  );
  const outcome = h("div", { class: "comparison" });
  let shown: Comparison;
  const saver = (label: string, name: string, rows: (comparison: Comparison) => CsvCell[][]) =>
    tasks.saver(label, name, async () => csvFile(rows(shown)));
  const savers = h(
    "div",
    { class: "row" },
    saver(words.saveTable, "compare.csv", summaryRows),
    saver(words.saveRuns, "runs.csv", runRows),
  );

  async function compare(job: Job): Promise<string> {
    const strategies = boxes.filter(({ checked }) => checked).map(({ value }) => value);
    if (strategies.length === 0) refuse(words.noStrategy);
    const comparison = new Comparison(puzzle, await source.cases(), strategies, Number(cap.value));
    const pace = paceOf(job, () => comparison.progress);
    try {
      await inSlices(pace, (budgetMs) => comparison.work(budgetMs));
    } finally {
      comparison.free();
      show(comparison);
    }
    return words.done;
  }

  const show = (comparison: Comparison) => {
    shown = comparison;
    const table = resultTable(context, comparison);
    setChildren(outcome, ...table, ...damageReport(context, comparison), table.length > 0 && savers);
    outcome.scrollIntoView({ block: "nearest" });
  };

  const start = tasks.button(words.start, compare);
  start.classList.add("primary");
  const choices = boxes.map((box) => h("label", {}, box, strategyLabel(puzzle, box.value, text)));
  const lesson = h("a", { href: searchingLessUrl(app), target: "_blank" }, words.lesson);
  const dialog = openDialog(
    app,
    words.title,
    h("fieldset", {}, h("legend", {}, source.title), source.element),
    h("fieldset", {}, h("legend", {}, words.strategies), h("div", { class: "choices strategies" }, ...choices), lesson),
    h("div", { class: "export" }, h("div", {}, h("label", {}, words.cap, cap)), start),
    outcome,
    tasks.element,
  );
  dialog.classList.add("anchored");
  if (source.receive) watchArrivals(dialog, {}, () => true, source.receive);
  dialog.addEventListener("input", () => tasks.clear());
  dialog.addEventListener("close", () => tasks.cancel());
}
