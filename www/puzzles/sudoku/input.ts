// Entering clues, from a keyboard or from the on-screen pad.
import { InputError } from "../../model/errors.js";
import type { Cursor, Input } from "../../model/puzzle.js";
import type { Messages } from "../../text/en.js";
import { keypad } from "./keypad.js";
import { digitOfCharacter, digitOfKey } from "./keys.js";
import { sudokuText } from "./messages.js";
import { symbol } from "./names.js";
import { watchTyping } from "./typing.js";

export function sudokuInput(cursor: Cursor, rows: readonly HTMLElement[], text: Messages): Input {
  const size = rows.length;
  /** The cells that were typed in a row, and the one on which that left the cursor. */
  let typed: number[] = [];
  let typedUpTo = -1;

  /** An undo takes the cursor back into what was typed. */
  const typedSoFar = () => (cursor.cell() === typedUpTo ? typed : typed.filter((cell) => cell < cursor.cell()));

  function enter(digit: number): void {
    typed = [...typedSoFar(), cursor.cell()];
    cursor.set(digit);
    cursor.move(1);
    typedUpTo = cursor.cell();
    // The pad covers the buttons that give the other answers.
    if (cursor.isAnswering() && pad.isUp()) pad.close();
  }

  /** As in a text field: right after typing, it takes back what was typed last. On a cell that was picked, it erases that. */
  function erase(): void {
    typed = typedSoFar();
    const last = typed.pop();
    if (last !== undefined) {
      cursor.move(last - cursor.cell());
      typedUpTo = last;
    }
    cursor.set(0);
  }

  function pick(): void {
    typed = [];
  }

  function enterTyped(digit: number | null, character: string): void {
    if (digit === null || digit > size) throw new InputError((text) => sudokuText(text).notADigit(character, size));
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

  function type(characters: string): void {
    // Among digits, spaces only group them. Alone, one leaves a cell empty, as its key does.
    for (const character of characters.length === 1 ? characters : characters.replace(/\s/g, ""))
      enterTyped(digitOfCharacter(character), character);
  }

  const pad = keypad(rows, text, { enter, erase, leave: cursor.leave });
  watchTyping(rows, (characters) => cursor.guard(() => type(characters)));
  return { key, pick, pad: pad.element };
}
