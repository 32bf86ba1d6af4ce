// The line under the controls: live counters, the range that is in force, and the buttons that manage edits.
import { isBounded } from "../../model/player.js";
import { h, setShown, setText } from "../../ui/dom.js";
import { type Context, onDemand, type Part } from "../context.js";
import { commandButton } from "../widgets/command-button.js";

export function footerPanel(context: Context): Part {
  const { session, text, stage } = context;
  const { panels } = session.figure.settings;
  const counts = panels.includes("controls") && h("div");
  const counters = counts && h("div", { class: "counters", part: "counters" }, counts);
  // In a figure that nobody has touched, only these two can show a button, or the range.
  const isWanted = () => stage.isFurnished || panels.includes("settings") || isBounded(session.figure.range);
  const edits = onDemand(isWanted, () => editButtons(context));
  return {
    element: h("div", { class: "footer" }, counters, edits.element),
    update() {
      if (counts) setText(counts, text.counters(session.scene.lanes[0].view.stats));
      edits.update();
    },
  };
}

function editButtons(context: Context): Part {
  const { session, text } = context;
  const { panels } = session.figure.settings;
  const quiet = (name: "leaveRange" | "restore" | "undo" | "clear") => commandButton(context, name, "quiet");
  const [leave, restore, undo, clear] = [quiet("leaveRange"), quiet("restore"), quiet("undo"), quiet("clear")];
  // Readers of such a figure bring puzzles of their own, and need an empty board first.
  const invitesPuzzles = panels.includes("settings") || panels.includes("answers");
  const steps = h("span");
  const range = h("span", { class: "range", part: "range" }, steps, leave.element);
  return {
    // They line up on the right, and each stands left of those that show sooner: so none ever takes another's place.
    element: h("span", { class: "edits" }, range, restore.element, undo.element, clear.element),
    update() {
      const { figure, takesEdits } = session;
      setText(steps, text.controls.range(figure.range.from, figure.range.to));
      setShown(range, isBounded(figure.range) && (panels.includes("controls") || panels.includes("settings")));
      for (const button of [leave, restore, undo]) setShown(button.element, button.isEnabled());
      setShown(clear.element, takesEdits && (undo.isEnabled() || invitesPuzzles));
      clear.update();
    },
  };
}
