// The `narration` panel: one sentence on the current step.
import type { Context, Part } from "../player/context.js";
import { h, setAttribute, setShown, setText } from "../ui/dom.js";
import { commandButton } from "./command-button.js";
import { narrateRace } from "./race-lanes.js";

export function narrationPanel(context: Context): Part {
  const { player, text } = context;
  const status = h("span", { role: "status" });
  const keepSearching = commandButton(context, "keepSearching", "inline");
  const element = h("p", { class: "narration", part: "narration" }, status, " ", keepSearching.element);

  function sentence(): string {
    const { playback, puzzle, view, settings } = player;
    if (!playback) return text.narration.blocked;
    if (playback.isBusy) return text.narration.travelling(view.step);
    if (playback.isRushing) return text.narration.rushing;
    if (playback.lanes.length > 1) return narrateRace(player, text);
    const told = puzzle.narrate(view, settings.strategy, text);
    if (view.step > 0 || settings.readonly) return told;
    return text.sentences(told, puzzle.messages(text).invitation);
  }

  return {
    element,
    update() {
      const { playback, view } = player;
      // A screen reader hears each step that the reader takes, but not the flood of a running search.
      setAttribute(status, "aria-live", playback?.isPlaying || playback?.isBusy ? "off" : "polite");
      setText(status, sentence());
      const isSolved = view.event?.type === "finished" && view.stats.solutions > 0;
      const kind = isSolved ? "solution" : view.event?.type;
      setAttribute(element, "data-event", !playback?.isRushing && playback?.lanes.length === 1 && kind);
      element.classList.toggle("blocked", !playback);
      setShown(keepSearching.element, player.isAtLimit);
    },
  };
}
