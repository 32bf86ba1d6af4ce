// Time travel: the jumps, the timeline, and seeks that are replaced or cancelled.
// Step numbers are those of the 22 steps of 4-queens.
import assert from "node:assert/strict";
import { test } from "node:test";
import { queens, sudoku } from "./figure.mjs";

const OUT_OF_REACH = "1000000000000";

const goToField = (figure) => figure.host.getByRole("spinbutton", { name: "Go to step" });

async function goTo(figure, step) {
  await goToField(figure).fill(step);
  await figure.press("Enter");
}

test("each jump has a button and a key, which stop at the same step", async (t) => {
  const figure = await queens(t, 'n="4"');
  await figure.click("More moves");
  for (const [name, key, from, to] of [
    ["Step over", "o", 2, 13],
    ["Step out", "u", 8, 12],
    ["Next guess", "n", 4, 7],
    ["Next dead end", "x", 5, 10],
    ["Next solution", "s", 0, 21],
  ]) {
    for (const jump of [() => figure.click(name), () => figure.press(key)]) {
      await figure.run((element, step) => element.seek(step), from);
      await jump();
      assert.equal((await figure.until(`({ step }) => step !== ${from}`)).step, to, name);
    }
  }
});

test("the slider and the field go to a step, and stop at the end", async (t) => {
  const figure = await queens(t, 'n="4"');
  await figure.host.getByText("/ 22").waitFor();
  await figure.host.getByRole("slider", { name: "Timeline" }).fill("10");
  await figure.says(/Dead end: row 3/);
  assert.equal(await goToField(figure).inputValue(), "10");
  await goTo(figure, "999");
  assert.equal((await figure.finished()).step, 22);
  await goTo(figure, "-1");
  await figure.warns(/-1/);
  assert.equal(await figure.step(), 22);
});

test("no jump or seek passes the step that `to` names", async (t) => {
  const figure = await queens(t, 'n="4" at="2" to="9" panels="controls tree"');
  await figure.click("Next solution");
  assert.equal((await figure.until(({ step }) => step !== 2)).step, 9);
  await figure.click("Back");
  await goTo(figure, "20");
  assert.equal((await figure.until(({ step }) => step !== 8)).step, 9);
});

test("a newer seek replaces an older one, and both promises settle", async (t) => {
  const figure = await queens(t, 'n="30" max-solutions="all" panels="all"');
  await figure.run((element, far) => Promise.all([element.seek(far), element.seek(40)]), Number(OUT_OF_REACH));
  await figure.frames();
  assert.equal(await figure.step(), 40);
});

test("a long seek shows its progress, and Pause stops it on the way", async (t) => {
  const figure = await sudoku(t, 'size="9" max-solutions="all" panels="all"');
  await goTo(figure, OUT_OF_REACH);
  await figure.says(/On the way, at step/);
  await figure.click("Pause");
  await figure.button("Play").waitFor();
  const paused = await figure.view();
  await figure.frames();
  assert.deepEqual([paused.finished, await figure.step()], [false, paused.step]);
  assert.equal(await goToField(figure).inputValue(), String(paused.step));
});
