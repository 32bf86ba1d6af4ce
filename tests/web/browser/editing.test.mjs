// Entering and changing a position, with the mouse, a finger and the keyboard.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EASY, EASY_SOLVED, line, queens, squares, sudoku } from "./figure.mjs";

test("clicks place and lift queens; Undo, Clear and Restore manage the edits", async (t) => {
  const figure = await queens(t, 'n="5" given="0,0" at="2"');
  const edits = await figure.record("backstep-edit");
  const board = async () => squares(await figure.view());
  assert.equal(await figure.button("Restore").count(), 0);
  await figure.cells.nth(14).click();
  assert.equal(await board(), "0,0 2,4");
  assert.equal(await figure.step(), 0);
  await figure.cells.nth(0).click();
  assert.equal(await board(), "2,4");
  assert.deepEqual((await edits()).at(-1), { n: 5, given: [[2, 4]] });
  assert.equal(await figure.host.getAttribute("given"), "0,0");
  await figure.click("Clear");
  assert.equal(await board(), "");
  await figure.click("Undo");
  assert.equal(await board(), "2,4");
  await figure.press("Control+z");
  assert.equal(await board(), "0,0 2,4");
  await figure.click("Restore");
  assert.deepEqual((await figure.view()).detail.given, [[0, 0]]);
  assert.equal(await figure.step(), 2);
});

test("clashing queens are named, block the search and can be lifted", async (t) => {
  const figure = await queens(t, 'n="4" given="0,1"');
  const errors = await figure.record("backstep-error");
  await figure.cells.nth(11).click();
  await figure.warns(/0, ?1.*2, ?3/);
  assert.equal((await errors())[0].code, "conflict");
  assert.equal(await figure.host.locator("[role=gridcell][aria-invalid=true]").count(), 2);
  assert.ok(await figure.button("Play").isDisabled());
  await figure.run((element) => element.step());
  assert.equal(await figure.step(), 0);
  assert.equal(squares(await figure.view()), "0,1 2,3");
  await figure.cells.nth(11).click();
  await figure.alert.waitFor({ state: "hidden" });
  await figure.click("Step");
  assert.equal(await figure.step(), 1);
});

test("a newspaper's Sudoku, typed in reading order, plays to its solution", async (t) => {
  const figure = await sudoku(t, 'speed="max"');
  const edits = await figure.record("backstep-edit");
  await figure.cells.first().click();
  await figure.page.keyboard.type(EASY.slice(0, 40) + EASY.slice(40).replaceAll(".", "0"));
  assert.deepEqual((await edits()).at(-1), { puzzle: EASY });
  await figure.click("Play");
  assert.equal(line(await figure.finished()), EASY_SOLVED);
});

test("arrows move the selection, Backspace erases, and a digit too large is ignored", async (t) => {
  const figure = await sudoku(t, 'puzzle="1..............."');
  await figure.cells.nth(5).click();
  await figure.press("ArrowDown", "ArrowRight", "5", "3");
  assert.equal(line(await figure.view()), "1.........3.....");
  await figure.press("ArrowLeft", "Backspace", "ArrowUp", "4");
  assert.equal(line(await figure.view()), "1.....4.........");
});

test("a clue twice in a row, column or box is named and stays editable", async (t) => {
  const figure = await sudoku(t, `puzzle="7${".".repeat(80)}"`);
  for (const [cell, name] of Object.entries({ 8: "r1c9", 72: "r9c1", 10: "r2c2" })) {
    await figure.cells.nth(Number(cell)).click();
    await figure.press("7");
    await figure.warns(new RegExp(`r1c1.*${name}`));
    assert.equal((await figure.view()).board[cell], 7);
    await figure.press("Backspace");
    await figure.alert.waitFor({ state: "hidden" });
  }
});

test("on a phone, a tap and the pad enter a clue, and nothing scrolls sideways", async (t) => {
  const figure = await sudoku(t, "", { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });
  await figure.cells.nth(2).tap();
  await figure.button("8").tap();
  await figure.button("3").tap();
  assert.equal(line(await figure.view()).slice(0, 5), "..83.");
  assert.equal(await figure.page.evaluate(() => document.documentElement.scrollWidth), 375);
});

test("a readonly board takes no edit, and still steps", async (t) => {
  const figure = await queens(t, 'n="4" readonly');
  await figure.cells.nth(5).click();
  await figure.press("Enter", "ArrowRight", "ArrowRight");
  assert.equal(squares(await figure.view()), "0,0");
});

test("Backspace on a clicked empty cell spares its neighbour's clue", async (t) => {
  const figure = await sudoku(t, 'puzzle="...1............"');
  await figure.cells.nth(4).click();
  await figure.press("Backspace");
  assert.equal(line(await figure.view()), "...1............");
});

test("a bad size attribute is reported again when the reader's edits are restored", async (t) => {
  const figure = await sudoku(t, 'size="7"');
  await figure.cells.first().click();
  await figure.press("1");
  await figure.click("Restore");
  await figure.warns(/7/);
});
