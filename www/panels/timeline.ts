// The slider through the steps of a search, and the field that goes to one.
import type { Context, Part } from "../player/context.js";
import { readStep } from "../player/settings.js";
import { num } from "../text/format.js";
import { h, setAttribute, setText } from "../ui/dom.js";
import { numberField } from "../ui/fields.js";

export function timeline({ player, text }: Context): Part {
  const words = text.controls;
  const slider = h("input", { type: "range", min: 0, step: 1, "aria-label": words.timeline });
  slider.addEventListener("input", () => void player.playback?.seek(slider.valueAsNumber));
  const field = numberField(0, undefined, (typed) => player.guard(() => void player.playback?.seek(readStep(typed))));
  field.element.setAttribute("aria-label", words.goToStep);
  field.element.title = words.goToStep;
  const total = h("span", { class: "total" });
  const element = h("div", { class: "timeline", part: "timeline" }, slider, field.element, total);

  return {
    element,
    update() {
      const { playback } = player;
      playback?.lookAhead();
      const { steps, complete } = playback?.extent ?? { steps: 0, complete: true };
      const destination = playback?.destination ?? 0;
      const end = Math.max(steps, destination);
      setAttribute(slider, "max", end);
      slider.valueAsNumber = destination;
      setAttribute(slider, "aria-valuetext", !playback?.isRushing && words.stepOf(destination, steps, complete));
      // During a seek the thumb waits at the destination, and the filled track shows the progress towards it.
      slider.style.setProperty("--done", String(end && (playback?.view.step ?? 0) / end));
      field.show(destination, Boolean(player.refusal));
      setText(total, `/ ${num(steps)}${complete ? "" : "+"}`);
      // Only a longer search changes the widths, so the slider holds still while playing.
      element.style.setProperty("--digits", String(complete ? Math.max(3, String(end).length) : 10));
    },
  };
}
