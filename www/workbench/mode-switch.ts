// The switch between a script's activities.
import { button, h } from "../ui/dom.js";
import type { Context } from "../view/context.js";
import { settingsText } from "./messages.js";
import { revealBoard } from "./reveal.js";

export function modeSwitch(context: Context): HTMLElement {
  const { session, text } = context;
  const words = settingsText(text);
  // The interface is built anew for each activity, so this switch has nothing to update.
  const buttons = session.kinds.map((kind) => {
    const choose = () => {
      if (kind !== session.kind) session.choose(kind.settingsFor(session.figure.spec, session.puzzle));
      revealBoard(context);
    };
    return button(
      { id: `mode-${kind.name}`, "aria-pressed": String(kind === session.kind) },
      choose,
      words.modes[kind.name] ?? kind.name,
    );
  });
  return h("div", { class: "modes", role: "group", "aria-label": words.mode }, ...buttons);
}
