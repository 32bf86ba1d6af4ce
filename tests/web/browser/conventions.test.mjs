// The author's conventions and layouts, in the small scripts and on the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EASY, embed, queens, squares, visit } from "./figure.mjs";

const small = { scripts: ["backstep-queens.js", "backstep-sudoku.js"] };

test("by column, clicks, view(), events and the screen reader agree with the screen", async (t) => {
  const figure = await queens(t, 'n="4" by="column" labels="chess" panels="controls narration trace"', small);
  const steps = await figure.record("backstep-step");
  await figure.cells.nth(4).click();
  assert.equal(await figure.cells.nth(4).getAttribute("aria-label"), "Row 3, column a: given queen");
  await figure.click("Step", "Step");
  await figure.says("Guess a queen on b1, the only free square of column b.");
  await figure.frames();
  assert.equal(squares(await figure.view()), "1,0 3,1");
  assert.deepEqual((await steps()).at(-1).event, { type: "guess", row: 3, col: 1 });
  assert.equal(await figure.host.locator(".log [aria-current] span").textContent(), "guess b1");
  const snapshot = { n: "4", given: "1,0", at: "2", by: "column", labels: "chess" };
  assert.deepEqual(await figure.run((element) => element.snapshot()), snapshot);
});

test("the page's settings keep the step, the focus and the open tab, and go into the link", async (t) => {
  const figure = await visit(t, "index.html#queens?n=4&at=4&labels=1");
  const trace = figure.host.getByRole("tab", { name: "Trace" });
  await trace.click();
  await figure.field("Search by").focus();
  await figure.field("Search by").selectOption("column");
  await figure.says("Guess a queen on (3,2)");
  assert.ok(await figure.field("Search by").evaluate((menu) => menu.matches(":focus")));
  assert.equal(await trace.getAttribute("aria-selected"), "true");
  await figure.field("Labels").selectOption("0");
  await figure.page.waitForURL(/#queens\?n=4&at=4&by=column$/);
  await figure.page.reload();
  await figure.says("Guess a queen on (2,1)");
});

test("compact has one line of controls, fill keeps within its box, and panels has no board", async (t) => {
  const boxes = [
    [900, 420],
    [360, 560],
    [600, 600],
  ];
  const kinds = ["", 'panels="controls narration tree code"', 'mode="predict"'];
  const filling = boxes.flatMap(([width, height]) =>
    kinds.map(
      (kind) =>
        `<div style="width: ${width}px; height: ${height}px"><backstep-queens layout="fill" ${kind}></backstep-queens></div>`,
    ),
  );
  const { page } = await embed(
    t,
    `<backstep-queens id="compact" n="30" layout="compact" style="width: 300px"></backstep-queens>
    <backstep-queens id="alone" n="4" at="9" layout="panels" panels="stack"></backstep-queens>${filling.join("")}`,
    small,
  );
  assert.ok((await page.locator("#compact [part=controls]").boundingBox()).height < 45);
  await page.locator("#alone").getByText("solve(row=2)").waitFor();
  assert.equal(await page.locator("#alone [part=board]").count(), 0);
  for (const figure of await page.locator("[layout=fill]").all()) {
    const { room, frame, board, overflow } = await figure.evaluate((element) => {
      const part = (name) => element.shadowRoot.querySelector(`[part=${name}]`);
      const [room, frame, board] = [element.parentElement, part("frame"), part("board")].map((box) => box.offsetHeight);
      return { room, frame, board, overflow: part("frame").scrollHeight - part("frame").clientHeight };
    });
    assert.deepEqual([frame, overflow], [room, 0]);
    assert.ok(board > room / 4, `a board of ${board} in ${room}`);
  }
});

test("compact and fill together keep a board with no legend above its sentence", async (t) => {
  const markup =
    '<backstep-queens layout="compact fill" marks="none" style="width: 360px; height: 360px"></backstep-queens>';
  const { page } = await embed(t, markup, small);
  const [board, sentence] = await Promise.all(
    ["board", "narration"].map((part) => page.locator(`[part=${part}]`).boundingBox()),
  );
  assert.ok(board.y + board.height <= sentence.y);
});

test("a race's lanes keep within a filling box, low or tall", async (t) => {
  const race = (height) =>
    `<backstep-queens n="6" versus="arc" layout="fill" style="width: 400px; height: ${height}px"></backstep-queens>`;
  const { page } = await embed(t, race(420) + race(760));
  for (const index of [0, 1]) {
    const lanes = page.locator(".lanes").nth(index);
    const [room, lane] = await lanes.evaluate((box) => [box.offsetHeight, box.firstElementChild.offsetHeight]);
    assert.ok(lane <= room && lane > 0.8 * room, `a lane of ${lane} in ${room}`);
  }
});

test("in the iframe view, fill takes the frame's height", async (t) => {
  const { page, host } = await visit(t, "index.html?embed#queens?layout=fill", {
    viewport: { width: 800, height: 360 },
  });
  await page.waitForFunction(() => document.documentElement.scrollHeight === innerHeight);
  assert.equal((await host.boundingBox()).height, 360 - 16);
});

test("a range of the trace and the candidates are copied as text", async (t) => {
  const markup = `<backstep-sudoku puzzle="${EASY}" strategy="plain" labels="0"></backstep-sudoku>`;
  const figure = await embed(t, markup, { ...small, permissions: ["clipboard-read", "clipboard-write"] });
  await figure.click("More moves", "Copy as text");
  const dialog = figure.host.getByRole("dialog");
  async function copy(index) {
    const button = dialog.locator(".copying button").nth(index);
    await button.click();
    await button.filter({ hasText: "Copied" }).waitFor();
    return figure.page.evaluate(() => navigator.clipboard.readText());
  }
  await dialog.getByLabel("from step").fill("2");
  await dialog.getByLabel("to step").fill("3");
  assert.match(await copy(0), /^ +2 +guess r0c2 = 1 .*\n +3 +choose r0c3 .*\n$/);
  assert.match(await copy(1), /^5 +3 +124 +\| 26 +7 +2468 +\|/);
});
