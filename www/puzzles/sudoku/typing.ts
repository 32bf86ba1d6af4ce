// Text that reaches a cell other than as a key: from an input method, dictation or a virtual keyboard.
import { setAttribute } from "../../ui/dom.js";

/** The attributes of a cell that can take such text. It calls up no keyboard: the pad is there for that. */
const TYPED_CELL = { contenteditable: "true", inputmode: "none", spellcheck: "false", autocapitalize: "off" };

/** Passes on each piece of text once it is final, and leaves none in the cells. */
export function watchTyping(rows: readonly HTMLElement[], onText: (text: string) => void): void {
  const empty = ({ target }: Event) => (target as Element).replaceChildren();
  for (const row of rows) {
    for (const cell of row.children)
      for (const [name, value] of Object.entries(TYPED_CELL)) setAttribute(cell, name, value);
    // The text of a key that an input method handles arrives later, and must not be entered twice.
    row.addEventListener("keydown", (event) => (event.isComposing || event.keyCode === 229) && event.stopPropagation());
    row.addEventListener("compositionend", (event) => {
      empty(event);
      onText(event.data);
    });
    row.addEventListener("beforeinput", (event) => {
      if (event.isComposing || event.inputType.includes("Composition")) return;
      event.preventDefault();
      if (event.inputType === "insertText") onText(event.data ?? "");
    });
    row.addEventListener("input", (event) => (event as InputEvent).isComposing || empty(event));
  }
}
