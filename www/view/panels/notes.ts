// The author's notes, in the narration's place. They stay in the page's DOM, with its styles, and show through slots.
import { type Note, Prose } from "../../model/prose.js";
import { h, setAttribute, setChildren } from "../../ui/dom.js";
import type { Context, Part } from "../context.js";

function slotFor(note: Note): HTMLElement {
  const { element, attributes } = note as Note & { element: Element };
  const slot = h("slot");
  // Only a child can be slotted, and Markdown may have put the note in a paragraph.
  if (/^backstep-(queens|sudoku)$/.test(element.parentElement?.localName ?? "")) slot.assign(element);
  else slot.append(...element.cloneNode(true).childNodes);
  // "Keep searching" may come to stand after a note on the last steps.
  const isLate = /solution|end\s*$|^\s*\d/i.test(attributes.to ?? attributes.at ?? "");
  // The status says the same words.
  const isRead = element.querySelector("a,button,backstep-link") !== null;
  return h("span", { class: isLate && "late", "aria-hidden": !isRead && "true" }, slot);
}

/** All notes lie on top of each other, so that the tallest one sets the height at every step. */
export function notesPart({ session }: Context): Part {
  const element = h("span", { class: "notes" });
  let shown: readonly Note[] = [];
  return {
    element,
    update() {
      const { notes } = session.companion(Prose);
      if (notes !== shown) setChildren(element, ...notes.map(slotFor));
      shown = notes;
      const current = notes.length > 0 && session.scene.note;
      for (const [index, note] of notes.entries())
        setAttribute(element.children[index] as Element, "data-current", note === current);
    },
  };
}
