// Gives a process one Chromium and one server, and each test its own pages. Several test files may share the process.
import assert from "node:assert/strict";
import { after } from "node:test";
import { launchChromium } from "../../../tools/chromium.mjs";
import { serve } from "../../../tools/serve.mjs";
import { root } from "../../../tools/shell.mjs";
import { UNPACKED } from "./unpacked.mjs";

const pages = new Map([["/unpacked.js", UNPACKED]]);
const browser = await launchChromium("--disable-gpu");
const server = await serve(root, { pages });
after(() => Promise.all([browser.close(), server.close()]));

/**
 * Opens a path of the project, such as "index.html#sudoku", or a file: URL. The page closes with test `t`, and an
 * uncaught error in it fails the test. Options are those of a Playwright context: `viewport`, `colorScheme`,
 * `deviceScaleFactor`, `hasTouch`, `reducedMotion`...
 */
export async function openPage(t, path, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 800 }, ...options });
  // How long a count takes, and how many workers it starts, must not depend on this machine's cores.
  await context.addInitScript(() => {
    Object.defineProperty(Navigator.prototype, "hardwareConcurrency", { value: 2 });
  });
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack || error.message));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors, [], "uncaught errors in the page");
  });
  await page.goto(new URL(path, server.url).href);
  return page;
}

/**
 * From now on each reading of the page's clock takes `readingMs`, and no other time passes. With a large value every
 * slice does the least work that it can, so a long job stays under way on any machine. Gives a function that undoes it.
 */
export async function setClock(page, readingMs) {
  await page.evaluate((tick) => {
    let time = performance.now();
    performance.now = () => {
      time += tick;
      return time;
    };
  }, readingMs);
  return () =>
    page.evaluate(() => {
      // The clock must not run backwards.
      const real = Performance.prototype.now.bind(performance);
      const lead = performance.now() - real();
      performance.now = () => real() + lead;
    });
}

/**
 * Opens a bare page that holds `markup`, after the `scripts` of dist/. If none are named it has `backstep.js`, which
 * is spared its unpacking. Otherwise like `openPage`.
 */
export function openMarkup(t, markup, { scripts, ...options } = {}) {
  const sources = scripts?.map((name) => `/dist/${name}`) ?? ["/unpacked.js", "/dist/backstep.js"];
  const path = `/markup-${pages.size}.html`;
  pages.set(
    path,
    `<!doctype html><html lang="en"><meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
    ${sources.map((source) => `<script src="${source}"></script>`).join("")}<body>${markup}`,
  );
  return openPage(t, path, options);
}
