// `dist/page/lesson.js`: lets a lesson's reader run its wrong program. `code.js` is loaded only when they ask.
import type { BackstepElement } from "../../elements/element.js";
import type { PuzzleName } from "../../program/types.js";
import { languageOf } from "../../text/catalog.js";
import { messagesIn } from "../../text/en.js";
import { h, setEnabled } from "../../ui/dom.js";
import { loadScript } from "../files.js";
import { mistakenProgram } from "./mistaken-program.js";

/** `offer` holds the button, and the words for a failure. It names the figure whose board the program gets. */
async function runMistake(offer: HTMLElement, button: HTMLElement): Promise<void> {
  const figure = document.getElementById(offer.dataset.runs ?? "") as BackstepElement;
  const failure = offer.querySelector("[role=alert]") as HTMLElement;
  setEnabled(button, false);
  failure.hidden = await loadScript("code.js");
  setEnabled(button, true);
  if (!failure.hidden) return;

  const puzzle = figure.localName.replace("backstep-", "") as PuzzleName;
  const { size, detail } = figure.view();
  const cells = "clues" in detail ? Array.from(detail.clues, (clue) => Number(clue) || 0) : Array(size * size).fill(0);
  const mistake = document.querySelector("pre[data-mistake]")?.textContent ?? "";
  const source = mistakenProgram(
    puzzle,
    { size, cells },
    mistake,
    messagesIn(languageOf(document.documentElement.lang)),
  );
  const program = h("backstep-program", { puzzle, language: "python" }, h("pre", {}, source));
  offer.replaceWith(h("div", { class: "mistake-run" }, program));
  program.focus({ preventScroll: true });
  // Once it has its height.
  requestAnimationFrame(() => program.scrollIntoView({ block: "nearest" }));
  program.shadowRoot?.querySelector<HTMLElement>("[part=run]")?.click();
}

for (const offer of document.querySelectorAll<HTMLElement>("[data-runs]")) {
  const button = offer.querySelector("button") as HTMLElement;
  button.addEventListener("click", () => button.hasAttribute("aria-disabled") || runMistake(offer, button));
  offer.hidden = false;
}
