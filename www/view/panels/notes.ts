// The author's notes, in the narration's place. They stay in the page's DOM, with its styles, and show through slots.
import { type Note, Prose } from "../../model/prose.js";
import { h, hasFocus, setAttribute, setChildren } from "../../ui/dom.js";
import type { Context, Part } from "../context.js";

type Written = Note & { element: Element };

function slotFor({ element, attributes }: Written, root: Node): HTMLElement {
  const slot = h("slot");
  // Only a child can be slotted, and Markdown may have put the note in a paragraph.
  if (element.parentElement?.shadowRoot === root) slot.assign(element);
  else slot.append(...element.cloneNode(true).childNodes);
  // "Keep searching" may come to stand after a note on the last steps.
  const isLate = /solution|end\s*$|^\s*\d/i.test(attributes.to ?? attributes.at ?? "");
  // The status says the same words.
  const isRead = element.querySelector("a,button,backstep-link") !== null;
  return h("span", { class: isLate && "late", "aria-hidden": !isRead && "true" }, slot);
}

/** All notes lie on top of each other, so that the tallest one sets the height at every step. */
export function notesPart({ session, frame }: Context): Part {
  const element = h("span", { class: "notes" });
  let shown: readonly Written[] = [];
  return {
    element,
    update() {
      const notes = session.companion(Prose).notes as readonly Written[];
      if (notes !== shown) setChildren(element, ...notes.map((note) => slotFor(note, frame.getRootNode())));
      shown = notes;
      const current = notes.length > 0 && session.scene.note;
      for (const [index, note] of notes.entries()) {
        const box = element.children[index] as Element;
        // A link in a note may lead to another step, and so hide itself.
        if (note !== current && [box, note.element].some(hasFocus)) frame.focus({ preventScroll: true });
        setAttribute(box, "data-current", note === current);
      }
    },
  };
}
