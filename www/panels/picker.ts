// The choice between the puzzles of a file that holds several.
import { BackstepError } from "../core/index.js";
import type { Context, Part } from "../player/context.js";
import { explain } from "../player/errors.js";
import { num } from "../text/format.js";
import { h, setChildren, setEnabled, setShown, setText } from "../ui/dom.js";
import { numberField } from "../ui/fields.js";
import { clamp } from "../ui/numbers.js";
import { toolButton } from "./tool-button.js";

/** The list holds this many puzzles around the chosen one; the number field reaches the rest. */
const PAGE = 500;

export function picker({ player, text }: Context): Part {
  const { shelf } = player;
  const words = text.transfer;
  const pick = (index: number) => player.guard(() => shelf.pick(clamp(index, 0, shelf.entries.length - 1)));
  const list = h("select", { "aria-label": words.picker });
  list.addEventListener("change", () => pick(Number(list.value)));
  const field = numberField(1, undefined, (typed) => pick(Math.round(Number(typed)) - 1));
  field.element.setAttribute("aria-label", words.number);
  const total = h("span", { class: "note" });
  const previous = toolButton(words.previous, "back", () => pick(shelf.index - 1));
  const next = toolButton(words.next, "step", () => pick(shelf.index + 1));
  const close = toolButton(words.closePicker, "close", () => {
    shelf.close();
    player.report(null);
  });
  const element = h(
    "div",
    { class: "picker", part: "picker", hidden: true },
    previous,
    list,
    next,
    field.element,
    total,
    close,
  );
  let listed: [entries: unknown, first: number] = [null, 0];

  return {
    element,
    update() {
      const { entries, index } = shelf;
      setShown(element, entries.length > 0 && !player.settings.readonly);
      const first = index - (index % PAGE);
      if (listed[0] !== entries || listed[1] !== first) {
        listed = [entries, first];
        const options = entries.slice(first, first + PAGE).map((entry, offset) => {
          const number = first + offset + 1;
          const name = entry instanceof BackstepError ? `⚠ ${explain(entry, text)}` : entry.title?.slice(0, 120);
          return h("option", { value: number - 1 }, name ?? words.untitled(number));
        });
        setChildren(list, ...options);
      }
      if (list.value !== String(index)) list.value = String(index);
      field.show(index + 1);
      setText(total, `/ ${num(entries.length)}`);
      setEnabled(previous, index > 0);
      setEnabled(next, index < entries.length - 1);
    },
  };
}
