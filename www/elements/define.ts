// Registers a kit's element. Any of the scripts may share a page, in any order: the fullest runs the elements.
import { SETTING_NAMES } from "../model/settings.js";
import { announce } from "../ui/commons.js";
import { prepare } from "../ui/turns.js";
import type { Kit } from "../view/kit.js";
import { defineArticleElements } from "./article/define.js";
import { Controller } from "./controller.js";
import { BackstepElement } from "./element.js";
import { defineProperties } from "./properties.js";
import { runners } from "./runners.js";

/** Does nothing where there is no DOM. */
export function defineElement(kit: Kit): void {
  const tag = `backstep-${kit.puzzle.name}`;
  const earlier = runners().get(tag);
  if (!globalThis.customElements || (earlier && (earlier.isWhole || !kit.isWhole))) return;
  prepare(kit.isWhole);
  runners().set(tag, { isWhole: kit.isWhole, start: (root, heritage) => new Controller(root, kit, heritage) });
  announce("added");
  if (customElements.get(tag)) return;

  const attributeNames = [...kit.puzzle.format.attributes, ...SETTING_NAMES];
  class PuzzleElement extends BackstepElement {
    static observedAttributes = [...attributeNames, "lang"];

    constructor() {
      super(tag, attributeNames);
    }
  }
  defineProperties(PuzzleElement.prototype, attributeNames);
  customElements.define(tag, PuzzleElement);
  defineArticleElements();
}
