// The buttons that run to the next step of a kind, as in a debugger.

import { h } from "../../ui/dom.js";
import { type Context, type Mode, onDemand, type Part, partOf } from "../context.js";
import { commandButton } from "../widgets/command-button.js";
import { copyButton } from "../widgets/copy-dialog.js";

const JUMPS = ["over", "out", "nextGuess", "nextDeadEnd", "nextSolution"] as const;

const copiesTrace = ({ session }: Context): boolean => (session.kind as Mode).copiesTrace === true;

export function jumpsPanel(context: Context): Part {
  const standIn = h(
    "div",
    { class: "jumps" },
    ...JUMPS.map(() => h("i", { class: "jump" })),
    copiesTrace(context) && h("i", { class: "tool" }),
  );
  return onDemand(
    () => context.stage.isFurnished,
    () => jumpButtons(context),
    standIn,
  );
}

export function jumpButtons(context: Context): Part {
  const buttons = JUMPS.map((name) => commandButton(context, name, "jump", name));
  return partOf(
    h(
      "div",
      { class: "jumps", part: "jumps" },
      ...buttons.map(({ element }) => element),
      copiesTrace(context) && copyButton(context),
    ),
    buttons,
  );
}
