// The main flow in Firefox, from file://.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { root } from "../../tools/shell.mjs";

const browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX });
after(() => browser.close());

async function open(t, path, hash, tag) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.setViewport({ width: 1280, height: 800 });
  await page.goto(pathToFileURL(join(root, path)).href + hash);
  const host = await page.waitForSelector(tag);
  return {
    page,
    host,
    click: async (selector) => (await page.waitForSelector(`${tag} >>> ${selector}`)).click(),
    until: (condition) => page.waitForFunction(`(${condition})(document.querySelector("${tag}"))`),
    board: () => host.evaluate((element) => element.view().board.join("")),
  };
}

test("a reader places a queen, steps, goes back and plays to the solution", async (t) => {
  const { page, host, click, until, board } = await open(t, "index.html", "#queens?n=4", "backstep-queens");
  await click("[role=gridcell]:nth-child(3)");
  await click("[data-command=step]");
  await page.keyboard.press("ArrowRight");
  assert.equal(await board(), "0010100000000000");
  await click("[data-command=back]");
  assert.equal(await board(), "0010000000000000");
  await host.evaluate((element) => element.setAttribute("speed", "max"));
  await click("[data-command=play]");
  await until((element) => element.view().finished);
  assert.equal(await board(), "0010100000010100");
});

test("a reader types a clue and solves a Sudoku", async (t) => {
  const { page, click, until, board } = await open(t, "examples/plain.html", "", "backstep-sudoku");
  await click("[role=gridcell]:nth-child(3)");
  await page.keyboard.press("4");
  assert.match(await board(), /^534070000/);
  await click("[data-command=step]");
  await page.keyboard.press("End");
  await until((element) => element.view().finished);
  assert.equal(await board(), "534678912672195348198342567859761423426853791713924856961537284287419635345286179");
});

test("the board is drawn, and follows the host's colours as they change", async (t) => {
  const { page, until } = await open(t, "examples/plain.html", "", "backstep-queens");
  await until((element) => element.shadowRoot.querySelector("[data-theme=light]"));
  await page.evaluate(() => document.body.style.setProperty("color-scheme", "dark"));
  await until((element) => element.shadowRoot.querySelector("[data-theme=dark]"));
  await page.evaluate(() => document.body.style.setProperty("--backstep-free", "#f0f"));
  await until((element) => {
    const canvas = element.shadowRoot.querySelector("canvas");
    return (
      canvas
        .getContext("2d")
        .getImageData(canvas.width / 6, canvas.width / 6, 1, 1)
        .data.join() === "255,0,255,255"
    );
  });
});
