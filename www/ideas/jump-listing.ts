// The lines that turn a listing's plain loop into backjumping. A guess is blamed by its slot.
import { when } from "../model/listing.js";

/** How a puzzle's listing spells the parts of the loop's body. */
export interface Trial {
  /** The call that tests a guess, with its marks; and the one that finds whom a clash blames. */
  call: string;
  marks: string;
  accuse: string;
  /** The variable that holds the slot. */
  slot: string;
  /** What takes a guess back, where that takes a line. */
  undo?: string;
}

export const jumpingPython = ({ call, marks, accuse, slot, undo }: Trial): string => `
            why = ${call} ${marks}
            if why is True: @stop
                return True @success
            if ${slot} not in why: @spared${when(!!undo, `\n                ${undo} @jump`)}
                return why @pass
            blame |= why - {${slot}} @merge${when(!!undo, `\n            ${undo} @backtrack`)}
        else:
            blame |= ${accuse} @accuse
    return blame @failure`;

export const jumpingJavascript = ({ call, marks, accuse, slot, undo }: Trial): string => `
      const why = ${call}; ${marks}
      if (why === true) @stop
        return true; @success
      if (!why.has(${slot})) { @spared${when(!!undo, `\n        ${undo}; @jump`)}
        return why; @pass
      }
      merge(blame, why, ${slot}); @merge${when(!!undo, `\n      ${undo}; @backtrack`)}
    } else
      merge(blame, ${accuse}); @accuse
  return blame; @failure`;

export const MERGE = `

function merge(blame, more, own) {
  for (const guess of more)
    if (guess !== own) blame.add(guess);
}`;
