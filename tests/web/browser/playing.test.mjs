// Moving through a search, and the faults that visualizers tend to have in doing so.
import assert from "node:assert/strict";
import { test } from "node:test";
import { queens, squares, sudoku } from "./figure.mjs";

test("buttons and keys walk through the 4-queens lesson, a sentence a step", async (t) => {
  const figure = await queens(t, 'n="4" speed="0.5"');
  await figure.click("Step", "Step");
  await figure.says(/Guess.*\(0,0\)/);
  await figure.press("ArrowRight", "ArrowRight", "ArrowRight");
  await figure.says(/row 2 has no free square.*\(1,2\)/);
  await figure.press("ArrowRight");
  await figure.says(/Backtrack.*\(1,2\)/);
  assert.equal(squares(await figure.view()), "0,0");
  await figure.click("Back");
  assert.equal(squares(await figure.view()), "0,0 1,2");
  await figure.press("ArrowLeft");
  assert.equal(await figure.step(), 4);
  await figure.press("r");
  assert.equal(await figure.step(), 0);
  await figure.run((element) => element.focus());
  await figure.press("Space");
  await figure.button("Pause").waitFor();
  await figure.press("Space");
  await figure.button("Play").waitFor();
});

test("Keep searching finds the second solution of 4-queens, then proves that there is no third", async (t) => {
  const figure = await queens(t, 'n="4" speed="max"');
  await figure.click("Play");
  const first = await figure.finished();
  assert.deepEqual([first.step, squares(first)], [22, "0,1 1,3 2,0 3,2"]);
  await figure.click("Keep searching");
  const second = await figure.until((view) => view.finished && view.stats.solutions === 2);
  assert.equal(squares(second), "0,2 1,0 2,3 3,1");
  await figure.click("Keep searching");
  await figure.says(/exactly 2 solutions/);
  assert.equal(await figure.button("Keep searching").count(), 0);
});

test("the verdict counts the solutions, or says that there is none", async (t) => {
  const figure = await queens(t, 'speed="max" max-solutions="all"');
  for (const [n, given, verdict] of [
    [2, null, /No solution.*2 queens/],
    [4, "0,0", /No solution.*given queens/],
    [1, null, /exactly 1 solution\./],
    [3, null, /No solution.*3 queens/],
    [8, null, /exactly 92 solutions/],
  ]) {
    await figure.set({ n, given });
    await figure.click("Play");
    await figure.says(verdict);
  }
  await figure.host.getByText(/2,056 guesses.*92 solutions/).waitFor();
});

test("Reset then Play starts no second loop", async (t) => {
  const figure = await queens(t, 'n="30" speed="1000"');
  await figure.click("Play", "Reset", "Play", "Reset", "Play");
  await figure.until((view) => view.step > 0);
  await figure.click("Pause");
  const paused = await figure.step();
  await figure.frames();
  assert.equal(await figure.step(), paused);
  await figure.click("Play", "Reset");
  await figure.frames();
  assert.equal(await figure.step(), 0);
});

test("an edit during a run stops it, and the next run is that of the new givens", async (t) => {
  const figure = await queens(t, 'n="8" given="b4" speed="20" max-solutions="all"');
  await figure.click("Play");
  await figure.until((view) => view.step > 3);
  await figure.cells.nth(3 * 8 + 3).click();
  await figure.frames();
  const edited = await figure.view();
  assert.deepEqual([edited.step, squares(edited)], [0, "3,3 4,1"]);
  await figure.field("Speed").selectOption({ label: "Max" });
  await figure.click("Play");
  // Nauck's puzzle of 1850.
  await figure.says(/exactly 2 solutions/);
});

test("a nearly empty grid at top speed leaves the page responsive", async (t) => {
  const figure = await sudoku(t, `puzzle="1${".".repeat(255)}" speed="max" max-solutions="all"`);
  await figure.click("Play");
  await figure.until((view) => view.step > 10_000);
  await figure.click("Pause");
  const paused = await figure.view();
  await figure.frames();
  assert.deepEqual([paused.finished, await figure.step()], [false, paused.step]);
  await figure.click("Back");
  await figure.page.waitForFunction((step) => document.body.firstChild.view().step === step - 1, paused.step);
});

test("a search that is cut short is never reported as having no solution", async (t) => {
  const figure = await queens(t, 'n="30" speed="max" to="1000001"');
  await figure.click("Play");
  const view = await figure.until(({ step }) => step === 1_000_001);
  await figure.button("Play").waitFor();
  assert.equal(view.finished, false);
  assert.doesNotMatch(await figure.status.textContent(), /no solution/i);
  await figure.set({ to: null });
  await figure.click("Play");
  await figure.until(({ step }) => step > 1_000_001);
});

test("a refused size stays in its field, with its alert, while the search steps", async (t) => {
  const figure = await queens(t, 'panels="controls settings"');
  await figure.field("Size").fill("65");
  await figure.press("Enter");
  await figure.warns(/64/);
  await figure.click("Step");
  await figure.frames();
  assert.deepEqual([await figure.alert.isVisible(), await figure.field("Size").inputValue()], [true, "65"]);
});

test("Keep searching does not raise the limit of the next example", async (t) => {
  const figure = await queens(t, 'n="4" at="22" speed="max" panels="controls narration settings"');
  await figure.click("Keep searching");
  await figure.field("Example").selectOption({ label: "8 queens: the classic" });
  await figure.click("Play");
  assert.equal((await figure.finished()).stats.solutions, 1);
});
