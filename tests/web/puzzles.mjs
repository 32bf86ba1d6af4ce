// The Sudokus that tests of every kind share.

/** The example of Wikipedia's article "Sudoku", with its published solution. */
export const EASY = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const EASY_SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/** Arto Inkala's, of 2012. */
export const INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

/** A 6×6 that needs guesses. */
export const SIX = "4.6..1...5....3.1..4.3....1...5..1.3";
