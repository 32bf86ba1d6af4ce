// The `narration` panel: the scene's sentence. Without the panel, the author's notes still have its place.
import { Prose } from "../../model/prose.js";
import { h, setAttribute, setShown, setText } from "../../ui/dom.js";
import { type Context, onDemand, type Part } from "../context.js";
import { heightHolder } from "../pacing.js";
import { commandButton } from "../widgets/command-button.js";
import { notesPart } from "./notes.js";

export function narrationPanel(context: Context): Part {
  const { session } = context;
  const hasNotes = () => session.companion(Prose).notes.some(({ text }) => text);
  return session.panels.includes("narration")
    ? narration(context, true)
    : onDemand(hasNotes, () => narration(context, false));
}

function narration(context: Context, tellsSteps: boolean): Part {
  const { session, text } = context;
  const status = h("span", { role: "status" });
  const keepSearching = commandButton(context, "keepSearching", "inline");
  const notes = notesPart(context);
  const line = h("span", { class: "sentence" }, status, " ", keepSearching.element);
  const element = h("p", { class: "narration", part: "narration" }, notes.element, line);
  const holdHeight = heightHolder(element);
  return {
    element,
    update() {
      const { sentence, invitation, tone, note } = session.scene;
      // A screen reader hears each step that the reader takes, but not the flood of a running search.
      setAttribute(status, "aria-live", session.player.isMoving ? "off" : "polite");
      const told = invitation ? text.sentences(sentence(text), invitation(text)) : sentence(text);
      const isNew = status.textContent !== told;
      setText(status, tellsSteps || note ? told : "");
      setAttribute(element, "data-event", tone ?? false);
      notes.update();
      const isNoted = notes.element.hasChildNodes();
      if (isNew && !isNoted) holdHeight();
      element.classList.toggle("blocked", session.clashes.length > 0 && !note);
      element.classList.toggle("noted", isNoted);
      element.classList.toggle("asking", isNoted && session.takesAnswers);
      element.classList.toggle("replaced", note !== undefined && !session.takesAnswers);
      setShown(keepSearching.element, tellsSteps && keepSearching.isEnabled());
    },
  };
}
