// The hosts that need no tool: files, other origins, sandboxes and strict policies.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../../../tools/serve.mjs";
import { root } from "../../../tools/shell.mjs";
import { EASY_SOLVED, Figure, line, squares, visit } from "./figure.mjs";
import { openPage } from "./harness.mjs";

async function assertSolvesFourQueens(figure) {
  await figure.click("Step");
  await figure.press("End");
  await figure.host.evaluate((element) => element.seek(Infinity));
  assert.equal(squares(await figure.view()), "0,1 1,3 2,0 3,2");
}

/** Serves one page from a port of its own, and gives its address. */
async function otherOrigin(t, html) {
  const server = await serve(root, { pages: new Map([["/host.html", `<!doctype html>${html}`]]) });
  t.after(server.close);
  return `${server.url}host.html`;
}

test("a page opened as a file solves both puzzles", async (t) => {
  const figure = await visit(t, pathToFileURL(join(root, "examples/plain.html")).href);
  await assertSolvesFourQueens(figure);
  const sudoku = figure.page.locator("backstep-sudoku");
  await sudoku.evaluate((element) => element.seek(Infinity));
  assert.equal(line(await sudoku.evaluate((element) => element.view())), EASY_SOLVED);
});

test("a script from another origin works, and adds no request, cookie, storage or global style", async (t) => {
  const page = await openPage(t, "examples/plain.html");
  const script = new URL("/dist/backstep.js", page.url()).href;
  const host = await otherOrigin(
    t,
    `<link rel="icon" href="data:,"><script>const before = Object.keys(window)</script>
    <script src="${script}"></script><backstep-queens n="4" panels="all"></backstep-queens>`,
  );
  const requests = [];
  page.on("request", (request) => request.url().startsWith("http") && requests.push(request.url()));
  await page.goto(host);
  const globals = await page.evaluate("Object.keys(window).filter((name) => !before.includes(name))");
  await assertSolvesFourQueens(new Figure(page));
  const traces = await page.evaluate(() =>
    [document.cookie, localStorage, sessionStorage, document.styleSheets, document.adoptedStyleSheets].map(
      ({ length }) => length,
    ),
  );
  assert.deepEqual([requests, globals, traces], [[host, script], ["Backstep"], [0, 0, 0, 0, 0]]);
});

test("a sandboxed iframe, with no origin and no storage, works", async (t) => {
  const page = await openPage(t, "examples/sandboxed.html");
  const figure = new Figure(page);
  figure.host = page.frameLocator("iframe").locator("backstep-queens");
  assert.equal(await figure.run(() => origin), "null");
  await figure.set({ panels: "all" });
  await assertSolvesFourQueens(figure);
});

test("no panel violates a strict policy with Trusted Types", async (t) => {
  const page = await openPage(t, "about:blank");
  await page.addInitScript(() => {
    window.violations = [];
    addEventListener("securitypolicyviolation", (event) => violations.push(event.effectiveDirective), true);
  });
  await page.goto(new URL("examples/strict-csp.html", await otherOrigin(t, "")).href);
  for (const host of await page.locator("backstep-queens, backstep-sudoku").all()) {
    await host.evaluate((element) => element.seek(9));
    await host.getByRole("tab").first().waitFor();
    for (const tab of await host.getByRole("tab").all()) await tab.click();
    assert.equal(await host.locator("[part=frame]").evaluate((frame) => getComputedStyle(frame).borderTopWidth), "1px");
  }
  await assertSolvesFourQueens(new Figure(page));
  // A violation of the test's own shows that the policy is in force, and arrives after any other.
  await page.evaluate(() => document.body.setAttribute("style", "color: red"));
  await page.waitForFunction(() => violations.includes("style-src-attr"));
  assert.deepEqual(await page.evaluate(() => violations), ["style-src-attr"]);
});

test("where WebAssembly is forbidden, each element says what to allow", async (t) => {
  const host = await otherOrigin(
    t,
    `<meta http-equiv="Content-Security-Policy" content="default-src 'self'"><script src="/dist/backstep.js"></script>
    <backstep-queens n="4" autoplay></backstep-queens><backstep-sudoku panels="all"></backstep-sudoku>`,
  );
  const page = await openPage(t, host);
  for (const tag of ["backstep-queens", "backstep-sudoku"]) {
    assert.match(await page.locator(tag).getByRole("alert").innerText(), /'wasm-unsafe-eval'.*script-src/);
  }
});
