// <backstep-program> and the page's tab for it, as a learner uses them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { violationsIn } from "./axe.mjs";
import { openMarkup, openPage } from "./harness.mjs";

const PAGE = new URL("../../../index.html", import.meta.url).href;
const FORGETFUL = `def solve(board, row):
    if row == len(board):
        return True
    for col in range(len(board)):
        if all(not board[r][c] or abs(c - col) not in (0, row - r) for r in range(row) for c in range(len(board))):
            board[row][col] = 1
            if solve(board, row + 1):
                return True
    return False

board = [[0] * 4 for _ in range(4)]
print(solve(board, 0), board)
`;
const COUNTER = `function count(n, cols = []) {
  if (cols.length === n) return 1;
  let total = 0;
  for (let c = 0; c < n; c++) {
    if (cols.every((x, r) => x !== c && Math.abs(x - c) !== cols.length - r)) total += count(n, [...cols, c]);
  }
  return total;
}
`;

function studio(page) {
  const host = page.locator("backstep-program");
  const button = (name) => host.getByRole("button", { name, exact: typeof name === "string" });
  return {
    host,
    button,
    source: () => host.evaluate(({ source }) => source),
    says: (text) => host.locator("[part=verdict]").filter({ hasText: text }).waitFor({ timeout: 120_000 }),
    async type(text) {
      await host.getByRole("textbox", { name: "Your program" }).click();
      await page.keyboard.press("ControlOrMeta+a");
      await page.keyboard.insertText(text);
    },
  };
}

test("from a file, a learner runs their Python, goes to its finding, mends the line and is cleared", async (t) => {
  const page = await openPage(t, PAGE, { reducedMotion: "reduce" });
  const { host, button, says, type } = studio(page);
  assert.equal(await page.evaluate(() => customElements.get("backstep-program")), undefined);
  await page.getByRole("link", { name: "Your code" }).click();
  await type(FORGETFUL);
  await button("Run").click();
  await says("your queen on (1,2) is still on the board. It then blocks (2,1)");
  await button(/^Go to step/).click();
  assert.match(await host.locator(".cm-line[aria-current]").innerText(), /if solve\(board, row \+ 1\)/);
  assert.match(await host.locator("[part=stack] [aria-current]").innerText(), /solve\(.*row=2\) → False/);
  assert.equal(await host.getByRole("gridcell", { name: /named in the finding/ }).count(), 2);
  assert.equal(await host.locator(".printed").textContent(), "");
  await page.keyboard.press("End");
  await host.locator(".printed", { hasText: "False [[" }).waitFor();

  await button("Edit line 7").click();
  for (const key of ["ArrowDown", "End", "Enter", "Backspace"]) await page.keyboard.press(key);
  await page.keyboard.insertText("board[row][col] = 0");
  await host.getByText("Out of date").waitFor();
  await page.keyboard.press("ControlOrMeta+Enter");
  await says("This run is correct");
  assert.deepEqual(await violationsIn(page.locator("html")), []);
});

test("a draft survives a reload and a link; a link's code does not run; the page's keys leave the editor alone", async (t) => {
  const page = await openPage(t, "index.html#code");
  const { host, button, source, type } = studio(page);
  await type(COUNTER);
  await page.getByRole("button", { name: "Share" }).click();
  const link = await page.locator("dialog textarea").inputValue();
  await page.keyboard.press("Escape");
  await type("# mine\n");
  await page.keyboard.type("v?");
  for (const key of ["Tab", "Escape", "Tab"]) await page.keyboard.press(key);
  assert.equal(await host.locator("summary:focus").count(), 1);
  await page.reload();
  await button("Run").waitFor();
  assert.equal(await source(), "# mine\n    v?");

  await page.goto(link.slice(0, -9));
  await page.getByRole("alert").filter({ hasText: "This link is damaged" }).waitFor();
  assert.equal(await source(), "# mine\n    v?");
  await page.goto(link);
  await host.getByText("This code came with the link").waitFor();
  assert.deepEqual([await source(), await page.locator("iframe").count()], [COUNTER, 0]);
  await button("Back to my draft").click();
  assert.equal(await source(), "# mine\n    v?");
});

test("on a phone, beside a small script, the element shows the call that it supplied, reports, and stops", async (t) => {
  const markup = `<backstep-queens n="4"></backstep-queens>
    <backstep-program n="4"><pre>${COUNTER.replaceAll("<", "&lt;")}</pre></backstep-program>`;
  const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true, reducedMotion: "reduce" };
  const page = await openMarkup(t, markup, { scripts: ["code.js", "backstep-queens.js"], ...phone });
  const { host, button, says } = studio(page);
  await host.evaluate((element) => {
    element.addEventListener("backstep-report", ({ detail }) => Object.assign(window, { verdict: detail.verdict }));
    element.n = 5;
  });
  await button("Run").tap();
  await says("reached 10 solutions");
  assert.equal(await page.evaluate("verdict"), "correct");
  assert.match(await host.getByLabel("Call", { exact: true }).inputValue(), /count\(5\)/);
  await host.evaluate((element) => element.seek(8));
  await host.locator("[part=code] [aria-current]").waitFor();
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

  await host.getByLabel("Call", { exact: true }).fill("count(30)");
  await button("Run").tap();
  await button("Stop").click();
  await says("Stopped");

  const { modules } = JSON.parse(readFileSync(new URL("../../../dist/custom-elements.json", import.meta.url), "utf8"));
  const [{ attributes, members }] = modules[1].declarations;
  const real = await host.evaluate(({ constructor: type }) => [
    type.observedAttributes,
    [...Object.getOwnPropertyNames(type.prototype).filter((name) => !/constructor|Callback/.test(name)), "lang"],
  ]);
  assert.deepEqual(
    [attributes, members].map((declared) => declared.map(({ name }) => name).sort()),
    real.map((names) => names.sort()),
  );
});

test("a lesson loads the editor only when asked, and gives it the wrong program", async (t) => {
  const page = await openPage(t, "www/lessons/sudoku.en.html");
  // Another test starts Python.
  await page.route(/pyodide/, (route) => route.abort());
  assert.equal(await page.evaluate(() => customElements.get("backstep-program")), undefined);
  await page.getByRole("button", { name: "Run the wrong program" }).click();
  const { says, source } = studio(page);
  await says("Python could not be loaded");
  assert.match(await source(), /"51\.\.7\.9\.\.",.*# Wrong: the deductions stay/s);
});

test("on paper a long program shows whole, with no buttons", async (t) => {
  const page = await openPage(t, "index.html#code");
  const code = studio(page);
  await code.type(COUNTER.repeat(5));
  await page.emulateMedia({ media: "print" });
  const hidden = await code.host.locator(".cm-scroller").evaluate((box) => box.scrollHeight - box.clientHeight);
  assert.deepEqual([hidden, await code.button("Run").isVisible()], [0, false]);
});
