// The `answers` panel. Counts are from OEIS A000170 and Nauck's problem of 1850.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EASY, EASY_SOLVED, line, queens, sudoku, visit } from "./figure.mjs";
import { setClock } from "./harness.mjs";

const NORVIG_IMPOSSIBLE = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";
const PANELS = 'panels="controls narration answers"';

const answers = (figure, words) => figure.host.locator(".verdict", { hasText: words }).waitFor();
const labels = (figure) => figure.cells.evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));

test("each click recounts the completions, and the heat map shows doomed squares beforehand", async (t) => {
  const figure = await queens(t, PANELS);
  await answers(figure, "exactly 92 solutions.");
  await figure.click("Heat map");
  await figure.cells.nth(4 * 8 + 1).click();
  await figure.cells.nth(3 * 8 + 3).click();
  await answers(figure, "exactly 2 completions");
  await figure.host.getByRole("gridcell", { name: "Row 0, column 4: free, in 2 completions" }).waitFor();
  const counts = (await labels(figure)).map((label) => Number(/in (\d+)/.exec(label)?.[1] ?? 0));
  // Each of the two completions adds six queens.
  assert.equal(
    counts.reduce((sum, count) => sum + count),
    12,
  );
  await figure.host
    .getByRole("gridcell", { name: /in 0 completions/ })
    .first()
    .click();
  await answers(figure, "no completion");
});

test("where nothing completes the board, a largest placement is counted and shown", async (t) => {
  const figure = await queens(t, `n="3" ${PANELS}`);
  await answers(figure, "No solution. At most 2 fit.");
  await figure.set({ n: "4", given: "0,0" });
  await answers(figure, "At most 3 fit.");
  await figure.click("As many as possible");
  const placed = (await labels(figure)).filter((label) => /queen/.test(label));
  assert.equal(placed.length, 3);
  assert.match(placed[0], /Row 0, column 0: given/);
});

test("a count that is cut short says so, can be finished, and never lands on a newer position", async (t) => {
  const figure = await queens(t, `n="24" ${PANELS}`);
  await figure.click("Count all");
  await answers(figure, /at least [\d,]+ solution/);
  await figure.host.getByRole("progressbar").waitFor();
  await figure.click("Cancel", "Count all");
  await figure.set({ n: "6" });
  await answers(figure, "exactly 4 solutions.");
  assert.equal(await figure.host.getByRole("progressbar").count(), 0);
  await setClock(figure.page, 5);
  await figure.set({ n: "14" });
  await figure.click("Count all");
  await answers(figure, "exactly 365,596");
});

test("a long count warns first, runs in a panel of one height, and outlasts the language and the tab", async (t) => {
  const figure = await visit(t, "index.html#queens?n=24", { viewport: { width: 375, height: 667 } });
  const { page, host } = figure;
  const [panel, note] = [host.locator(".answers"), host.locator(".answers small")];
  const count = async () => Number((await host.locator(".verdict").textContent()).replace(/\D/g, ""));
  const workers = async (amount) => {
    while (Math.sign(page.workers().length) !== amount) await figure.frames();
  };
  const rises = async (factor) => {
    for (const before = await count(); (await count()) <= before * factor; ) await figure.frames();
  };
  await note.filter({ hasText: /takes about \d+ (days|months|years)/ }).waitFor();
  const { height } = await panel.boundingBox();
  await figure.click("Count all");
  await rises(10);
  assert.match(await note.textContent(), /^Under 1%, about .* left/);
  assert.equal((await panel.boundingBox()).height, height);
  await figure.set({ lang: "ja" });
  await figure.button("中止").waitFor();
  await page.evaluate(() => location.assign("#sudoku"));
  await workers(0);
  await page.goBack();
  await workers(1);
  await rises(1);
});

test("a board too large to count still says that it has a solution", async (t) => {
  await answers(await queens(t, `n="64" ${PANELS}`), "at least 1 solution. Counting goes up to n = 32.");
});

test("the verdict follows the typing, and names the clues to blame", async (t) => {
  const figure = await sudoku(t, `puzzle="${EASY}" ${PANELS}`);
  await answers(figure, "exactly 1 solution.");
  await figure.cells.nth(2).click();
  // The solution has 4 and 6 here; 1 and 2 clash with no clue.
  await figure.press("1");
  await answers(figure, /Removing .*r1c3 = 1/);
  await figure.host.getByRole("gridcell", { name: /r1c3: 1, clue, removing this clue would make/ }).waitFor();
  await figure.press("2");
  await figure.until((view) => view.board[3] === 2);
  await answers(figure, "No solution. No single clue is to blame.");
  await figure.click("Restore");
  await answers(figure, "exactly 1 solution.");
  await figure.set({ puzzle: NORVIG_IMPOSSIBLE });
  await answers(figure, /^No solution\. Removing any one of/);
});

test("several solutions are counted up to the limit, with the cells in which two differ", async (t) => {
  const figure = await sudoku(t, `puzzle=".2.4.4.221434321" ${PANELS}`);
  await answers(figure, "exactly 2 solutions. Two of them differ in r1c1, r1c3, r2c1 and r2c3.");
  await figure.set({ puzzle: null, size: "4" });
  await answers(figure, "exactly 288 solutions.");
  await figure.set({ size: "9" });
  await answers(figure, "at least 1,000 solutions.");
});

test("Solve fills the grid, and leaves the clues and the search as they were", async (t) => {
  const figure = await sudoku(t, `puzzle="${EASY}" at="5" ${PANELS}`);
  await figure.click("Solve");
  assert.equal((await labels(figure)).map((label) => /: (\d)/.exec(label)[1]).join(""), EASY_SOLVED);
  assert.equal(line(await figure.view()), EASY);
  await figure.click("Step");
  assert.match((await labels(figure))[2], /empty/);
});

test("answers are on in the page, and off in an embed and in an exercise", async (t) => {
  const page = await visit(t, "index.html#queens");
  await answers(page, "92");
  await page.click("Predict");
  for (const figure of [page, await queens(t)]) assert.equal(await figure.host.locator(".verdict").count(), 0);
});
