// Opens a checkout's pages in one Chromium, for the observations that need a browser.
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "../../tools/chromium.mjs";
import { serve } from "../../tools/serve.mjs";

const pages = new Map();
let session;

async function start(checkout) {
  const browser = await launchChromium("--disable-gpu");
  const context = await browser.newContext({
    viewport: { width: 1280, height: 900 },
    locale: "en-US",
    // Autoplay then waits, so a link is seen at the step that it names.
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  pages.set("/blank.html", '<!doctype html><link rel="icon" href="data:,">');
  return { browser, page, errors, server: await serve(checkout, { pages }) };
}

export async function closeBrowser() {
  const { browser, server, errors = [] } = (await session) ?? {};
  await Promise.all([browser?.close(), server?.close()]);
  assert.deepEqual(errors, [], "uncaught errors in a page");
}

/** Loads a path afresh, with only `saved` in storage, and waits for its first figure. One tab serves all, for speed. */
export async function open(checkout, path, { saved = {}, asFile = false } = {}) {
  session ??= start(checkout);
  const { page, server } = await session;
  await page.goto(`${server.url}blank.html`);
  await page.evaluate((entries) => {
    sessionStorage.clear();
    localStorage.clear();
    Object.assign(localStorage, entries);
  }, saved);
  await page.goto(new URL(path, asFile ? pathToFileURL(join(checkout, "/")) : server.url).href);
  const figure = page.locator("backstep-queens:visible, backstep-sudoku:visible").first();
  await figure.scrollIntoViewIfNeeded();
  await figure.getByRole("gridcell").first().waitFor();
  return { page, figure };
}

export function openMarkup(checkout, markup) {
  const head = '<!doctype html><html lang="en"><meta charset="utf-8"><link rel="icon" href="data:,">';
  pages.set("/markup.html", `${head}<script src="dist/backstep.js"></script><body>${markup}`);
  return open(checkout, "markup.html");
}

/** What a reader sees of a figure, once it has reached `step`. */
export async function describe(figure, step) {
  const element = await figure.elementHandle();
  await figure.page().waitForFunction(([shown, wanted]) => shown.view().step === wanted, [element, step]);
  const seen = await figure.evaluate((shown) => {
    const { step, event, stats, board } = shown.view();
    const { color } = getComputedStyle(shown.shadowRoot.querySelector("[part~=frame]"));
    const words = shown.shadowRoot.querySelector("[part~=narration]")?.textContent ?? "";
    return {
      tag: shown.localName,
      snapshot: shown.snapshot(),
      view: { step, event, stats, board: board.map((digit) => digit.toString(17)).join("") },
      theme: Number(color.match(/\d+/)[0]) > 127 ? "dark" : "light",
      language: /\p{sc=Hiragana}/u.test(words) ? "ja" : /\p{sc=Han}/u.test(words) ? "zh" : "en",
    };
  });
  return {
    ...seen,
    boards: await figure.locator("[part~=board]:visible").count(),
    isExercise: await figure.getByRole("button", { name: "Skip", exact: true }).isVisible(),
    hasError: await figure.getByRole("alert").first().isVisible(),
  };
}
