// The teacher's table: pasted result links become a row for each attempt, with CSV.

import { type CsvCell, csvFile } from "../../../export/csv.js";
import { messagesIn } from "../../../text/en.js";
import { num } from "../../../text/format.js";
import { button, type Child, h, setChildren, setText } from "../../../ui/dom.js";
import { addressOf } from "../../address.js";
import { download } from "../../files.js";
import { ifAllowed } from "../../if-allowed.js";
import { startWork } from "../../pace.js";
import { idOf, resultLink } from "../model/links.js";
import { missedIn } from "../model/marking.js";
import { firstAttempts, type Group, type Roll, type Row, readRoll } from "../model/roll.js";
import { mostMissed, situationOf, type Tally } from "../model/tally.js";
import type { Posed, Task } from "../model/task.js";
import { moveOf, summaryOf } from "./describe.js";
import { momentLink } from "./report.js";
import { titleOf, typed, type ViewContext } from "./view.js";

const PASTED_KEY = "backstep.class";
const MOST_MISSED = 5;
const MOST_UNREAD = 200;

/** It outlasts a look at one student's replay, with or without storage. */
let pasted = ifAllowed(() => sessionStorage.getItem(PASTED_KEY)) ?? "";

function table(label: string, headings: string[], rows: Child[][], className: string): HTMLElement {
  const head = h("tr", {}, ...headings.map((heading) => h("th", { scope: "col" }, heading)));
  const body = h("tbody");
  for (const [first, ...cells] of rows)
    body.append(h("tr", {}, h("th", { scope: "row" }, first), ...cells.map((cell) => h("td", {}, cell))));
  const content = h("table", { class: className }, h("thead", {}, head), body);
  return h("div", { class: "scrolls", role: "region", "aria-label": label, tabindex: 0 }, content);
}

const saver = (label: string, name: string, rows: () => CsvCell[][]): HTMLElement =>
  button({}, () => download(`backstep-${name}.csv`, csvFile(rows())), label);

const missedList = ({ marks }: Row): string =>
  missedIn(marks)
    .map((number) => `#${number}`)
    .join(" ");

function scores({ assignment, rows }: Group, { words }: ViewContext): Child[] {
  const { roll } = words;
  const linkOf = ({ work }: Row) => resultLink({ assignment, work });
  const cells = rows.map((row) => {
    const { work, marks } = row;
    const name = h("a", { href: linkOf(row) }, typed(work.name || words.nameless));
    const notes = [
      work.attempt > 1 && words.attemptNumber(work.attempt),
      marks.made < marks.total && words.stoppedAfter(marks.made),
    ];
    const note = notes.some(Boolean) && h("div", { class: "minor" }, notes.filter(Boolean).join(" · "));
    return [h("div", {}, name, note), words.scoreOf(marks.score, marks.total), String(marks.hints), missedList(row)];
  });
  const csv = () => [
    [roll.name, roll.score, roll.outOf, roll.hints, roll.missed, roll.made, roll.attempt, words.exercise, roll.link],
    ...rows.map((row) => {
      const { score, total, hints, made } = row.marks;
      const { name, attempt } = row.work;
      const exercise = assignment.title || `#${idOf(assignment)}`;
      return [name, score, total, hints, missedList(row), made, attempt, exercise, addressOf(linkOf(row))];
    }),
  ];
  return [
    table(roll.scores, [roll.name, roll.score, roll.hints, roll.missed], cells, "scores"),
    h("div", { class: "line" }, saver(roll.download, `scores-${idOf(assignment)}`, csv)),
  ];
}

function misses(group: Group, context: ViewContext): Child[] {
  const { words } = context;
  const { roll } = words;
  const { assignment } = group;
  const rows = firstAttempts(group);
  const byNumber = ({ key, example: { row } }: Tally<number>) =>
    `#${key} ${moveOf(row.task.decisions[key - 1] as Posed, row.task.figure, context)}`;
  // Where positions differ, decision 3 is another for each student.
  const numbered = assignment.likeness ? [] : mostMissed(rows, (_, number) => number);
  const decisions = numbered.map((tally) => ({ ...tally, label: byNumber(tally) }));
  const situations = mostMissed(rows, situationOf).map((tally) => ({ ...tally, label: roll.situations[tally.key] }));
  if (situations.length === 0) return [h("p", {}, roll.noneMissed)];

  const tableOf = (heading: string, tallies: (Tally<unknown> & { label: string })[]) => {
    const cells = tallies.map(({ label, missed, met, commonest, example: { row, slip } }) => [
      label,
      words.scoreOf(missed, met),
      h("a", { href: momentLink({ assignment, work: row.work }, slip.move) }, words.slips[commonest]),
    ]);
    return cells.length > 0 && table(heading, [heading, roll.timesMissed, roll.commonest], cells, "misses");
  };
  const csv = () => [
    [roll.decision, roll.timesMissed, roll.outOf, roll.commonest],
    ...[...decisions, ...situations].map(({ label, missed, met, commonest }) => [
      label,
      missed,
      met,
      words.slips[commonest],
    ]),
  ];
  return [
    h("h4", {}, roll.mostMissed),
    h("p", { class: "minor" }, assignment.likeness ? roll.byKindNote : roll.firstNote),
    tableOf(roll.decision, decisions.slice(0, MOST_MISSED)),
    tableOf(roll.situation, situations),
    h("div", { class: "line" }, saver(roll.downloadMissed, `missed-${idOf(assignment)}`, csv)),
  ];
}

function groupSection(group: Group, context: ViewContext): HTMLElement {
  const { words } = context;
  const { assignment, rows } = group;
  const firsts = firstAttempts(group);
  const mean = firsts.reduce((sum, { marks }) => sum + marks.score, 0) / firsts.length;
  const facts = [
    summaryOf((rows[0] as Row).task.figure, context),
    words.roll.students(firsts.length),
    words.roll.mean(Math.round(mean * 10) / 10, assignment.decisions),
  ];
  const heading = [h("h3", {}, titleOf(assignment, words)), h("p", { class: "minor" }, facts.join(" · "))];
  return h("section", { class: "group" }, ...heading, ...scores(group, context), ...misses(group, context));
}

function unreadList({ unread }: Roll, { words: { roll } }: ViewContext): Child {
  const items = unread
    .slice(0, MOST_UNREAD)
    .map(({ line, label, trouble }) => h("li", {}, roll.line(line), " (", typed(label), ") ", roll.troubles[trouble]));
  const list = h("ul", {}, ...items, unread.length > MOST_UNREAD && h("li", {}, "…"));
  return items.length > 0 && h("div", { class: "problem" }, h("p", {}, roll.unread(unread.length)), list);
}

export function classView(_: unknown, context: ViewContext): HTMLElement {
  const { words, signal } = context;
  const box = h("textarea", { rows: 5, spellcheck: "false", autocomplete: "off" }, pasted);
  const [status, results] = [h("p", { role: "status" }), h("div", { class: "results" })];
  const tasks = new Map<string, Task | null>();
  let reading: AbortController | undefined;

  function read(): void {
    reading?.abort();
    reading = new AbortController();
    // A screen reader is spared the running count.
    const progress = h("span", { "aria-hidden": "true" });
    const onLink = (count: number) => setText(progress, ` ${num(count)}`);
    setChildren(status, words.working, progress);
    startWork(reading.signal, async (pace) => {
      const roll = await readRoll(pasted, { page: addressOf(""), tasks, onLink }, pace);
      const count = roll.groups.reduce((sum, { rows }) => sum + rows.length, 0);
      const sections: Child[] = [];
      for (const group of roll.groups) {
        sections.push(groupSection(group, context));
        await pace();
      }
      const isBare = count + roll.unread.length === 0;
      setText(status, isBare ? pasted.trim() && words.roll.noLinks : words.roll.read(count, roll.repeats));
      setChildren(results, unreadList(roll, context), ...sections);
    });
  }

  box.addEventListener("input", () => {
    pasted = box.value;
    ifAllowed(() => sessionStorage.setItem(PASTED_KEY, pasted));
    read();
  });
  signal.addEventListener("abort", () => reading?.abort());
  read();
  return h(
    "div",
    { class: "roll" },
    h("h2", {}, words.roll.title),
    h("label", { class: "field" }, words.roll.paste, box),
    h("p", { class: "minor" }, messagesIn(context.language).sentences(words.roll.privacy, words.practice)),
    status,
    results,
  );
}
