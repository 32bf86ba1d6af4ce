// The page's address, its bare embed view and its preferences.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EASY, line, squares, visit } from "./figure.mjs";

const hashIs = (page, pattern) =>
  page.waitForFunction((source) => new RegExp(source).test(location.hash), pattern.source);

test("the address follows board, strategy and step, and a reload restores them without growing the history", async (t) => {
  const figure = await visit(t, "index.html#queens");
  const { page } = figure;
  const entries = await page.evaluate(() => history.length);
  await figure.frames();
  assert.equal(new URL(page.url()).hash, "#queens");
  await figure.cells.nth(33).click();
  await figure.field("Strategy").selectOption("fewest");
  await figure.click("Step", "Step", "Step");
  await hashIs(page, /^#queens\?n=8&given=4,1&strategy=fewest&at=3$/);
  const before = await figure.view();
  await page.reload();
  assert.deepEqual(await figure.view(), before);
  assert.equal(await page.evaluate(() => history.length), entries);
});

test("a playing search rewrites the address far less often than it steps", async (t) => {
  const figure = await visit(t, "index.html#queens?n=30&max-solutions=all&speed=max");
  await figure.page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.writes = [];
    history.replaceState = (...args) => replace(...args) ?? writes.push(performance.now());
  });
  await figure.click("Play");
  await figure.page.waitForFunction(() => writes.length >= 2);
  const [first, second] = await figure.page.evaluate(() => writes);
  assert.ok(second - first >= 1000, `${second - first} ms apart`);
  await figure.click("Pause");
  await hashIs(figure.page, new RegExp(`at=${await figure.step()}&`));
});

test("a visit to the other puzzle keeps the edits and their undo, and Back in the browser returns", async (t) => {
  const figure = await visit(t, "index.html#queens?n=6");
  await figure.cells.nth(1).click();
  for (const [name, size] of [
    ["Sudoku", 9],
    ["N-queens", 6],
  ]) {
    await figure.page.getByRole("link", { name, exact: true }).click();
    await figure.page.waitForFunction(
      (side) => document.querySelector("main > :not([hidden], p)").view().size === side,
      size,
    );
  }
  assert.equal(squares(await figure.view()), "0,1");
  await figure.click("Undo");
  assert.equal(squares(await figure.view()), "");
  await figure.page.goBack();
  await figure.until((view) => view.size === 9);
});

test("Back in the browser, twice or past another link, finds what Undo held at that address", async (t) => {
  const figure = await visit(t, "index.html#queens?n=6");
  const { page } = figure;
  const shows = (count) => figure.until(`({ detail }) => detail.given?.length === ${count}`);
  await figure.cells.nth(1).click();
  await page.getByRole("link", { name: "Sudoku", exact: true }).click();
  await figure.until((view) => view.size === 9);
  await page.getByRole("link", { name: "N-queens", exact: true }).click();
  await shows(1);
  await figure.cells.nth(9).click();
  await hashIs(page, /given=0,1\+1,3/);
  await page.evaluate(() => history.go(-2));
  await shows(1);
  await figure.click("Undo");
  await shows(0);
  await page.evaluate(() => history.go(2));
  await shows(2);
  await figure.click("Undo");
  assert.equal(squares(await figure.view()), "0,1");
});

test("following a link replaces the reader's edits with what it says", async (t) => {
  const figure = await visit(t, "index.html#queens?n=4&at=5");
  await figure.cells.nth(1).click();
  await hashIs(figure.page, /given=0,1/);
  await figure.page.evaluate(() => {
    location.hash = "#queens?n=4&at=5";
  });
  assert.equal(squares(await figure.until((view) => view.step === 5)), "0,0 1,2");
});

test("a looping link keeps its first step while it plays", async (t) => {
  const figure = await visit(t, "index.html#queens?n=4&at=2&to=9&loop&autoplay&speed=8");
  await figure.until((view) => view.step > 4);
  await figure.click("Pause");
  await figure.frames();
  const query = new URLSearchParams(figure.page.url().split("?")[1]);
  assert.deepEqual([query.get("at"), query.get("to"), query.has("loop")], ["2", "9", true]);
});

for (const [hash, message] of [
  ["#chess?n=4", /no puzzle called "chess"/],
  ["#queens?n=4&strat", /no setting called "strat"/],
  ["#queens?n=%E0%A4%A", /n must be a whole number/],
  ["#queens?at=-1&strategy=<b>", /got "<b>"/],
  [`#sudoku?puzzle=${EASY.slice(0, 80)}`, /80 cells/],
]) {
  test(`the damaged link ${hash.slice(0, 30)} gives a message, stays in the address bar, and the page works`, async (t) => {
    const figure = await visit(t, `index.html${hash}`);
    const address = figure.page.url();
    await figure.page.locator("[role=alert]:visible", { hasText: message }).waitFor();
    await figure.frames();
    assert.equal(figure.page.url(), address);
    await figure.click("Step");
    assert.equal(await figure.step(), 1);
  });
}

test("keys work after a click on the page's background", async (t) => {
  const figure = await visit(t, "index.html#queens");
  await figure.page.locator("h1").click();
  await figure.press("ArrowRight", "ArrowRight");
  assert.equal(await figure.step(), 2);
});

test("the bare embed view shows one figure, fits its frame and takes no focus", async (t) => {
  const figure = await visit(t, `index.html?embed#sudoku?puzzle=${EASY}&at=1`, {
    viewport: { width: 600, height: 640 },
  });
  assert.equal(line(await figure.view())[40], "5");
  assert.equal(await figure.page.locator("header").isVisible(), false);
  assert.equal(await figure.host.getByRole("tab").count(), 0);
  const facts = await figure.page.evaluate(() => [
    document.activeElement.tagName,
    document.documentElement.scrollHeight,
  ]);
  assert.deepEqual(facts, ["BODY", 640]);
});

test("the language and the theme are switched, saved, and win over the link that was followed", async (t) => {
  const { page, host } = await visit(t, "index.html#queens?lang=en");
  await page.getByRole("combobox", { name: "Theme" }).selectOption("dark");
  await page.getByRole("combobox", { name: "Language" }).selectOption("ja");
  await page.reload();
  await host.locator("[data-theme=dark][lang=ja]").waitFor();
  assert.deepEqual(await page.evaluate(() => ({ ...localStorage })), {
    "backstep.lang": "ja",
    "backstep.theme": "dark",
  });
});

const go = (page, hash) => page.evaluate((target) => location.assign(target), hash);

test("a second link with autoplay plays too, and a link to no puzzle leaves the reader's board alone", async (t) => {
  const figure = await visit(t, "index.html#queens?n=4&to=3&autoplay&speed=max");
  await figure.until((view) => view.step === 3);
  await go(figure.page, "#queens?n=4&to=6&autoplay&speed=max");
  await figure.until((view) => view.step === 6);
  await figure.cells.nth(1).click();
  await go(figure.page, "#chess");
  await figure.page.getByText('no puzzle called "chess"').waitFor();
  assert.equal(squares(await figure.view()), "0,1");
});

test("a 16x16 survives its link, whichever alphabet it came in and whichever digits it lacks", async (t) => {
  const digitAt = (cell) => (4 * (cell >> 4) + (cell >> 6) + cell) % 16;
  const solved = Array.from({ length: 256 }, (_, cell) => "123456789ABCDEFG"[digitAt(cell)]).join("");
  const figure = await visit(t, `index.html#sudoku?puzzle=0F${".".repeat(254)}`);
  const reopened = async () => {
    const link = figure.page.getByRole("link", { name: "Sudoku", exact: true });
    await figure.page.getByRole("link", { name: "N-queens", exact: true }).click();
    await figure.until((view) => view.size === 8);
    await link.click();
    await figure.page.reload();
    return line(await figure.view());
  };
  assert.equal(await reopened(), `1G${".".repeat(254)}`);
  await figure.paste(solved.replaceAll("G", "."));
  await figure.until((view) => view.board[1] === 2);
  assert.equal(await reopened(), solved.replaceAll("G", "."));
});

test("steps shared from an exercise are an exercise", async (t) => {
  const { page } = await visit(t, "index.html#queens?n=4&mode=predict");
  await page.getByRole("button", { name: "Share", exact: true }).click();
  await page.getByRole("dialog").getByRole("spinbutton").last().fill("7");
  assert.match(await page.getByRole("textbox").inputValue(), /<backstep-queens n="4" mode="predict" to="7">/);
});
