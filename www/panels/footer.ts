// The line under the controls: live counters, and the buttons that manage edits.
import type { Context, Part } from "../player/context.js";
import { h, setShown, setText } from "../ui/dom.js";
import { commandButton } from "./command-button.js";

export function footerPanel(context: Context): Part {
  const { player, text } = context;
  const { panels } = player.settings;
  const counters = panels.includes("controls") && h("span", { class: "counters", part: "counters" });
  const [undo, clear, restore] = [
    commandButton(context, "undo", "quiet"),
    commandButton(context, "clear", "quiet"),
    commandButton(context, "restore", "quiet"),
  ];
  const edits = h("span", { class: "edits" }, undo.element, restore.element, clear.element);
  return {
    element: h("div", { class: "footer" }, counters, edits),
    update() {
      const { edits, settings, view } = player;
      if (counters) setText(counters, text.counters(view.stats));
      const isEditable = !settings.readonly && !player.exercise;
      setShown(undo.element, isEditable && edits.canUndo);
      setShown(restore.element, player.canRestore);
      setShown(clear.element, isEditable && (edits.isEdited || panels.includes("settings")));
      clear.update();
    },
  };
}
