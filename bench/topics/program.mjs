// Recording and judging all of 8-queens in Python against the program's own time, and what that costs a page.
import assert from "node:assert/strict";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { loadPyodide } from "pyodide";
import { bestOf, duration, figure, time } from "../measure.mjs";

const ROUNDS = 5;
const SEEKS = 200;

const PROGRAMS = {
  "A grid, scanned for each square": `
def safe(board, row, col):
    for r in range(row):
        for c in (col, col - row + r, col + row - r):
            if 0 <= c < 8 and board[r][c]:
                return False
    return True
def solve(board, row):
    if row == 8:
        return 1
    count = 0
    for col in range(8):
        if safe(board, row, col):
            board[row][col] = 1
            count += solve(board, row + 1)
            board[row][col] = 0
    return count
assert solve([[0] * 8 for _ in range(8)], 0) == 92`,
  "A list of columns": `
def safe(cols, col):
    for r in range(len(cols)):
        if cols[r] == col or abs(cols[r] - col) == len(cols) - r:
            return False
    return True
def solve(cols, n):
    if len(cols) == n:
        return 1
    count = 0
    for col in range(n):
        if safe(cols, col):
            cols.append(col)
            count += solve(cols, n)
            cols.pop()
    return count
assert solve([], 8) == 92`,
  "Three sets, and no helper": `
def solve(n, row, cols, sums, gaps):
    if row == n:
        return 1
    count = 0
    for col in range(n):
        if col not in cols and row + col not in sums and row - col not in gaps:
            count += solve(n, row + 1, cols | {col}, sums | {row + col}, gaps | {row - col})
    return count
assert solve(8, 0, set(), set(), set()) == 92`,
};

export const columns = ["Program", "Untraced", "Checked", "Ratio", "Slowest seek", "Longest task"];

export async function* rows() {
  const { checkProgram } = await import("../../dist/code.mjs");
  const pyodide = await loadPyodide();
  for (const [name, source] of Object.entries(PROGRAMS)) {
    const { plain, checked, seek, task } = await bestOf(ROUNDS, async () => {
      const plain = time(() => pyodide.runPython(source));
      const delays = monitorEventLoopDelay({ resolution: 1 });
      delays.enable();
      const start = performance.now();
      const { verdict: judged, search } = await checkProgram({ source, language: "python", puzzle: "queens" });
      const checked = performance.now() - start;
      delays.disable();
      assert.ok(judged === "correct" && search?.runTo("end"));
      const { step } = search.view();
      const seeks = Array.from({ length: SEEKS }, (_, index) =>
        time(() => search.seek((index * 7919 * 13) % step) && search.view()),
      );
      search.free();
      return { plain, checked, seek: Math.max(...seeks), task: delays.max / 1e6 };
    });
    yield [name, ...[plain, checked].map(duration), `${figure(checked / plain)}×`, ...[seek, task].map(duration)];
  }
}
