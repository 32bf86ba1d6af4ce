// What an exercise link opens: the student's name, then the exercise, then its end.
import type { BackstepElement } from "../../../elements/element.js";
import type { Result } from "../../../model/activity.js";
import type { Attributes } from "../../../model/puzzle.js";
import { button, type Child, h, hasFocus, setChildren, setShown, setText } from "../../../ui/dom.js";
import { Desk, type Standing } from "../model/desk.js";
import { type Assignment, readExercise, resultLink } from "../model/links.js";
import { figureOf } from "../model/task.js";
import { exerciseBoard } from "./boards.js";
import { rulesOf, summaryOf } from "./describe.js";
import { handIn, nameForm } from "./hand-in.js";
import { reportOf } from "./report.js";
import { problem, titleOf, typed, type ViewContext } from "./view.js";

class StudentView {
  readonly element = h("div", { class: "exercise" });
  readonly #assignment: Assignment;
  readonly #context: ViewContext;
  readonly #summary: string;
  readonly #desk: Desk;

  constructor(assignment: Assignment, summary: string, context: ViewContext) {
    this.#assignment = assignment;
    this.#context = context;
    this.#summary = summary;
    this.#desk = new Desk(assignment, context.isEmbedded, context.signal, () => this.#render());
    this.#desk.open();
  }

  #render(): void {
    const { state } = this.#desk;
    const { words, isEmbedded } = this.#context;
    // A figure in someone's course must not take their focus, unless it had it.
    const takesFocus = !isEmbedded || hasFocus(this.element);
    if (state === "working") {
      // What is on screen stays until there is something to replace it.
      if (!this.element.firstChild) this.element.append(h("p", { role: "status" }, words.working));
    } else if (state === "damaged") setChildren(this.element, problem(words.badExercise.damaged));
    else {
      const isOver = state !== "unnamed" && state.marks.made === state.marks.total;
      this.element.className = `exercise ${state === "unnamed" ? "unnamed" : isOver ? "over" : ""}`;
      const focused = state === "unnamed" ? this.#askName() : isOver ? this.#showEnd(state) : this.#showExercise(state);
      if (takesFocus) focused?.focus({ preventScroll: !isOver });
    }
  }

  #heading(...more: Child[]): HTMLElement {
    const { words } = this.#context;
    const title = h("h2", {}, titleOf(this.#assignment, words));
    return h("div", { class: "heading" }, title, h("p", { class: "minor" }, this.#summary), ...more);
  }

  #who({ work }: Standing): Child {
    const { words } = this.#context;
    const attempt = work.attempt > 1 && ` · ${words.attemptNumber(work.attempt)}`;
    const leave = button({ class: "quiet" }, () => this.#desk.leave(), work.name ? words.notYou : words.giveName);
    const isAsked = !this.#desk.isHosted || this.#assignment.likeness;
    return isAsked && h("p", { class: "who" }, work.name && h("span", {}, typed(work.name), attempt), leave);
  }

  #earlier(): Child {
    const { words } = this.#context;
    const links = this.#desk.earlier.map((work) => {
      const href = resultLink({ assignment: this.#assignment, work });
      return h("a", { href, "aria-label": words.attemptNumber(work.attempt) }, `${work.attempt}`);
    });
    return (
      links.length > 0 && h("p", { class: "line minor" }, words.earlier, h("span", { class: "moments" }, ...links))
    );
  }

  #askName(): HTMLElement | null {
    const { words } = this.#context;
    const { decisions, likeness } = this.#assignment;
    const form = nameForm(likeness ? words.nameSeeds : words.nameKeeps, this.#context, (name) => this.#desk.sit(name));
    setChildren(this.element, this.#heading(h("p", {}, words.task(decisions))), form);
    return form.querySelector("input");
  }

  #showExercise(standing: Standing): HTMLElement {
    const { words } = this.#context;
    const { task, marks } = standing;
    const board: BackstepElement = exerciseBoard(task, standing.work.answers);
    const [bar, count] = [h("progress", { max: marks.total, "aria-hidden": "true" }), h("span")];
    const early = handIn(() => ({ assignment: this.#assignment, work: standing.work }), this.#context);
    const unsaved = h("p", { class: "problem" }, words.notSaved);
    const follow = (made: number) => {
      bar.value = made;
      setText(count, words.decisionOf(Math.min(made + 1, marks.total), marks.total));
      setShown(unsaved, !this.#desk.isLasting);
      early.update();
    };
    board.addEventListener("backstep-result", (event) => {
      const { detail } = event as CustomEvent<Result>;
      this.#desk.record(detail);
      follow(detail.decisions);
    });
    follow(marks.made);
    const beside = h(
      "div",
      { class: "beside" },
      unsaved,
      h(
        "section",
        {},
        h("h3", {}, words.howTo),
        ...rulesOf(task.figure, this.#context).map((rule) => h("p", {}, rule)),
      ),
      h("p", { class: "minor" }, words.scoring),
      h("details", {}, h("summary", {}, words.handInEarly), early.element),
      this.#earlier(),
    );
    const progress = h("p", { class: "progress" }, count, bar);
    setChildren(this.element, this.#heading(this.#who(standing), progress), board, beside);
    return board;
  }

  #showEnd(standing: Standing): HTMLElement {
    const { words, isEmbedded } = this.#context;
    const submission = { assignment: this.#assignment, work: standing.work };
    const { board, score, mistakes } = reportOf(submission, standing.task, standing.marks, Infinity, this.#context);
    const link = handIn(() => submission, this.#context).element;
    const handing = this.#desk.isHosted
      ? h("details", {}, h("summary", {}, words.resultLink), link)
      : h("section", {}, h("h3", {}, words.handIn), link);
    // A platform would take the score of a second attempt, at answers that have been seen, for that of the first.
    const again = !isEmbedded && button({}, () => this.#desk.tryAgain(), words.tryAgain);
    const beside = h(
      "div",
      { class: "beside" },
      mistakes,
      again && h("div", { class: "line" }, again, h("p", { class: "minor" }, words.tryAgainNote)),
      this.#earlier(),
    );
    const sent = this.#desk.isHosted && h("p", {}, words.sent);
    setChildren(this.element, this.#heading(this.#who(standing), score, sent, handing), board, beside);
    return score;
  }
}

export function studentView(attributes: Attributes, context: ViewContext): HTMLElement {
  const assignment = readExercise(attributes);
  if (typeof assignment === "string") return problem(context.words.badExercise[assignment]);
  const figure = figureOf(assignment.figure);
  if (!figure) return problem(context.words.badExercise.damaged);
  return new StudentView(assignment, summaryOf(figure, context), context).element;
}
