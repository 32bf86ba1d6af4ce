// Entering clues, from a keyboard or from the on-screen pad.
import { InputError } from "../player/errors.js";
import type { Cursor, Input } from "../player/puzzle.js";
import type { Messages } from "../text/en.js";
import { symbol } from "../text/sudoku-notation.js";
import { button, type Child, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { digitOfCharacter, digitOfKey } from "./keys.js";

export function sudokuInput(cursor: Cursor, size: number, text: Messages): Input {
  /** The cell on which typing left the cursor. */
  let typedUpTo = -1;

  function enter(digit: number): void {
    cursor.set(digit);
    cursor.move(1);
    typedUpTo = cursor.cell();
  }

  /** As in a text field: on the empty cell after typing, it takes back the clue just typed. */
  function erase(): void {
    if (cursor.value() === 0 && cursor.cell() === typedUpTo) {
      cursor.move(-1);
      typedUpTo = cursor.cell();
    }
    cursor.set(0);
  }

  function enterTyped(digit: number | null, typed: string): void {
    if (digit === null || digit > size) throw new InputError((text) => text.sudoku.notADigit(typed, size));
    enter(digit);
  }

  function key(event: KeyboardEvent): boolean {
    const digit = digitOfKey(event);
    if (digit !== null) enterTyped(digit, symbol(digit));
    else if (event.key === "Backspace") erase();
    else if (event.key === "Delete") cursor.set(0);
    else return false;
    return true;
  }

  function type(typed: string): void {
    for (const character of typed.replace(/\s/g, "")) enterTyped(digitOfCharacter(character), character);
  }

  const words = text.sudoku.pad;
  const padKey = (label: string | undefined, onPress: () => void, ...face: Child[]) =>
    button({ tabindex: -1, "aria-label": label }, onPress, ...face);
  const keys = [
    ...Array.from({ length: size }, (_, index) =>
      padKey(
        undefined,
        () => enter(index + 1),
        symbol(index + 1),
        index >= 9 && h("small", { "aria-hidden": "true" }, String(index + 1)),
      ),
    ),
    padKey(words.blank, () => enter(0), icon("step")),
    padKey(words.erase, erase, icon("erase")),
    padKey(words.done, cursor.leave, icon("done")),
  ];
  const pad = h("div", { class: "pad", role: "group", "aria-label": words.name }, ...keys);
  pad.style.setProperty("--columns", String(Math.min(7, Math.ceil(keys.length / 2))));
  return { key, type, pad };
}
