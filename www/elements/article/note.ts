// <backstep-note>: the author's caption for a step. Its figure reads it, and shows it through a slot.
import type { Note } from "../../model/prose.js";
import type { Attributes } from "../../model/puzzle.js";
import { Base } from "../element.js";
import { adoptProperties } from "../properties.js";

export const CUE_ATTRIBUTES = ["at", "to", "highlight"];

export function cueOf(element: Element): Attributes {
  const written = CUE_ATTRIBUTES.map((name) => [name, element.getAttribute(name)]);
  return Object.fromEntries(written.filter(([, value]) => value !== null));
}

export function notesOf(figure: Element): (Note & { element: Element })[] {
  return Array.from(figure.querySelectorAll("backstep-note"), (element) => ({
    element,
    attributes: cueOf(element),
    text: element.textContent.replace(/\s+/g, " ").trim(),
  }));
}

/** A figure's own text, which may be its puzzle. */
export function textBesideNotes(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.nodeValue ?? "";
  return /^backstep-(note|link|listing)$/i.test(node.nodeName)
    ? ""
    : Array.from(node.childNodes, textBesideNotes).join("");
}

export class NoteElement extends Base {
  static observedAttributes = CUE_ATTRIBUTES;

  constructor() {
    super();
    adoptProperties(this, CUE_ATTRIBUTES);
  }
}
