// Example puzzles. Those without a credit were generated for Backstep.
import type { Preset } from "../../workbench/whole-puzzle.js";
import { STRATEGIES } from "./strategies.js";
import { type WholeWords, wholeText } from "./whole-messages.js";

const PUZZLES: Record<keyof WholeWords["presets"], string> = {
  // The example of Wikipedia's article "Sudoku".
  easy: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
  medium: "51..7.9....7..2..3...3...71....6.7.8..1...4..9.6.4....27...4...8..1..3....4.9..56",
  several: "51..7.9....7..2..3...3...71....6...8..1...4..9.6.4....27...4...8..1..3....4.9..56",
  // Arto Inkala, 2012.
  inkala: "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
  // From Wikipedia's article "Sudoku solving algorithms".
  antiBruteForce: "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
  // From Peter Norvig's "Solving Every Sudoku Puzzle".
  impossible: ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........",
  tiny: ".4.3....12......",
  small: "4.6..1...5....3.1..4.3....1...5..1.3",
  large:
    "8.7.F.E3421...9B...B7C..59.A...F3F4...6..D7..A..9..1.8..G.F.6....B6.C3D..4A.G57...1..G.FC...E....D954287E6BF..13C7...A9.135...F." +
    ".3...EG5.86...A914..DFCB7A938E5....8...AB.D..4...9AD.43..GE1.B2....G.1.C..4.9..A..5..BF..1...6DE2...5.4D..CEF...78...6AEDF.9.1.5",
  backjump: "3.981.72.46.7....81..42..3.........929.681.435.........3..62..58....3.91.25.483.7",
  least: "6......2.....9..4.23...6.....27....8.8..3..1.1....57.....9...76.9..8.....6......5",
  logic: "..93..82...7.2...5.2.8..........2..824.9.7.135..6..........3.8.3...6.9...61..94..",
};

/** An example that has a strategy's name is there to show that strategy. */
export const PRESETS: Preset[] = Object.entries(PUZZLES).map(([key, puzzle]) => ({
  name: (text) => wholeText(text).presets[key as keyof typeof PUZZLES],
  attributes: { puzzle, ...(STRATEGIES.some(({ name }) => name === key) && { strategy: key }) },
}));

/** What the page opens with: short enough to watch to the end, yet with dead ends. */
export const OPENING_PUZZLE = PUZZLES.medium;
