// The `answers` panel: what the position allows, known at once and apart from the search.
import { Answering } from "../player/answering.js";
import type { Context, Part } from "../player/context.js";
import type { Display } from "../player/inquiry.js";
import { button, h, setAttribute, setShown, setText } from "../ui/dom.js";

export function answersPanel({ player, text, signal }: Context): Part {
  const words = text.answers;
  const answering = new Answering(player, () => player.annotate(answering.annotation));
  signal.addEventListener("abort", () => {
    answering.dispose();
    player.annotate(null);
  });

  const verdict = h("span", { class: "verdict", "aria-live": "polite" });
  const progress = h("progress", { "aria-label": words.countAll });
  const more = button({ class: "quiet" }, () => (answering.state === "asked" ? answering.cancel() : answering.goOn()));
  const toggles = (Object.keys(words.displays) as Display["name"][]).map((name) => {
    const toggle = () => {
      // Answers are about the position, which the board shows at step 0.
      const isInSight = answering.displayName === name && player.view.step === 0;
      answering.show(isInSight ? null : name);
      void player.playback?.seek(0);
    };
    return { name, element: button({ class: "quiet" }, toggle, words.displays[name]) };
  });
  const element = h(
    "div",
    { class: "answers", part: "answers" },
    verdict,
    progress,
    more,
    ...toggles.map(({ element }) => element),
  );

  return {
    element,
    update() {
      answering.follow();
      player.annotate(answering.annotation);
      const { inquiry, state } = answering;
      const { sentence, isSolvable } = inquiry?.verdict(text) ?? { sentence: words.blocked, isSolvable: false };
      const isWorking = state === "automatic" || state === "asked";
      setAttribute(verdict, "aria-busy", isWorking && "true");
      setText(verdict, sentence);
      setAttribute(element, "data-event", isSolvable !== null && (isSolvable ? "solution" : "dead-end"));
      setShown(progress, state === "asked");
      setAttribute(progress, "value", answering.progress ?? false);
      setShown(more, state === "paused" || state === "asked");
      setText(more, state === "asked" ? words.cancel : inquiry?.countAll ? words.countAll : words.goOn);
      const offered = inquiry?.displays().map(({ name }) => name) ?? [];
      for (const { name, element } of toggles) {
        setShown(element, offered.includes(name));
        setAttribute(element, "aria-pressed", String(answering.displayName === name && player.view.step === 0));
      }
    },
  };
}
