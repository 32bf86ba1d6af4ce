// The page's comparison of strategies. tests/cli/files.rs holds the command to the same files.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { importSources } from "../api/sources.mjs";

const { Comparison, casesOf, emptyBoards, runRows, summaries, summaryRows, toCsv, wholeQueens, wholeSudoku } =
  await importSources("entries/puzzles", "export/csv", "page/compare/comparison", "page/compare/summary");
const read = (name) => readFileSync(new URL(`../../data/compare/${name}`, import.meta.url), "utf8");

function finished(...setUp) {
  const comparison = new Comparison(...setUp);
  while (!comparison.work(0));
  return comparison;
}

// To their first solutions, `skip` places 8, 5, 31, 9 and 113 queens on the boards from 4 to 8.
test("the figures are those of the runs", () => {
  const [{ median, mean, largest, capped, hardest }] = summaries(
    finished(wholeQueens, emptyBoards(4, 8), ["skip"], 1e6),
  );
  assert.deepEqual([median, mean, largest, capped, hardest.number], [9, 33.2, 113, 0, 8]);
  assert.equal(summaries(finished(wholeQueens, emptyBoards(4, 7), ["skip"], 1e6))[0].median, 8.5);
});

test("the median is a lower bound only if a capped run could move it", () => {
  const under = (cap) => summaries(finished(wholeQueens, emptyBoards(4, 8), ["skip"], cap))[0];
  assert.deepEqual([under(50).capped, under(50).median, under(50).isMedianExact], [2, 9, true]);
  assert.deepEqual([under(4).capped, under(4).median, under(4).isMedianExact], [5, 2, false]);
});

test("each puzzle is fetched once, however many runs and slices it takes", () => {
  const [{ count, at }, fetched] = [emptyBoards(11, 14), []];
  finished(wholeQueens, { count, at: (index) => fetched.push(index) && at(index) }, ["plain", "skip"], 1e6);
  assert.deepEqual(fetched, [0, 1, 2, 3]);
});

test("a file gives the command's CSV, without its damaged puzzles", () => {
  const gathering = wholeSudoku.gather(read("puzzles.txt"));
  const strategies = wholeSudoku.strategies.map(({ name }) => name);
  const comparison = finished(wholeSudoku, casesOf(gathering.result()), strategies, 10_000);
  gathering.free();
  assert.deepEqual(
    comparison.damaged.map(({ number, error }) => [number, error.code]),
    [
      [3, "invalid"],
      [4, "conflict"],
    ],
  );
  assert.equal(toCsv(summaryRows(comparison)), read("table.csv"));
  assert.equal(toCsv(runRows(comparison)), read("runs.csv"));
  assert.match(read("runs.csv"), /^1,"'@SUM\(A1\), ""easy""",plain,/m);
});
