// The share dialog's choice of steps: this one, the range that is in force, or a range that the user types.
import type { Job } from "../../export/job.js";
import { knownExtent, offeredSteps, rangeInForce, reach, type Selection, type Steps } from "../../export/selection.js";
import { h } from "../../ui/dom.js";
import type { Context } from "../../view/context.js";
import type { ShareWords } from "../messages/en.js";
import { refuse } from "../tasks.js";

/** Each method throws a `Refusal` for typed steps that make no sense. */
export interface Moment {
  element: HTMLElement;
  /** The choice, checked against as much of the search as is known. */
  draft(): Selection;
  /** The choice, checked against the whole search. */
  selection(job: Job): Promise<Selection>;
  /** The typed steps, chosen or not. */
  draftSteps(): Steps;
  steps(job: Job): Promise<Steps>;
}

export function momentField({ session, text }: Context, words: ShareWords): Moment {
  const inForce = rangeInForce(session);
  const radio = (checked: boolean) => h("input", { type: "radio", name: "moment", checked });
  const [isStep, isInForce, isTyped] = [radio(!inForce), radio(inForce !== null), radio(false)];
  const field = (value: number) => {
    const input = h("input", { type: "number", inputmode: "numeric", min: 0, value });
    input.addEventListener("input", () => {
      isTyped.checked = true;
    });
    return input;
  };
  const offered = offeredSteps(session);
  const [from, to] = [field(offered[0]), field(offered[1])];

  function draftSteps(): Steps {
    const [first, last] = [from.valueAsNumber, to.valueAsNumber];
    const { steps, complete } = knownExtent(session);
    if (session.player.isBlocked) refuse(words.blocked);
    if (![first, last].every(Number.isSafeInteger) || first < 0 || last <= first) refuse(words.badRange);
    if (complete && last > steps) refuse(words.beyondEnd(steps));
    return [first, last];
  }

  async function steps(job: Job): Promise<Steps> {
    const typed = draftSteps();
    const reached = await reach(job, typed[1]);
    return reached < typed[1] ? refuse(words.beyondEnd(reached)) : typed;
  }

  const draft = (): Selection => (isTyped.checked ? draftSteps() : isInForce.checked ? "range" : "step");
  const typedLabel = session.takesAnswers ? words.exercise : words.loop;
  const fields = [h("label", { class: "minor" }, words.from, from), h("label", { class: "minor" }, words.to, to)];
  return {
    element: h(
      "fieldset",
      {},
      h("legend", {}, words.moment),
      h(
        "div",
        { class: "choices" },
        h("label", {}, isStep, words.thisStep(session.scene.step)),
        inForce && h("label", {}, isInForce, words.inForce(text.controls.range(...inForce))),
      ),
      h("div", { class: "row" }, h("label", {}, isTyped, typedLabel), h("div", { class: "row" }, ...fields)),
    ),
    draft,
    selection: async (job) => (isTyped.checked ? steps(job) : draft()),
    draftSteps,
    steps,
  };
}
