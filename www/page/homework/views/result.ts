// What a result link opens: one student's attempt, to replay.
import type { Attributes } from "../../../model/puzzle.js";
import { h, setChildren } from "../../../ui/dom.js";
import { startWork } from "../../pace.js";
import { isCount, readResult } from "../model/links.js";
import { mark } from "../model/marking.js";
import { taskFor } from "../model/task.js";
import { summaryOf } from "./describe.js";
import { reportOf } from "./report.js";
import { problem, titleOf, typed, type ViewContext } from "./view.js";

export function resultView(attributes: Attributes, context: ViewContext): HTMLElement {
  const { words, signal } = context;
  const submission = readResult(attributes);
  if (typeof submission === "string") return problem(words.badResult[submission]);
  const { assignment, work } = submission;
  const element = h("div", { class: "exercise over" }, h("p", { role: "status" }, words.working));

  startWork(signal, async (pace) => {
    const task = await taskFor(assignment, work.name, pace);
    const marks = task && (await mark(task, work.answers, pace));
    if (!marks) return setChildren(element, problem(words.badResult.damaged));
    const move = Number(attributes.move);
    const { board, score, mistakes } = reportOf(submission, task, marks, isCount(move, 0, 1e6) ? move : 0, context);
    const heading = h(
      "div",
      { class: "heading" },
      h("h2", {}, typed(work.name || words.nameless)),
      h("p", { class: "minor" }, titleOf(assignment, words), ` · ${summaryOf(task.figure, context)}`),
      work.attempt > 1 && h("p", { class: "minor" }, words.attemptNumber(work.attempt)),
      score,
    );
    const toClass = !context.isEmbedded && h("p", {}, h("a", { href: "#class" }, words.roll.title));
    setChildren(element, heading, board, h("div", { class: "beside" }, mistakes, toClass));
    if (!context.isEmbedded) board.focus({ preventScroll: true });
  });
  return element;
}
