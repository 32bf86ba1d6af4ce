// Registers a puzzle's element.

import type { Puzzle } from "../player/puzzle.js";
import { SETTING_NAMES } from "../player/settings.js";
import { BackstepElement } from "./element.js";

/** Does nothing where there is no DOM, or if the script was loaded before. */
export function defineElement(puzzle: Puzzle): void {
  const tag = `backstep-${puzzle.name}`;
  if (!globalThis.customElements || customElements.get(tag)) return;
  customElements.define(
    tag,
    class extends BackstepElement {
      static observedAttributes = [...puzzle.positionAttributes, ...SETTING_NAMES, "lang"];

      constructor() {
        super(puzzle);
      }
    },
  );
}
