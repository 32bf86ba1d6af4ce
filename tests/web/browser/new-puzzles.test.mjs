// New puzzle, Hint and Compare, with real clicks. tests/web/model/ has their logic.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { generateQueens, generateSudoku, hintSudoku, solveSudoku } from "../../../dist/core.mjs";
import { EASY, line, queens, squares, visit } from "./figure.mjs";
import { setClock } from "./harness.mjs";

const fixture = (name) => fileURLToPath(new URL(`../../data/compare/${name}`, import.meta.url));

test("a new Sudoku takes a hint, and has a link and an Undo", async (t) => {
  const figure = await visit(t, `index.html#sudoku?puzzle=${EASY}`);
  const { page } = figure;
  await figure.click("New puzzle");
  await page.getByRole("button", { name: /^Medium/ }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  const made = line(await figure.view());
  assert.ok(made !== EASY && solveSudoku(made).count === 1);
  await page.waitForURL(({ hash }) => hash.includes(made.replaceAll(".", "0")));

  const [{ row, col, digit }] = hintSudoku(made);
  await figure.click("Hint", "Next", "Next", `Enter ${digit}`);
  assert.equal((await figure.view()).board[row * 9 + col], digit);
  await figure.press("Control+z", "Control+z");
  assert.equal(line(await figure.view()), EASY);
});

test("Compare reads a file, names its damaged puzzles, saves CSV and can be cancelled", async (t) => {
  const { page } = await visit(t, "index.html#sudoku");
  await page.getByRole("button", { name: "Compare" }).click();
  const dialog = page.getByRole("dialog");
  const press = (name) => dialog.getByRole("button", { name }).click();
  // Among the examples is one that takes `plain` to any cap.
  const restoreClock = await setClock(page, 100);
  await dialog.getByLabel("Step cap").selectOption("100,000,000");
  await press("Compare");
  await press("Cancel");
  await dialog.getByText("Cancelled").waitFor();
  await restoreClock();

  await dialog.locator("[type=file]").setInputFiles(fixture("puzzles.txt"));
  await dialog.getByLabel("Step cap").selectOption("10,000");
  await press("Compare");
  await dialog.getByText("Puzzle 3: line 6 has 80 cells").waitFor();
  const [file] = await Promise.all([page.waitForEvent("download"), press("Table as CSV")]);
  assert.equal(readFileSync(await file.path(), "utf8"), readFileSync(fixture("table.csv"), "utf8"));
});

test("a small script says that a seed needs the whole one, which then takes over, and has even a slow puzzle ready for a script", async (t) => {
  const figure = await queens(t, 'n="6" seed="7"', { scripts: ["backstep-queens.js"] });
  await figure.warns(/seed.*backstep\.js/i);
  await figure.button("Play").focus();
  await figure.page.addScriptTag({ url: "/dist/backstep.js" });
  await figure.host.locator(":focus").waitFor();
  assert.equal(squares(await figure.view()), generateQueens({ seed: 7, n: 6 }).join(" "));
  await figure.run((element) => Object.assign(element, { seed: 8 }).seed);
  assert.equal(squares(await figure.view()), generateQueens({ seed: "8", n: 6 }).join(" "));
  const [first, moved] = await figure.page.evaluate(() => {
    const [read, stepped] = [0, 1].map(() => {
      document.body.insertAdjacentHTML("beforeend", '<backstep-sudoku size="6" seed="1" needs="guess">');
      return document.body.lastElementChild;
    });
    stepped.step();
    return [read.view(), stepped.view()];
  });
  assert.deepEqual([first.detail.clues, moved.step], [generateSudoku({ seed: 1, size: 6, needs: "guess" }), 1]);
});
