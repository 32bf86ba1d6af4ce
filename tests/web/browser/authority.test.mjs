// Where the author's attributes and the reader's choices meet: neither may leave the other's state behind.
import assert from "node:assert/strict";
import { test } from "node:test";
import { queens, sudoku } from "./figure.mjs";

test("an error in an attribute goes once the reader's choice replaces it, and returns with restore()", async (t) => {
  const figure = await queens(t, 'n="4" strategy="best" at="-1" panels="all"');
  const alerts = async () => (await figure.host.locator("[role=alert]:visible").allInnerTexts()).join();
  await figure.field("Strategy").selectOption("fewest");
  assert.equal(await alerts(), "");
  await figure.run((element) => element.restore());
  assert.match(await alerts(), /best.*-1/s);
});

test("`at` and `to` give the same step in either order, however large", async (t) => {
  const figure = await queens(t, 'n="4" at="2" to="5"');
  await figure.set({ at: "10" });
  await figure.set({ to: "15" });
  assert.equal(await figure.step(), 10);
  await figure.set({ at: "1e30", to: null, "max-solutions": "1e30" });
  assert.equal((await figure.finished()).stats.solutions, 2);
});

test("`at` and `to` do not bind a search whose limit or mode the reader chose", async (t) => {
  const figure = await queens(t, 'n="4" at="10" to="22" panels="all"');
  await figure.field("Solutions").selectOption({ label: "All" });
  await figure.run((element) => element.seek(Infinity));
  assert.equal((await figure.view()).stats.solutions, 2);
  await figure.run((element) => element.restore());
  await figure.click("Predict", "Skip", "Reset");
  assert.equal(await figure.step(), 0);
});

test("a loop without controls plays again after Restore, and plays on through a change of attribute", async (t) => {
  const figure = await queens(t, 'n="4" at="3" to="7" loop autoplay speed="100" panels="narration"');
  await figure.cells.nth(1).click();
  await figure.click("Restore");
  await figure.until(({ step }) => step === 7);
  await figure.set({ strategy: "plain", to: "9" });
  await figure.until(({ step }) => step === 9);
});

test("an exercise goes on when `to` is raised, and reset() clears its score", async (t) => {
  const figure = await queens(t, 'n="4" mode="predict" to="2"');
  await figure.click("Skip");
  await figure.says("You had 0 of 1");
  await figure.set({ to: "4" });
  await figure.says("Your turn");
  await figure.run((element) => element.reset());
  assert.equal(await figure.host.locator("[part=score]").textContent(), "Score: 0 of 0");
});

test("a file's picker closes when the author's position comes back or changes", async (t) => {
  const figure = await sudoku(t, 'size="4" panels="all"');
  const picker = figure.host.locator("[part=picker]");
  for (const leave of [() => figure.click("Restore"), () => figure.set({ size: "6" })]) {
    await figure.paste(`1${".".repeat(80)}\n2${".".repeat(80)}`);
    await picker.waitFor();
    await leave();
    assert.equal(await picker.isVisible(), false);
  }
});

test("focus() works on an element that was only just added", async (t) => {
  const figure = await queens(t, 'n="4"');
  await figure.run((element) => element.parentNode.appendChild(element.cloneNode()).focus());
  assert.ok(await figure.run((element) => document.activeElement === element.nextElementSibling));
});
