// Puts a pattern into words: its name, what it is, and what follows from it.
import type { Pattern } from "../../core/index.js";
import type { Messages } from "../../text/en.js";
import { unitName } from "./messages.js";
import { sudokuNames, symbol } from "./names.js";
import { patternText } from "./pattern-messages.js";

export const patternName = ({ rule }: Pattern, text: Messages): string => patternText(text).rules[rule] ?? rule;

/** How many of a pattern's units, the first, hold it. The others cross them, and lose its digit. */
export const ownUnits = ({ units }: Pattern): number => Math.ceil(units.length / 2);

export function narratePattern(pattern: Pattern, text: Messages): string {
  const [words, name, digits] = [patternText(text), patternName(pattern, text), pattern.digits.map(symbol)];
  const own = pattern.units.map((unit) => unitName(unit, text));
  const crossing = own.splice(ownUnits(pattern));
  if (crossing.length > 0) return words.locked(name, digits, own, crossing);
  const cells = pattern.cells.map((cell) => sudokuNames(text).square(...cell));
  return (pattern.rule.startsWith("naked") ? words.naked : words.hidden)(name, digits, cells, own.join());
}
