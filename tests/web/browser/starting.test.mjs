// A script starts in short tasks, and a page can hardly tell: its methods work at once, and `load` finds every figure.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openMarkup } from "./harness.mjs";

const FIGURE = '<backstep-queens id="f" n="4" at="5" panels="controls narration tree"></backstep-queens>';
const HAS_BOARD = '(figure) => figure.shadowRoot.querySelector("[role=gridcell]") !== null';
const seen = (page) => page.evaluate(() => window.seen);

test("a small script runs no WebAssembly while it or the page's markup is read", async (t) => {
  const page = await openMarkup(
    t,
    `<script>
      // No turn comes until the markup has been read, however often the parser pauses.
      const [{ postMessage }, held] = [MessagePort.prototype, []];
      MessagePort.prototype.postMessage = function () { held.push(this) };
      let started = 0;
      WebAssembly.Instance = new Proxy(WebAssembly.Instance, { construct: (Kind, given) => (started++, new Kind(...given)) });
    </script>
    <script src="/dist/backstep-queens.js"></script>
    ${FIGURE}<backstep-link for="f" at="2">two</backstep-link><backstep-listing for="f" lines="guess:1"><pre>pass</pre></backstep-listing>
    <script>
      window.seen = [started, f.offsetHeight > 400];
      onload = () => seen.push(started > 0);
      MessagePort.prototype.postMessage = postMessage;
      for (const port of held) port.postMessage(0);
    </script>`,
    { scripts: [] },
  );
  assert.deepEqual(await seen(page), [0, true, true]);
});

for (const script of ["backstep-queens.js", "backstep.js"]) {
  test(`${script}: figures wait their turn, but for one that a script asks, and all are there at load`, async (t) => {
    const page = await openMarkup(
      t,
      `${FIGURE.replace(' id="f"', "").repeat(7)}${FIGURE}
      <script>window.seen = [f.view().step]</script>
      <script>
        const withBoards = () => [...document.querySelectorAll("backstep-queens")].filter(${HAS_BOARD}).length;
        seen.push((${HAS_BOARD})(f));
        onload = () => seen.push(withBoards());
      </script>`,
      { scripts: [script] },
    );
    assert.deepEqual(await seen(page), [5, true, 8]);
  });
}

test("a whole script that comes after load shows its figures at once, and a small one soon", async (t) => {
  for (const [script, isAtOnce] of [
    ["backstep.js", true],
    ["backstep-queens.js", false],
  ]) {
    const page = await openMarkup(t, FIGURE, { scripts: [] });
    const hasBoard = await page.evaluate(`new Promise((resolve) => {
      const onload = () => resolve((${HAS_BOARD})(f));
      document.head.append(Object.assign(document.createElement("script"), { src: "/dist/${script}", onload }));
    })`);
    assert.equal(hasBoard, isAtOnce, script);
    await page.getByRole("gridcell").first().waitFor();
  }
});

test("a figure that is removed while it waits starts when it is put back, and a hidden one keeps no room", async (t) => {
  const page = await openMarkup(
    t,
    `${FIGURE}<backstep-queens id="unseen" hidden></backstep-queens>
    <script>window.seen = [unseen.offsetHeight]; window.taken = f; f.remove()</script>`,
    { scripts: ["backstep-queens.js"] },
  );
  await page.evaluate(() => document.body.append(window.taken));
  await page.getByRole("status").filter({ hasText: "Dead end" }).waitFor();
  assert.deepEqual(await seen(page), [0]);
});
