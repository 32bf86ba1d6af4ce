// The on-screen keys, which are up while a touch screen edits the grid.
import type { Messages } from "../../text/en.js";
import { button, type Child, h, setAttribute } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { sudokuText } from "./messages.js";
import { symbol } from "./names.js";

const DOUBLE_TAP_MS = 400;

interface Actions {
  enter(digit: number): void;
  erase(): void;
  leave(): void;
}

interface Keypad {
  element: HTMLElement;
  isUp(): boolean;
  close(): void;
}

export function keypad(rows: readonly HTMLElement[], text: Messages, { enter, erase, leave }: Actions): Keypad {
  const words = sudokuText(text).pad;
  const key = (label: string | undefined, onPress: () => void, ...face: Child[]) =>
    button({ tabindex: -1, "aria-label": label }, onPress, ...face);
  const digitKey = (digit: number) =>
    key(
      undefined,
      () => enter(digit),
      symbol(digit),
      digit > 9 && h("small", { "aria-hidden": "true" }, String(digit)),
    );
  const keys = [
    ...rows.map((_, index) => digitKey(index + 1)),
    key(words.blank, () => enter(0), icon("step")),
    key(words.erase, erase, icon("erase")),
    key(words.done, close, icon("done")),
  ];
  const element = h("div", {}, h("div", { class: "pad", role: "group", "aria-label": words.name }, ...keys));
  element.style.setProperty("--columns", String(Math.min(7, Math.ceil(keys.length / 2))));
  // A press on the pad must leave the focus on the cell.
  element.addEventListener("mousedown", (event) => event.preventDefault());
  for (const row of rows)
    row.addEventListener("pointerdown", (event) => setAttribute(element, "data-touch", event.pointerType !== "mouse"));

  function close(): void {
    leave();
    // The second tap of a double tap must not land on a button that the pad was covering.
    element.classList.add("shield");
    setTimeout(() => element.classList.remove("shield"), DOUBLE_TAP_MS);
  }

  return { element, isUp: () => element.hasAttribute("data-touch"), close };
}
