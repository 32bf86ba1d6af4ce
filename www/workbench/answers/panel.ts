// The `answers` panel: what the position allows, known at once and apart from the search.
import type { Messages } from "../../text/en.js";
import { button, h, setAttribute, setShown, setText } from "../../ui/dom.js";
import type { Context, Part } from "../../view/context.js";
import { toolButton } from "../../view/widgets/tool-button.js";
import { wholePuzzleOf } from "../whole-puzzle.js";
import { Answering } from "./answering.js";
import { HOUR_MS, roughly } from "./duration.js";
import { Hinting } from "./hinting.js";
import type { Display, Outlook, Verdict } from "./inquiry.js";
import { answersText } from "./messages.js";

/** Less than this would not show on the bar, which then only says that the count is alive. */
const LEAST_PROGRESS = 0.01;

function forecast({ progress, leftMs }: Outlook, isRunning: boolean, text: Messages): string {
  const [words, time] = [answersText(text), roughly(leftMs, text)];
  if (!isRunning && progress < LEAST_PROGRESS) return words.wouldTake(time);
  return words.timeLeft(Math.floor(progress * 100), time);
}

export function answersPanel({ session, text }: Context): Part {
  const words = answersText(text);
  const [answering, hinting] = [session.companion(Answering), session.companion(Hinting)];
  const [sentence, note] = [h("span", { class: "verdict" }), h("small")];
  const room = h("span", { class: "room" }, sentence);
  const finding = h("div", { class: "finding" }, room, note);
  const progress = h("progress", { "aria-label": words.progress });
  const more = button({ class: "quiet" }, () => (answering.state === "asked" ? answering.cancel() : answering.goOn()));
  const toggles = (Object.keys(words.displays) as Display["name"][]).map((name) => ({
    name,
    element: button({ class: "quiet" }, () => answering.showing.toggle(name), words.displays[name]),
  }));
  const hint = button({ class: "quiet" }, () => hinting.goOn());
  const closeHint = toolButton(words.hint.close, "close", () => hinting.dismiss());
  const element = h(
    "div",
    { class: "answers", part: "answers", hidden: !wholePuzzleOf(session).inquire },
    finding,
    h("div", { class: "actions" }, more, ...toggles.map(({ element }) => element), closeHint, hint),
    progress,
  );

  return {
    element,
    update() {
      const { inquiry, state, showing } = answering;
      const unasked: Verdict =
        session.clashes.length > 0
          ? { sentence: words.blocked, isSolvable: false }
          : { sentence: "", isSolvable: null };
      const { stage } = hinting;
      const hinted: Verdict | undefined = stage && { sentence: stage.sentence(text), isSolvable: null };
      const verdict = hinted ?? inquiry?.verdict(text, answering.isMarked) ?? unasked;
      const [isAsked, isStopped] = [state === "asked", !stage && (state === "paused" || state === "held")];
      const outlook = isAsked || isStopped ? inquiry?.outlook?.() : null;
      const smallPrint = outlook ? forecast(outlook, isAsked, text) : (verdict.note ?? "");

      // A screen reader hears where the work ends, and not each number on the way.
      const isWorking = state === "automatic" || isAsked;
      setAttribute(finding, "aria-live", isWorking ? "off" : "polite");
      setAttribute(sentence, "aria-busy", isWorking && "true");
      setText(sentence, verdict.sentence);
      setAttribute(room, "data-longest", (outlook && verdict.longest) ?? false);
      setText(note, smallPrint);
      setShown(note, smallPrint !== "");
      note.classList.toggle("warning", (outlook?.leftMs ?? 0) >= HOUR_MS);
      setAttribute(
        element,
        "data-event",
        verdict.isSolvable !== null && (verdict.isSolvable ? "solution" : "dead-end"),
      );
      element.classList.toggle("counting", Boolean(outlook));
      element.classList.toggle("hinting", Boolean(stage?.board));
      setShown(progress, isAsked);
      setAttribute(progress, "value", outlook && outlook.progress >= LEAST_PROGRESS ? outlook.progress : false);
      setShown(more, isAsked || isStopped);
      setText(more, isAsked ? words.cancel : outlook ? words.countAll : words.goOn);
      const { offered, wanted } = showing;
      for (const { name, element } of toggles) {
        setShown(element, !stage && offered.includes(name));
        setAttribute(element, "aria-pressed", String(wanted === name));
      }
      const entry = session.takesEdits && stage?.entry;
      const hasMore = hinting.stagesLeft > 1;
      // One button takes the reader through it all, so that it keeps the focus and its place under the pointer.
      setText(
        hint,
        entry ? words.hint.enter(entry.name) : hasMore ? words.hint.next : stage ? words.hint.done : words.hint.ask,
      );
      setShown(hint, hinting.isOffered);
      setShown(closeHint, hasMore || Boolean(entry));
    },
  };
}
