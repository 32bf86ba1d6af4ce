// What predict mode shows in place of the narration and the controls.

import type { Context, Part } from "../player/context.js";
import { h, setAttribute, setShown, setText } from "../ui/dom.js";
import { commandButton } from "./command-button.js";

/** The colours that right and wrong have everywhere else. */
const TONES = { right: "solution", wrong: "dead-end", hint: "guess", skipped: "guess" };

export function promptPanel(context: Context): Part {
  const { player, text } = context;
  const words = text.predict;
  const status = h("span", { role: "status" });
  const keepSearching = commandButton(context, "keepSearching", "inline");
  const element = h("p", { class: "narration", part: "narration" }, status, " ", keepSearching.element);

  function sentence(): string {
    const { exercise, puzzle, view, settings } = player;
    if (!exercise) return text.narration.blocked;
    const { feedback, isOver, score } = exercise;
    const narration = puzzle.narrate(view, settings.strategy, text);
    if (isOver) return text.sentences(narration, score.total > 0 ? words.result(score.right, score.total) : "").trim();
    if (!feedback)
      return view.event?.type === "solution" ? text.sentences(narration, words.next) : puzzle.messages(text).prompt;
    return feedback.tone === "right" || feedback.tone === "skipped"
      ? text.sentences(feedback.say(text), words.next)
      : feedback.say(text);
  }

  return {
    element,
    update() {
      const { exercise } = player;
      setText(status, sentence());
      setAttribute(element, "data-event", exercise?.feedback ? TONES[exercise.feedback.tone] : false);
      element.classList.toggle("blocked", !exercise);
      setShown(keepSearching.element, player.isAtLimit);
    },
  };
}

export function movesPanel(context: Context): Part {
  const { player, text } = context;
  const buttons = [
    commandButton(context, "reset", "compact", "reset"),
    commandButton(context, "backtrack", "primary", "out"),
    commandButton(context, "hint", ""),
    commandButton(context, "skip", ""),
  ];
  const score = h("p", { class: "score", part: "score" });
  const row = h("div", { class: "transport" }, ...buttons.map(({ element }) => element));
  return {
    element: h("div", { class: "controls", part: "controls" }, row, score),
    update() {
      for (const button of buttons) button.update();
      const { right = 0, total = 0 } = player.exercise?.score ?? {};
      setText(score, text.predict.score(right, total));
    },
  };
}
