// A Chromium for the topics that need one, and two ways to watch a page in it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { launchChromium } from "../tools/chromium.mjs";
import { serve } from "../tools/serve.mjs";
import { subject } from "./measure.mjs";

/** @typedef {import("playwright-core").Page} Page */

export async function launch() {
  const { checkout } = subject;
  const pages = new Map([["/blank.html", "<!doctype html>"]]);
  const browser = await launchChromium();
  const server = await serve(subject.checkout, { pages });

  /** A laptop-sized page of the server, with nothing in it. */
  async function openBlank(deviceScaleFactor = 1) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, deviceScaleFactor });
    await page.goto(`${server.url}blank.html`);
    return page;
  }

  /** Loads `markup` and an embed script. @param {Page} page @param {string} markup */
  async function show(page, markup, script = "backstep.js") {
    const head = `<!doctype html><html lang="en"><meta charset="utf-8"><script src="/${script}"></script>`;
    pages.set(`/${script}`, readFileSync(join(checkout, "dist", script), "utf8"));
    pages.set("/bench.html", `${head}<body>${markup}`);
    await page.goto(`${server.url}bench.html`, { timeout: 120_000 });
    return page;
  }

  return {
    openBlank,
    show,
    open: async (/** @type {string} */ markup) => show(await openBlank(), markup),
    close: () => Promise.all([browser.close(), server.close()]),
  };
}

/**
 * The longest main-thread task while `work` goes on, in milliseconds by the clock and of processor time.
 * @param {Page} page @param {() => Promise<unknown>} work
 */
export async function longestTask(page, work) {
  const browser = /** @type {import("playwright-core").Browser} */ (page.context().browser());
  await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline"] });
  await work();
  /** @type {{ name: string, pid: number, tid: number, dur?: number, tdur?: number, args: { name?: string } }[]} */
  const events = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const mainThreads = events.filter(({ name, args }) => name === "thread_name" && args.name === "CrRendererMain");
  const tasks = events.filter(
    ({ name, pid, tid }) => name === "RunTask" && mainThreads.some((main) => main.pid === pid && main.tid === tid),
  );
  if (tasks.length === 0) throw new Error("Chromium's trace holds no main-thread task.");
  const longest = (/** @type {"dur" | "tdur"} */ key) =>
    tasks.reduce((most, task) => Math.max(most, task[key] ?? 0), 0);
  return { clock: longest("dur") / 1000, processor: longest("tdur") / 1000 };
}

/**
 * The number of drawing calls that the page's canvases get in the next `milliseconds`.
 * @param {Page} page @param {number} milliseconds
 */
export function countDraws(page, milliseconds) {
  return page.evaluate(async (milliseconds) => {
    const pen = CanvasRenderingContext2D.prototype;
    const names = Object.getOwnPropertyNames(pen).filter((name) => /^(fill|stroke|clear|draw|put)(?!Style)/.test(name));
    const originals = Object.fromEntries(names.map((name) => [name, pen[name]]));
    let draws = 0;
    for (const name of names) {
      pen[name] = function (...values) {
        draws++;
        return originals[name].apply(this, values);
      };
    }
    await new Promise((resolve) => setTimeout(resolve, milliseconds));
    Object.assign(pen, originals);
    return draws;
  }, milliseconds);
}
