// The tree, stack, code, trace and stats panels. Step numbers are those of the 22 steps of 4-queens.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EASY, queens, squares, sudoku, visit } from "./figure.mjs";

const region = (figure, name) => figure.host.getByRole("group", { name, exact: true });
const items = (figure, name) => region(figure, name).getByRole("listitem");
const running = (figure, name, text) => region(figure, name).locator("[aria-current]", { hasText: text }).waitFor();
const chart = (figure) => figure.host.getByRole("group", { name: /Search tree/ });
const openTab = (figure, name) => figure.host.getByRole("tab", { name }).click();

async function readings(figure) {
  const [labels, values] = ["dt", "dd"].map((tag) => region(figure, "Stats").locator(tag).allTextContents());
  const numbers = await values;
  return Object.fromEntries((await labels).map((label, index) => [label, numbers[index]]));
}

test("the stack and the code follow a guess and its backtrack", async (t) => {
  const figure = await queens(t, 'n="4" at="7" panels="controls code stack"');
  await running(figure, "Code listing", /queens\.append.*\(1,3\)/);
  assert.deepEqual(await items(figure, "Stack").allTextContents(), [
    "solve(row=0)col = 0trying 0left to try 123",
    "solve(row=1)col = 3tried 2trying 3",
  ]);
  await figure.host.getByText("[(0,0) (1,3)]").last().waitFor();
  await figure.click("Step over");
  await running(figure, "Code listing", /queens\.pop\(\)/);
  await running(figure, "Stack", /solve\(row=1\).*tried 23gets False/);
  await figure.click("JavaScript");
  await running(figure, "Code listing", /queens\.pop\(\);/);
});

test("a step numbers the lines that it ran, and By line walks them, in the link too", async (t) => {
  const figure = await visit(t, "index.html#queens?n=4&at=6&panels=all");
  const lines = region(figure, "Code listing");
  assert.match(await lines.locator('.code-line:has([data-order="1"])').textContent(), /if solve\(row \+ 1\):← False/);
  await figure.click("By line", "Back");
  await running(figure, "Code listing", /if solve\(row \+ 1\):← False/);
  await running(figure, "Stack", /solve\(row=1\)col = 2.*gets False/);
  assert.deepEqual(await figure.run((element) => element.snapshot()), { n: "4", "by-line": "", at: "5", line: "1" });
  await figure.page.waitForURL(/by-line=&at=5&line=1/);
  await figure.page.reload();
  await figure.says("False comes back to the line where solve(row=1) was waiting");
  await figure.click("Back");
  await running(figure, "Stack", /solve\(row=2\).*returns False/);
});

test("a Sudoku guess shows its copy at once, at 13 px a cell or more", async (t) => {
  const figure = await visit(t, "index.html#sudoku?size=9&at=2&panels=all");
  await figure.says("Guess r1c1 = 1");
  await running(figure, "Stack", "test");
  const copies = region(figure, "Stack").locator("canvas");
  assert.equal(new Set(await copies.evaluateAll((all) => all.map((canvas) => canvas.toDataURL()))).size, 2);
  assert.ok((await copies.last().boundingBox()).width >= 9 * 13);
});

test("the legend has the marks that can occur, and keeps its height through the search", async (t) => {
  const figure = await queens(t, 'n="4"');
  const legend = figure.host.locator("[part=legend]");
  const labels = () => legend.locator("span").allTextContents();
  assert.deepEqual(await labels(), ["guess", "still to try", "attacked", "dead end", "backtrack"]);
  const { height } = await legend.boundingBox();
  await figure.run((element) => element.seek(21));
  await figure.says("Solution 1");
  assert.equal((await legend.boundingBox()).height, height);
  await figure.set({ strategy: "plain", given: "0,1" });
  assert.deepEqual(await labels(), ["given", "guess", "still to try", "attacked", "reject", "dead end", "backtrack"]);
});

test("each Sudoku frame has its own copy of the grid, and the trace details a guess", async (t) => {
  const figure = await sudoku(t, 'size="4" at="5" panels="stack trace"');
  await running(figure, "Stack", "r1c3");
  const copies = region(figure, "Stack").locator("canvas");
  const pictures = await copies.evaluateAll((all) => all.map((canvas) => canvas.toDataURL()));
  assert.equal(new Set(pictures).size, 3);
  await items(figure, "Trace")
    .filter({ hasText: /guess r1c2 = 2 of \{2 3 4\}, \d fixed/ })
    .waitFor();
});

test("a click on the trace jumps there, and deeper steps are indented further", async (t) => {
  const figure = await queens(t, 'n="4" panels="trace"');
  const lineOf = (text) => items(figure, "Trace").getByText(text);
  await lineOf("solution 1").click();
  await running(figure, "Trace", "solution 1");
  assert.equal(await figure.step(), 21);
  const indent = (text) => lineOf(text).evaluate((line) => Number.parseFloat(getComputedStyle(line).paddingLeft));
  assert.ok((await indent("guess (3,2)")) > (await indent("guess (0,1)")));
});

test("the gallery links to each solution, and keeps the later ones", async (t) => {
  const figure = await queens(t, 'n="4" max-solutions="all" at="1000" panels="stats"');
  await figure.click("Solution 1, at step 21");
  await figure.until(({ step }) => step === 21);
  await figure.host.getByRole("button", { name: /^Solution 2,/ }).click();
  assert.equal(squares(await figure.until(({ step }) => step > 21)), "0,2 1,0 2,3 3,1");
});

test("the stats count a Sudoku that one call of reduce solves", async (t) => {
  const figure = await sudoku(t, `puzzle="${EASY}" at="1000" panels="stats"`);
  await figure.host.getByRole("button", { name: /^Solution 1,/ }).waitFor();
  const shown = await readings(figure);
  const labels = ["Guesses", "Deductions", "Cells fixed", "Calls of reduce"];
  // The puzzle has 30 clues.
  assert.deepEqual(
    labels.map((label) => shown[label]),
    ["0", "51", "81", "1"],
  );
});

test("the arrow keys walk the tree: to a child, a sibling and the parent", async (t) => {
  const figure = await queens(t, 'n="4" panels="controls tree"');
  await figure.host.getByText("/ 22").waitFor();
  await chart(figure).focus();
  for (const [key, step] of [
    ["ArrowDown", 2],
    ["ArrowDown", 4],
    ["ArrowRight", 7],
    ["ArrowUp", 2],
    ["ArrowRight", 14],
  ]) {
    await figure.frames(2);
    await figure.press(key);
    assert.equal(await figure.step(), step, key);
  }
});

test("a huge search gets an overview that previews a step, goes there and scrubs", async (t) => {
  const figure = await queens(t, 'n="30" to="100000" panels="controls tree"');
  await figure.host.getByRole("button", { name: /Overview/, pressed: true }).waitFor();
  await figure.host.getByText("/ 100,000").waitFor();
  const { x, y, width } = await chart(figure).boundingBox();
  const { mouse } = figure.page;
  const caption = chart(figure).getByText(/step (49|50),\d{3}/);
  // The chart is drawn in slices, and answers the pointer only once it is there.
  for (let tries = 0; tries < 2000 && !(await caption.isVisible()); tries++) {
    await mouse.move(x + width / 2, y + 8 + (tries % 2));
    await figure.frames(2);
  }
  const previewed = Number((await caption.textContent()).split("step ")[1].replace(",", ""));
  assert.equal(await figure.step(), 0);
  await mouse.down();
  await mouse.up();
  await figure.until(`({ step }) => step === ${previewed}`);
  await mouse.down();
  await mouse.move(x + width / 4, y + 8);
  await mouse.up();
  await figure.until(({ step }) => Math.abs(step - 25_000) < 1000);
});

test("a laptop shows board, tree, code and stack at once, with the stack's lesson whole", async (t) => {
  const figure = await visit(t, "index.html#sudoku?size=9&at=30");
  const lesson = figure.host.getByText(/its own copy of the grid/);
  for (const viewport of [
    { width: 1280, height: 800 },
    { width: 1024, height: 768 },
  ]) {
    await figure.page.setViewportSize(viewport);
    await figure.frames();
    for (const part of [figure.cells.last(), chart(figure), region(figure, "Code listing"), region(figure, "Stack")]) {
      const { y, height } = await part.boundingBox();
      assert.ok(y >= 0 && y + height <= viewport.height, `${part} at ${viewport.width}`);
    }
    assert.ok(await lesson.evaluate((note) => note.scrollHeight <= note.clientHeight));
  }
});

test("on a phone the panels are tabs, and one that opens shows the current step", async (t) => {
  const figure = await queens(t, 'n="4" panels="all"', { viewport: { width: 375, height: 667 } });
  await figure.click("Next dead end");
  await openTab(figure, "Trace");
  await running(figure, "Trace", "dead end: row 2");
  assert.equal(await chart(figure).count(), 0);
  await figure.press("ArrowLeft");
  await running(figure, "Stack", /solve\(row=2\).*returns False/);
  assert.equal(await figure.step(), 5);
  assert.ok(await figure.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("the chosen tab, and the keys, outlive a change of width or of mode", async (t) => {
  const figure = await queens(t, 'n="6" at="9" panels="all"', { viewport: { width: 1280, height: 800 } });
  await figure.host.getByRole("tab", { name: "Trace" }).click();
  await figure.page.setViewportSize({ width: 900, height: 800 });
  await figure.host.getByRole("tab", { name: "Code" }).waitFor();
  const chosen = figure.host.getByRole("tab", { selected: true });
  assert.equal(await chosen.textContent(), "Trace");
  await figure.press("ArrowRight");
  assert.equal((await figure.view()).step, 10);
  await figure.click("Predict");
  await figure.button("Skip").waitFor();
  assert.equal(await chosen.textContent(), "Trace");
});

test("the counters show whole beside a range, and on a phone", async (t) => {
  for (const [attributes, width] of [
    ['n="8" at="50" to="60" panels="all"', 1280],
    ['n="30" at="1234567" panels="all"', 340],
  ]) {
    const figure = await queens(t, attributes, { viewport: { width, height: 720 } });
    const counts = figure.host.locator(".counters > *", { hasText: "dead ends" });
    const hidden = await counts.evaluate((box) => [
      box.scrollWidth - box.clientWidth,
      box.scrollHeight - box.clientHeight,
    ]);
    assert.ok(Math.max(...hidden) <= 1, `${attributes}: ${hidden}`);
  }
});
