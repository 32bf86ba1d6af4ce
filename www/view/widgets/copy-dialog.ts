// Shows a range of the trace, and a Sudoku's candidates, as plain text to copy.
import { copyText } from "../../ui/clipboard.js";
import { button, type Child, h, setEnabled, setText } from "../../ui/dom.js";
import { labelled, numberField } from "../../ui/fields.js";
import { clamp } from "../../ui/numbers.js";
import type { Context } from "../context.js";
import { traceRow } from "../panels/trace-line.js";
import { openDialog } from "./dialog.js";
import { toolButton } from "./tool-button.js";

/** The most that a search lists at once. */
const MOST_STEPS = 10_000;
/** Unless the figure has a range, so many steps up to the current one are offered. */
const OFFERED_STEPS = 100;

/** A heading with a Copy button, over a text. */
function copier({ text }: Context, ...heading: Child[]): { elements: HTMLElement[]; show(content: string): void } {
  const preview = h("pre", { tabindex: 0, translate: "no" });
  const copy = button({ "aria-live": "polite" }, async () =>
    setText(copy, (await copyText(preview.textContent ?? "", copy)) ? text.code.copied : text.code.copyFailed),
  );
  return {
    elements: [h("div", { class: "copying" }, ...heading, copy), preview],
    show(content) {
      setText(preview, content && `${content}\n`);
      setText(copy, text.code.copy);
      setEnabled(copy, content !== "");
    },
  };
}

/** The fields always name the steps that the text holds: one that is out of reach is put right. */
function traceCopier(context: Context): HTMLElement[] {
  const { session, text } = context;
  const { player, scene } = session;
  const last = Math.min(scene.horizon, player.range.to, player.extent.steps);
  const first = Math.min(1, last);
  const [opening, closing] =
    player.range.to < Infinity
      ? [player.range.from, last]
      : [scene.step - OFFERED_STEPS + 1, scene.step || OFFERED_STEPS];
  let from = clamp(opening, first, last);
  let to = Math.min(closing, last, from + MOST_STEPS - 1);
  const start = numberField(first, last, (typed) => {
    from = clamp(Math.round(Number(typed)), first, last);
    to = clamp(to, from, from + MOST_STEPS - 1);
    list();
  });
  const end = numberField(first, last, (typed) => {
    to = clamp(Math.round(Number(typed)), first, Math.min(last, from + MOST_STEPS - 1));
    list();
  });
  const { elements, show } = copier(
    context,
    labelled(text.copying.from, start.element),
    labelled(text.copying.to, end.element),
  );

  function list(): void {
    from = clamp(from, first, to);
    start.show(from);
    end.show(to);
    const entries = to > 0 && !player.isDisposed ? player.searches[0]?.log(from - 1, to - from + 1) : [];
    show((entries ?? []).map((entry) => traceRow(entry, session, text)).join("\n"));
  }

  list();
  return elements;
}

function openCopying(context: Context): void {
  const { session, text } = context;
  session.player.pause();
  const grid = copier(context, text.copying.candidates);
  const candidates = session.puzzle.spellCandidates?.(session.scene.lanes[0].board.view);
  grid.show(candidates ?? "");
  openDialog(context, text.copying.title, ...traceCopier(context), ...(candidates ? grid.elements : []));
}

export const copyButton = (context: Context): HTMLElement =>
  toolButton(context.text.copying.title, "copy", () => openCopying(context));
