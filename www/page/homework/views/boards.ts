// The board of an exercise, and that of its replay. Each runs on a kit of its own, which has no Watch, no Reset and no panel to look ahead in.
import { Predicting } from "../../../activities/predict/activity.js";
import { movesIn } from "../../../activities/predict/attempt.js";
import { predictMode } from "../../../activities/predict/mode.js";
import { Controller, controllerOf } from "../../../elements/controller.js";
import type { BackstepElement } from "../../../elements/element.js";
import { smallKit } from "../../../entries/small-kit.js";
import { command, RESET_KEYS } from "../../../model/commands.js";
import { h, setAttribute, setText } from "../../../ui/dom.js";
import type { Context, Mode, Part } from "../../../view/context.js";
import { commandButton } from "../../../view/widgets/command-button.js";
import type { HomeworkWords } from "../messages/en.js";
import { markupOf, type Task } from "../model/task.js";

/**
 * The steps of the range say how long the search is, and the decisions are counted beside the board. With no footer, the
 * digits' two rows of keys need room of their own.
 */
const STYLES = `.footer, .transport:has([data-command="backtrack"]) [data-command="reset"] { display: none }
  .total { min-width: 0 }
  @media (pointer: coarse) { .deck:has([data-command="backtrack"]):has(.pad button) { min-height: 100px } }`;

function boardFor({ figure, from, to }: Task, changes: Partial<Mode>, answers: string): BackstepElement {
  const mode = { ...predictMode, suits: () => true, canKeepSearching: false, ...changes };
  const kit = { ...smallKit(figure.puzzle), modes: [mode], watchArrivals() {}, styles: STYLES, isWhole: true };
  const element = document.createElement(`backstep-${figure.puzzle.name}`) as BackstepElement;
  element.ownRunner = { isWhole: true, start: (root) => new Controller(root, kit, null) };
  const attributes = { ...markupOf(figure).attributes, mode: predictMode.name, readonly: true, at: from, to, answers };
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  return element;
}

const strict: Mode["start"] = (player, spec, session) => {
  const activity = new Predicting(player, spec, session);
  // Nor can the way to the first step be stopped: the exercise would begin there.
  delete activity.commands.reset;
  delete activity.commands.pause;
  return activity;
};

export const exerciseBoard = (task: Task, answers: string): BackstepElement =>
  boardFor(task, { start: strict }, answers);

/** An attempt, move by move. */
export class Replay {
  readonly element: BackstepElement;
  readonly #jump: string;
  readonly #moves: string[];
  readonly #words: HomeworkWords;
  readonly #onMove: (move: number) => void;
  #shown: number;

  /** `shown` is how many of the moves have been made. */
  constructor(task: Task, answers: string, shown: number, words: HomeworkWords, onMove: (move: number) => void) {
    this.#moves = movesIn(answers);
    this.#jump = (answers.startsWith("J") && this.#moves.shift()) || "";
    this.#shown = Math.min(shown, this.#moves.length);
    this.#words = words;
    this.#onMove = onMove;
    const controls = (context: Context) => this.#controls(context);
    this.element = boardFor(task, { start: this.#start, controls }, this.#answers);
  }

  get #answers(): string {
    return this.#jump + this.#moves.slice(0, this.#shown).join("");
  }

  show(move: number): void {
    this.#shown = move;
    setAttribute(this.element, "answers", this.#answers);
    controllerOf(this.element).queueUpdate();
    this.#onMove(move);
  }

  readonly #start: Mode["start"] = (player, spec, session) => {
    const predicting = new Predicting(player, spec, session);
    const [canGoBack, canGoOn] = [() => this.#shown > 0, () => this.#shown < this.#moves.length];
    return {
      commands: {
        reset: command(RESET_KEYS, () => this.show(0), canGoBack),
        back: command(["ArrowLeft", "["], () => this.show(this.#shown - 1), canGoBack),
        step: command(["ArrowRight", "]"], () => this.show(this.#shown + 1), canGoOn),
        end: command(["End"], () => this.show(this.#moves.length), canGoOn),
      },
      follow: () => predicting.follow(),
      result: () => predicting.result(),
      scene: (views) => ({
        ...predicting.scene(views),
        ...(!canGoBack() && { sentence: () => this.#words.beginning }),
      }),
    };
  };

  #controls(context: Context): Part {
    const buttons = [
      commandButton(context, "reset", "compact", "reset"),
      commandButton(context, "back", "", "back"),
      commandButton(context, "step", "primary", "step"),
    ];
    const { length } = this.#moves;
    const slider = h("input", { type: "range", min: 0, max: length, "aria-label": context.text.controls.timeline });
    slider.addEventListener("input", () => this.show(slider.valueAsNumber));
    const count = h("span", { class: "total" });
    const transport = h("div", { class: "transport" }, ...buttons.map(({ element }) => element));
    return {
      element: h("div", { class: "controls" }, transport, h("div", { class: "timeline" }, slider, count)),
      update: () => {
        for (const each of buttons) each.update();
        slider.valueAsNumber = this.#shown;
        slider.style.setProperty("--done", String(length && this.#shown / length));
        setText(count, this.#words.moveOf(this.#shown, length));
        setAttribute(slider, "aria-valuetext", this.#words.moveOf(this.#shown, length));
      },
    };
  }
}
