// The `narration` panel: the scene's sentence.
import { h, setAttribute, setShown, setText } from "../../ui/dom.js";
import type { Context, Part } from "../context.js";
import { commandButton } from "../widgets/command-button.js";
import { notesPart } from "./notes.js";

export function narrationPanel(context: Context): Part {
  const { session, text } = context;
  const status = h("span", { role: "status" });
  const keepSearching = commandButton(context, "keepSearching", "inline");
  const notes = notesPart(context);
  const line = h("span", { class: "sentence" }, status, " ", keepSearching.element);
  const element = h("p", { class: "narration", part: "narration" }, notes.element, line);
  return {
    element,
    update() {
      const { sentence, invitation, tone, note } = session.scene;
      // A screen reader hears each step that the reader takes, but not the flood of a running search.
      setAttribute(status, "aria-live", session.player.isMoving ? "off" : "polite");
      setText(status, invitation ? text.sentences(sentence(text), invitation(text)) : sentence(text));
      setAttribute(element, "data-event", tone ?? false);
      notes.update();
      const isNoted = notes.element.hasChildNodes();
      element.classList.toggle("blocked", session.clashes.length > 0 && !note);
      element.classList.toggle("noted", isNoted);
      element.classList.toggle("asking", isNoted && session.takesAnswers);
      element.classList.toggle("replaced", note !== undefined && !session.takesAnswers);
      setShown(keepSearching.element, keepSearching.isEnabled());
    },
  };
}
