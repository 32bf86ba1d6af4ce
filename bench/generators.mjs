// Queens searches made pausable in the usual way: as recursive generators. They use bit masks as the engine does, and
// yield its events without their reasons. They need n below 31.

/** @typedef {Generator<object, any>} Events */

/** @param {number} squares */
const lowest = (squares) => 31 - Math.clz32(squares & -squares);

/** @param {number} squares */
function columnsOf(squares) {
  const columns = [];
  for (let left = squares; left !== 0; left &= left - 1) columns.push(lowest(left));
  return columns;
}

/** @param {number} n */
export function* skip(n) {
  const wholeRow = (1 << n) - 1;
  /** @type {number[]} */
  const placed = [];

  /** @param {number} columns @param {number} rising @param {number} falling @returns {Events} */
  function* call(columns, rising, falling) {
    const row = placed.length;
    if (row === n) return yield { type: "solution", solution: [...placed] };
    const options = columnsOf(wholeRow & ~(columns | rising | falling));
    if (options.length === 0) return yield { type: "dead-end", row };
    yield { type: "choose", row, options };
    for (const col of options) {
      const square = 1 << col;
      placed.push(col);
      yield { type: "guess", row, col };
      yield* call(columns | square, (rising | square) >> 1, (falling | square) << 1);
      placed.pop();
      yield { type: "backtrack", row, col };
    }
  }

  yield* call(0, 0, 0);
  yield { type: "finished", outcome: "exhausted" };
}

/** @param {number} n */
export function* backjump(n) {
  const options = columnsOf((1 << n) - 1);
  /** @type {number[]} */
  const placed = [];

  /** The row of the oldest queen that attacks a square, or -1. @param {number} row @param {number} col */
  function culprit(row, col) {
    for (let older = 0; older < row; older++) {
      const across = Math.abs((placed[older] ?? 0) - col);
      if (across === 0 || across === row - older) return older;
    }
    return -1;
  }

  /** Returns the rows to blame, a bit for each. @returns {Events} */
  function* call() {
    const row = placed.length;
    if (row === n) {
      yield { type: "solution", solution: [...placed] };
      return -1;
    }
    yield { type: "choose", row, options };
    let [blame, hasGuessed] = [0, false];
    for (let col = 0; col < n; col++) {
      const older = culprit(row, col);
      if (older >= 0) {
        blame |= 1 << older;
        yield { type: "reject", row, col };
        continue;
      }
      hasGuessed = true;
      placed.push(col);
      yield { type: "guess", row, col };
      const returned = yield* call();
      placed.pop();
      yield { type: "backtrack", row, col };
      if (!(returned & (1 << row))) return returned;
      blame |= returned;
    }
    if (!hasGuessed) yield { type: "dead-end", row };
    return blame;
  }

  yield* call();
  yield { type: "finished", outcome: "exhausted" };
}

/** @param {number} n */
export function* arc(n) {
  /** @type {number[]} */
  const placed = [];
  const attacked = (/** @type {number} */ square, /** @type {number} */ away) =>
    square | (square << away) | (square >> away);

  /** The first square that starves the topmost row that can starve. @param {number[]} free */
  function starver(free) {
    for (let victim = placed.length; victim < n; victim++) {
      const squares = free[victim] ?? 0;
      const butOne = squares & (squares - 1);
      const butTwo = butOne & (butOne - 1);
      if (butTwo & (butTwo - 1)) continue;
      for (let row = placed.length; row < n; row++) {
        let starvers = row === victim ? 0 : (free[row] ?? 0);
        for (let left = squares; left !== 0; left &= left - 1) {
          starvers &= attacked(left & -left, Math.abs(row - victim));
        }
        if (starvers !== 0) return { row, col: lowest(starvers) };
      }
    }
    return null;
  }

  /** @param {number[]} free Each row's free squares. @returns {Events} */
  function* call(free) {
    const row = placed.length;
    if (row === n) return yield { type: "solution", solution: [...placed] };
    for (let empty = row; empty < n; empty++) if (free[empty] === 0) return yield { type: "dead-end", row: empty };
    for (let gone = starver(free); gone; gone = starver(free)) {
      free[gone.row] = (free[gone.row] ?? 0) & ~(1 << gone.col);
      yield { type: "eliminate", removes: [gone] };
      if (free[gone.row] === 0) return yield { type: "dead-end", row: gone.row };
    }
    const options = columnsOf(free[row] ?? 0);
    yield { type: "choose", row, options };
    for (const col of options) {
      const copy = free.slice();
      for (let later = row + 1; later < n; later++) copy[later] = (copy[later] ?? 0) & ~attacked(1 << col, later - row);
      placed.push(col);
      yield { type: "guess", row, col };
      yield* call(copy);
      placed.pop();
      yield { type: "backtrack", row, col };
    }
  }

  yield* call(new Array(n).fill((1 << n) - 1));
  yield { type: "finished", outcome: "exhausted" };
}
