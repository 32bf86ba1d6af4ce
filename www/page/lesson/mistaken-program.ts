// A lesson's wrong function, made a whole program: the code panel's, with that function in place of the right one.
import type { Position } from "../../core/index.js";
import { compose, type Listings } from "../../model/listing.js";
import type { Strategy } from "../../model/puzzle.js";
import type { PuzzleName } from "../../program/types.js";
import { queensListings } from "../../puzzles/queens/listings.js";
import { STRATEGIES as queensStrategies } from "../../puzzles/queens/strategies.js";
import { sudokuListings } from "../../puzzles/sudoku/listings.js";
import { STRATEGIES as sudokuStrategies } from "../../puzzles/sudoku/strategies.js";
import type { Messages } from "../../text/en.js";

const TAUGHT: Record<PuzzleName, { listings: Listings; strategy: Strategy | undefined }> = {
  queens: { listings: queensListings, strategy: queensStrategies.find(({ name }) => name === "skip") },
  sudoku: { listings: sudokuListings, strategy: sudokuStrategies.find(({ name }) => name === "reduce") },
};

export function mistakenProgram(puzzle: PuzzleName, position: Position, mistake: string, text: Messages): string {
  const { listings, strategy } = TAUGHT[puzzle];
  const { program } = compose(
    listings,
    "python",
    { position, strategy: strategy as Strategy, limit: 1, conventions: text.conventions },
    text,
  );
  const name = /^def (\w+)/.exec(mistake)?.[1];
  // A board is found only in a recursive search, so a loop prints its queens at each turn.
  const shown = mistake.replace(/^( +)while .*\n/m, "$&$1    print(queens)\n");
  return program.replace(new RegExp(`^def ${name}\\(.*\\n(?: .*\\n)+`, "m"), () => `${shown}\n`);
}
