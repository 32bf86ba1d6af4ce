// The buttons that run to the next step of a kind, as in a debugger.
import type { Context, Part } from "../player/context.js";
import { h } from "../ui/dom.js";
import { commandButton } from "./command-button.js";

const JUMPS = ["over", "out", "nextGuess", "nextDeadEnd", "nextSolution"] as const;

export function jumpsPanel(context: Context): Part {
  const buttons = JUMPS.map((name) => commandButton(context, name, "jump", name));
  return {
    element: h("div", { class: "jumps", part: "jumps" }, ...buttons.map(({ element }) => element)),
    update() {
      for (const button of buttons) button.update();
    },
  };
}
