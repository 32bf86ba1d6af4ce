// The dialog in which a teacher makes an exercise link from the figure on screen.
import { iframeCode } from "../../../export/html.js";
import type { Session } from "../../../model/session.js";
import type { Messages } from "../../../text/en.js";
import { h, setAttribute, setEnabled, setShown, setText } from "../../../ui/dom.js";
import { addressOf, isPublic } from "../../address.js";
import type { App } from "../../app.js";
import { openDialog } from "../../dialog.js";
import { type Pace, pacing, settled, startWork } from "../../pace.js";
import type { HomeworkWords } from "../messages/en.js";
import { type Draft, draftAssignment, offerOf } from "../model/draft.js";
import { exerciseLink, isCount, MOST_DECISIONS } from "../model/links.js";
import { LONGEST_NAME } from "../model/names.js";
import { leeway } from "../model/variants.js";
import { summaryOf, textFor } from "./describe.js";
import { LinkBox } from "./view.js";

/** For a host that does not resize its frames. They cannot be measured, as an exercise may open on its question for a name. */
const FRAME_HEIGHTS = { phone: 860, wide: 620 };

function describe(
  { assignment, size, backtracks, few }: Draft,
  shownSize: number,
  text: Messages,
  { set }: HomeworkWords,
): string {
  const { decisions, likeness } = assignment;
  if (!likeness) return set.same(decisions, backtracks);
  const range = [Math.max(0, backtracks - leeway(decisions)), backtracks + leeway(decisions)] as const;
  return [set.each(decisions, ...range), size !== shownSize && set.larger(size), few && set.few(few)]
    .filter((sentence) => typeof sentence === "string")
    .reduce((all, next) => text.sentences(all, next));
}

export async function openSetDialog(app: App, session: Session): Promise<void> {
  const words = app.words.homework;
  const { set } = words;
  await settled(session, pacing());
  const { figure } = session;
  const { size } = figure.position;
  const offer = await offerOf(session, pacing());
  const radio = (name: string, checked: boolean) => h("input", { type: "radio", name, checked });
  const [fromStart, fromHere] = [radio("start", offer.from === 0), radio("start", offer.from > 0)];
  const [isSame, isEach] = [radio("position", true), radio("position", false)];
  const keepsSize = h("input", { type: "checkbox" });
  const keeping = h("div", { class: "choices", hidden: true }, h("label", {}, keepsSize, set.keepSize(size)));
  const title = h("input", { type: "text", maxlength: LONGEST_NAME, dir: "auto" });
  const length = h("input", {
    type: "number",
    inputmode: "numeric",
    min: 1,
    max: MOST_DECISIONS,
    value: offer.decisions,
  });
  const summary = h("p", { class: "summary", role: "status" });
  const link = new LinkBox(set.link, words);
  const trial = h("a", { target: "_blank" }, set.tryIt);

  /** The link, or null with the reason in the summary. */
  async function draft(pace: Pace): Promise<string | null> {
    const decisions = length.valueAsNumber;
    const from = fromHere.checked ? offer.from : 0;
    const choice = { title: title.value, from, decisions, isEach: isEach.checked, keepsSize: keepsSize.checked };
    const drafted = isCount(decisions, 1, MOST_DECISIONS) ? await draftAssignment(figure, choice, pace) : "badLength";
    await pace();
    const isRefused = typeof drafted === "string";
    const refusals = { ...set.refusals, badLength: set.badLength(MOST_DECISIONS) };
    summary.classList.toggle("refused", isRefused);
    setText(summary, isRefused ? refusals[drafted] : describe(drafted, size, textFor(figure, app.preferences), words));
    setShown(keeping, choice.isEach && (choice.keepsSize || (!isRefused && drafted.size !== size)));
    const hash = isRefused ? null : exerciseLink(drafted.assignment);
    link.show(hash ? addressOf(hash) : "");
    setAttribute(trial, "href", hash ?? false);
    for (const copier of copiers) setEnabled(copier, !isRefused);
    return hash;
  }

  let drafting: AbortController | undefined;
  let latest: Promise<string | null>;
  function redraft(): void {
    drafting?.abort();
    drafting = new AbortController();
    link.show("");
    setAttribute(trial, "href", false);
    setText(summary, words.working);
    startWork(drafting.signal, async (pace) => {
      const drafted = draft(pace);
      latest = drafted.catch(() => null);
      await drafted;
    });
  }

  const copier = (label: string, write: (hash: string) => string, style?: string) =>
    link.copier(label, () => latest.then((hash) => hash && write(hash)), style);
  const copiers = [
    copier(set.copyLink, (hash) => addressOf(hash), "primary"),
    copier(app.words.share.copyIframe, (hash) =>
      iframeCode(addressOf(hash, "embed"), title.value || words.exercise, FRAME_HEIGHTS),
    ),
  ];
  const choices = (legend: string, ...labels: HTMLElement[]) =>
    h("fieldset", {}, h("legend", {}, legend), h("div", { class: "choices" }, ...labels));
  const dialog = openDialog(
    app,
    set.title,
    h("p", { class: "minor" }, summaryOf(figure, app.preferences)),
    h(
      "div",
      { class: "line" },
      h("label", { class: "field" }, set.name, title),
      h("label", { class: "field short" }, set.length, length),
    ),
    offer.from > 0 &&
      choices(set.start, h("label", {}, fromStart, set.fromStart), h("label", {}, fromHere, set.fromStep(offer.from))),
    choices(set.position, h("label", {}, isSame, set.thisPosition), h("label", {}, isEach, set.ownPosition)),
    summary,
    keeping,
    h("div", { class: "row" }, ...copiers),
    link.box,
    link.status,
    h("p", { class: "line" }, trial, h("a", { href: "#class" }, words.roll.title)),
    h("p", { class: "minor last" }, isPublic() ? words.practice : app.text.sentences(set.notPublic, words.practice)),
  );
  dialog.addEventListener("input", redraft);
  dialog.addEventListener("close", () => drafting?.abort());
  redraft();
}
