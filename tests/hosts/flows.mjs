// The main flows, for each browser that Playwright does not drive. A `tab` has `goto(url)`, `run(fn, ...args)`,
// `click(fn, ...args)` on the element that `fn` gives, and `press(key)`.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { serve } from "../../tools/serve.mjs";
import { root } from "../../tools/shell.mjs";
import { INKALA } from "../release/checkout.mjs";

const PATIENCE_MS = 30_000;

/** Runs in the page: a figure's cell by its number, or its button by its name. */
function control(tag, which) {
  const { shadowRoot } = document.querySelector(tag);
  if (typeof which === "number") return shadowRoot.querySelectorAll("[role=gridcell]")[which];
  const nameOf = (button) => button.getAttribute("aria-label") ?? button.textContent.trim();
  return [...shadowRoot.querySelectorAll("button")].find((button) => nameOf(button) === which);
}

/** Runs in the page. */
function collectErrors() {
  window.uncaught = [];
  addEventListener("error", ({ message }) => uncaught.push(message));
  addEventListener("unhandledrejection", ({ reason }) => uncaught.push(String(reason)));
}

async function open(t, tab, url, tag) {
  await tab.goto("about:blank");
  await tab.goto(url);
  await tab.run(collectErrors);
  t.after(async () => assert.deepEqual(await tab.run(() => uncaught), []));

  const run = (action) => tab.run(new Function(`return (${action})(document.querySelector("${tag}"))`));
  async function until(condition) {
    const deadline = Date.now() + PATIENCE_MS;
    while (!(await run(condition))) {
      assert.ok(Date.now() < deadline, `never true: ${condition}`);
      await setTimeout(50);
    }
  }
  await run((figure) => figure.scrollIntoView());
  await until((figure) => Boolean(figure.shadowRoot?.querySelector("[role=gridcell]")));
  return {
    run,
    until,
    click: (which) => tab.click(control, tag, which),
    board: () => run((figure) => figure.view().board.join("")),
  };
}

/** Runs in the page: the colour of the first square of 4-queens. */
function isFirstSquareMagenta(figure) {
  const canvas = figure.shadowRoot.querySelector("[part~=board] canvas");
  const { data } = canvas.getContext("2d").getImageData(canvas.width / 6, canvas.width / 6, 1, 1);
  return data.join() === "255,0,255,255";
}

function declareFlowsFrom(place, base, tab, options) {
  const flow = (name, path, tag, body) =>
    test(`from ${place}, ${name}`, options, async (t) => body(await open(t, tab, base + path, tag)));

  flow("a reader places a queen, steps back and plays", "index.html#queens?n=4", "backstep-queens", async (figure) => {
    await figure.click(2);
    await figure.click("Step");
    await tab.press("ArrowRight");
    assert.equal(await figure.board(), "0010100000000000");
    await figure.click("Back");
    assert.equal(await figure.board(), "0010000000000000");
    await figure.run((element) => element.setAttribute("speed", "max"));
    await figure.click("Play");
    await figure.until((element) => element.view().finished);
    assert.equal(await figure.board(), "0010100000010100");
  });

  flow("a reader types a clue and solves a Sudoku", "examples/plain.html", "backstep-sudoku", async (figure) => {
    await figure.click(2);
    await tab.press("4");
    assert.match(await figure.board(), /^534070000/);
    await figure.click("Step");
    await tab.press("End");
    await figure.until((element) => element.view().finished);
    const solution = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
    assert.equal(await figure.board(), solution);
  });

  flow("a link shows a note and lights a listing", "examples/plain.html", "backstep-queens", async (figure) => {
    await figure.run((element) => {
      element.outerHTML = `<backstep-link for="walk" at="dead-end:1">stuck</backstep-link>
        <backstep-queens id="walk" n="4"><backstep-note at="dead-end:1">No <em>way</em></backstep-note></backstep-queens>
        <backstep-listing for="walk" lines="dead-end:2"><pre>one\ntwo</pre></backstep-listing>`;
    });
    const line = () =>
      getComputedStyle(document.querySelector("backstep-link").shadowRoot.firstChild).textDecorationLine;
    assert.equal(await tab.run(line), "underline");
    await tab.click(() => document.querySelector("backstep-link"));
    await figure.until(() => document.querySelector("pre [aria-current]")?.textContent === "two");
    await figure.until((element) => getComputedStyle(element.querySelector("em")).visibility === "visible");
    assert.ok(await figure.run((element) => element.querySelector("em").offsetWidth > 0));
  });

  flow("a page's load waits for its figures", "examples/plain.html", "backstep-queens", async (figure) => {
    await tab.run(() => {
      const frame = document.createElement("iframe");
      frame.srcdoc = `<script src="../dist/backstep-queens.js"></script>${"<backstep-queens></backstep-queens>".repeat(3)}
        <script>onload = () => (frameElement.id = "boards-" + [...document.querySelectorAll("backstep-queens")]
          .filter(({ shadowRoot }) => shadowRoot.querySelector("[role=gridcell]")).length)</script>`;
      document.body.prepend(frame);
    });
    await figure.until(() => document.querySelector("iframe").id !== "");
    assert.equal(await tab.run(() => document.querySelector("iframe").id), "boards-3");
  });

  flow("the board follows the host's colours", "examples/plain.html", "backstep-queens", async (figure) => {
    const ink = (element) => getComputedStyle(element.shadowRoot.querySelector("[part~=frame]")).color;
    const light = await figure.run(ink);
    await tab.run(() => document.body.style.setProperty("color-scheme", "dark"));
    await figure.until(`(element) => (${ink})(element) !== "${light}"`);
    assert.equal(await figure.run(isFirstSquareMagenta), false);
    await tab.run(() => document.body.style.setProperty("--backstep-free", "#f0f"));
    await figure.until(isFirstSquareMagenta);
  });

  flow("the SIMD solvers give the published answers", "examples/plain.html", "backstep-queens", async () => {
    const { count, solution } = await tab.run((puzzle) => Backstep.solveSudoku(puzzle), INKALA);
    assert.equal(count, 1);
    assert.equal(solution, "812753649943682175675491283154237896369845721287169534521974368438526917796318452");
    // OEIS A000170.
    for (const workers of [0, 2]) {
      assert.equal(await tab.run((board) => Backstep.countQueens(board), { n: 13, workers }), 73_712);
    }
  });
}

/** `options` are those of each test. */
export async function declareFlows(tab, options = {}) {
  const server = await serve(root);
  after(server.close);
  declareFlowsFrom("a file", pathToFileURL(root).href, tab, options);
  declareFlowsFrom("a server", server.url, tab, options);
}
