// Predicting on screen: the learner's buttons and score, in place of the controls.
import { h, setShown, setText } from "../../ui/dom.js";
import type { Context, Mode, Part } from "../../view/context.js";
import { commandButton } from "../../view/widgets/command-button.js";
import { type Predicting, predict } from "./activity.js";
import { predictText } from "./messages.js";

function movesPanel(context: Context): Part {
  const { session, text } = context;
  // Not primary: it must not look like the expected answer.
  const backtrack = commandButton(context, "backtrack", "", "out");
  const pause = commandButton(context, "pause", "primary", "pause");
  const buttons = [
    commandButton(context, "reset", "compact", "reset"),
    backtrack,
    pause,
    commandButton(context, "hint", ""),
    commandButton(context, "skip", ""),
  ];
  const score = h("p", { class: "score", part: "score" });
  const row = h("div", { class: "transport" }, ...buttons.map(({ element }) => element));
  return {
    element: h("div", { class: "controls", part: "controls" }, row, score),
    update() {
      for (const button of buttons) button.update();
      setShown(pause.element, pause.isEnabled());
      setShown(backtrack.element, !pause.isEnabled());
      const { attempt } = (session.activity as Predicting).exercise;
      setText(score, predictText(text).score(attempt.score, attempt.decisions));
    },
  };
}

export const predictMode: Mode = { ...predict, controls: movesPanel };
