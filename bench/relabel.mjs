// Turns 9×9 puzzles into others that are just as hard, so that no solver gains from the form in which a set was published.

/**
 * Several variants of each puzzle, the same in every run. A variant has its digits, bands, stacks, rows in a band and
 * columns in a stack shuffled, and every other one is transposed.
 * @param {string[]} puzzles Canonical lines. @param {number} variants
 */
export function relabelled(puzzles, variants) {
  let seed = 1;
  /** By Park and Miller's generator. @param {number} count */
  const below = (count) => {
    seed = (seed * 48271) % 0x7fffffff;
    return seed % count;
  };
  /** @template T @param {T[]} items */
  const shuffled = (items) =>
    items.map((_, taken) => items.length - taken).flatMap((left) => items.splice(below(left), 1));
  const lines = () => shuffled([0, 3, 6]).flatMap((first) => shuffled([first, first + 1, first + 2]));
  /** @param {string} puzzle @param {boolean} isTransposed */
  const variant = (puzzle, isTransposed) => {
    const [rows, cols, digits] = [lines(), lines(), shuffled([..."123456789"])];
    const cells = rows.flatMap((row) => cols.map((col) => puzzle[isTransposed ? 9 * col + row : 9 * row + col]));
    return cells.map((cell) => digits[Number(cell) - 1] ?? ".").join("");
  };
  return Array.from({ length: variants }, (_, turn) => puzzles.map((puzzle) => variant(puzzle, turn % 2 === 1))).flat();
}
