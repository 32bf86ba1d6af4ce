// The reader keeps their place and their work: through reloads, tabs, typing and mistakes.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EASY, line, queens, squares, sudoku, visit } from "./figure.mjs";

const tab = (figure, name) => figure.page.getByRole("link", { name, exact: true }).click();

test("a reload right after a pause finds the same step, also after a long jump, and the speed", async (t) => {
  const figure = await visit(t, "index.html#queens?n=30&max-solutions=all&panels=controls");
  await figure.field("Speed").selectOption({ label: "1,000 / s" });
  for (const start of [() => figure.click("Play"), () => figure.run((element) => void element.seek(1e12))]) {
    const from = await figure.step();
    await start();
    await figure.until(`({ step }) => step > ${from + 100}`);
    await figure.click("Pause");
    const step = await figure.step();
    await figure.page.reload();
    assert.equal(await figure.run((element) => element.snapshot().at), String(step));
  }
  assert.equal(await figure.field("Speed").inputValue(), "1000");
});

test("a reload keeps the step within a range, and a range that Keep searching has lifted stays lifted", async (t) => {
  const figure = await visit(t, "index.html#queens?n=4&at=3&to=21&loop&panels=controls");
  await figure.click("Step", "Step");
  await figure.page.reload();
  assert.equal(await figure.step(), 5);
  await figure.press("End", "k");
  await figure.page.waitForURL(/#queens\?n=4&max-solutions=2&at=3&loop=&panels=controls$/);
});

test("a double tap on the pad of an exercise does not press what lies under it", async (t) => {
  const phone = { viewport: { width: 375, height: 667 }, hasTouch: true };
  const figure = await sudoku(t, 'size="4" mode="predict" at="2"', phone);
  await figure.cells.nth(1).tap();
  const under = await figure.button("1").evaluate((key) => {
    const { left, top } = key.getBoundingClientRect();
    key.click();
    return key
      .getRootNode()
      .elementFromPoint(left + 20, top + 20)
      .closest("button")?.textContent;
  });
  assert.equal(under, undefined);
});

test("a reload after typing faster than the address may change keeps the last clue", async (t) => {
  const figure = await visit(t, "index.html#sudoku?size=9&panels=narration");
  await figure.cells.first().click();
  await figure.page.keyboard.type(EASY);
  await figure.page.reload();
  assert.equal(line(await figure.view()), EASY);
});

test("Back in the browser, after leaving during play, keeps the step and the undo", async (t) => {
  const figure = await visit(t, "index.html#queens?n=30&speed=1000&panels=controls");
  await figure.cells.nth(1).click();
  await figure.click("Play");
  await figure.until(({ step }) => step > 100);
  await tab(figure, "Sudoku");
  await figure.until(({ size }) => size === 9);
  await figure.page.goBack();
  const { step } = await figure.until(({ size }) => size === 30);
  await figure.page.waitForURL(new RegExp(`at=${step}&`));
  await figure.click("Undo");
  assert.equal(squares(await figure.view()), "");
});

test("Backspace takes back what was just typed over a puzzle, and Ctrl+Z takes the cursor along", async (t) => {
  const figure = await sudoku(t, `puzzle="${EASY}"`);
  const start = async () => line(await figure.view()).slice(0, 15);
  await figure.cells.nth(3).click();
  await figure.page.keyboard.type("200084");
  await figure.press("Backspace");
  assert.equal(await start(), "53.2...8.6..195");
  await figure.press("Control+z", "Control+z", "9");
  assert.equal(await start(), "53.2...896..195");
  await figure.press("Control+z", "Backspace");
  assert.equal(await start(), "53.2.....6..195");
  await figure.cells.nth(9).click();
  await figure.press("Backspace");
  assert.equal(await start(), "53.2........195");
});

test("Space and - leave a cell empty while typing", async (t) => {
  const figure = await sudoku(t, 'puzzle="1234............"');
  await figure.cells.first().click();
  await figure.page.keyboard.type(" 4-1");
  assert.deepEqual([line(await figure.view()), await figure.field("Speed").inputValue()], [".4.1............", "4"]);
  await figure.button("Play").waitFor();
});

test("Undo stays under the pointer when Restore appears beside it", async (t) => {
  const figure = await queens(t, 'n="6" given="0,1" panels="all"');
  for (const cell of [9, 9]) await figure.cells.nth(cell).click();
  const places = () => Promise.all(["Undo", "Clear"].map((name) => figure.button(name).boundingBox()));
  const before = await places();
  await figure.click("Clear");
  await figure.button("Restore").waitFor();
  assert.deepEqual(await places(), before);
});

test("what is typed into the step field during play is the step", async (t) => {
  const figure = await queens(t, 'n="20" speed="20"');
  await figure.click("Play");
  await figure.host.getByRole("spinbutton").click();
  await figure.until(`({ step }) => step > ${(await figure.step()) + 1}`);
  await figure.press("2", "0", "Enter");
  assert.equal(await figure.step(), 20);
});

test("Open… starts empty after a puzzle was loaded, and copies the solution of the text in its box", async (t) => {
  const figure = await sudoku(t, 'size="4" panels="settings"', { permissions: ["clipboard-read", "clipboard-write"] });
  const box = figure.host.getByRole("textbox", { name: "Puzzle text" });
  await figure.click("Open…");
  await box.fill(EASY);
  await figure.click("Load", "Open…");
  assert.equal(await box.inputValue(), "");
  await box.fill("12..34..2.4....1");
  await figure.host.getByRole("group", { name: "Copy its solution" }).getByRole("button").first().click();
  await figure.host.getByText("Copied.").waitFor();
  assert.equal(await figure.page.evaluate(() => navigator.clipboard.readText()), "1234341221434321");
});

test("an error can be closed, and a range says that it is in force and can be left", async (t) => {
  const figure = await visit(t, "index.html#queens?n=4&at=3&to=7&loop&speed=fast");
  await figure.click("Close");
  assert.equal(await figure.alert.count(), 0);
  await figure.host.getByText("Steps 3–7").waitFor();
  await figure.click("Whole search");
  await figure.page.waitForURL(/#queens\?n=4&at=3$/);
});

test("an exercise takes no paste, and a double click on a square is one answer", async (t) => {
  const figure = await queens(t, 'n="4" mode="predict"');
  await figure.cells.first().dblclick();
  await figure.paste("1,1");
  await figure.warns(/takes answers/);
  await figure.cells.nth(6).click();
  assert.equal(await figure.host.locator("[part=score]").textContent(), "Score: 2 of 2");
});

test("a bracket that is typed with Option steps, and tabs name their panel", async (t) => {
  const figure = await queens(t, 'panels="tree code"', { viewport: { width: 500, height: 900 } });
  await figure.host.locator("[part=frame]").dispatchEvent("keydown", { key: "]", code: "Digit6", altKey: true });
  assert.equal(await figure.step(), 1);
  await figure.host.getByRole("tab", { name: "Tree" }).focus();
  await figure.press("ArrowRight", "Tab");
  const panel = figure.host.getByRole("tabpanel", { name: "Code" });
  const controlled = await figure.host.getByRole("tab", { selected: true }).getAttribute("aria-controls");
  assert.deepEqual(await panel.evaluate((it) => [it.id, it.matches(":focus")]), [controlled, true]);
});
