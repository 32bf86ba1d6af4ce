// The share dialog's choice between this step and a looping range of steps.
import type { Player } from "../player/player.js";
import type { Attributes } from "../player/puzzle.js";
import type { PageMessages } from "../text/page/en.js";
import { h } from "../ui/dom.js";

/** The length of the loop that is offered at first. */
const OFFERED_STEPS = 30;

export interface Moment {
  element: HTMLElement;
  /** The steps of the loop; null if they make no sense. */
  range(): [from: number, to: number] | null;
  /** The attributes that show the choice; null if it is a loop that makes no sense. */
  attributes(): Attributes | null;
}

export function momentField(player: Player, words: PageMessages["share"]): Moment {
  const { step } = player.view;
  const last = Math.min(step + OFFERED_STEPS, player.playback?.extent.steps ?? 0);
  const offered = last - step > 1 ? [step, last] : [Math.max(0, last - OFFERED_STEPS), last];
  const [from, to] = offered.map((value) => h("input", { type: "number", min: 0, value })) as [
    HTMLInputElement,
    HTMLInputElement,
  ];
  const isLoop = h("input", { type: "radio", name: "moment" });
  for (const field of [from, to]) {
    field.addEventListener("input", () => {
      isLoop.checked = true;
    });
  }

  function range(): [number, number] | null {
    const [first, end] = [from.valueAsNumber, to.valueAsNumber];
    return Number.isSafeInteger(first) && Number.isSafeInteger(end) && first >= 0 && end > first ? [first, end] : null;
  }

  return {
    element: h(
      "fieldset",
      {},
      h("legend", {}, words.moment),
      h("label", {}, h("input", { type: "radio", name: "moment", checked: true }), words.thisStep(step)),
      h(
        "div",
        { class: "row" },
        h("label", {}, isLoop, words.loop),
        h(
          "div",
          { class: "row" },
          h("label", { class: "minor" }, words.from, from),
          h("label", { class: "minor" }, words.to, to),
        ),
      ),
    ),
    range,
    attributes() {
      if (!isLoop.checked) return player.describe();
      const steps = range();
      const { speed } = player.settings;
      const pace: Attributes =
        speed === player.puzzle.defaultSpeed ? {} : { speed: speed === Infinity ? "max" : String(speed) };
      // An exercise waits for the learner, and would never loop.
      const { mode: _, ...search } = player.describe();
      return steps && { ...search, at: String(steps[0]), to: String(steps[1]), loop: "", autoplay: "", ...pace };
    },
  };
}
