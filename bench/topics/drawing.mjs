// The processor time of one drawn step, with every panel and its animation. Run it `--against` the release.
import assert from "node:assert/strict";
import { launch } from "../browser.mjs";
import { bestOf, duration } from "../measure.mjs";

/** @typedef {import("../browser.mjs").Page} Page */

/** Arto Inkala's puzzle of 2012, in which the search both deduces and guesses. */
const PUZZLE = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const FIGURES = {
  "8 queens": '<backstep-queens n="8" max-solutions="all" panels="all"></backstep-queens>',
  "9×9": `<backstep-sudoku puzzle="${PUZZLE}" panels="all"></backstep-sudoku>`,
};
const ROUNDS = 2;
const DEVICE_SCALE = 2;
const THROTTLING = 4;
/** Each spell starts here, by when the tree has grown. */
const FIRST_STEP = 100;
/** A step by hand waits until its movement is over. */
const PAUSE_MS = 300;

/** @typedef {{ steps: number, pauseMs?: number, speed?: number }} Spell */

/** @type {Record<string, Spell>} */
const SPELLS = {
  Step: { steps: 12, pauseMs: PAUSE_MS },
  "Every frame": { steps: 100 },
  "Play, 20 a second": { steps: 40, speed: 20 },
  "Play, 100 a second": { steps: 200, speed: 100 },
};

/** Runs in the page. Without a pause, each step waits for a frame. @param {any} element @param {Spell} spell */
async function drive(element, { steps, pauseMs, speed }) {
  const sleep = (milliseconds = 0) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  if (speed) {
    element.setAttribute("speed", speed);
    element.play();
    await sleep((1000 * steps) / speed);
    element.pause();
    return;
  }
  for (let step = 0; step < steps; step++) {
    element.step();
    if (!pauseMs) await new Promise(requestAnimationFrame);
    await sleep(pauseMs);
  }
}

const figureOf = (/** @type {Page} */ page) => page.locator("backstep-queens, backstep-sudoku");

/** Gives a function that measures a spell: the milliseconds of a step on the main thread, and on all others. @param {Page} page */
async function meter(page) {
  const session = await page.context().newCDPSession(page);
  const browser = await page.context().browser().newBrowserCDPSession();
  await session.send("Performance.enable", { timeDomain: "threadTicks" });

  async function read() {
    const { metrics } = await session.send("Performance.getMetrics");
    const { processInfo } = await browser.send("SystemInfo.getProcessInfo");
    const metric = (/** @type {string} */ wanted) => metrics.find(({ name }) => name === wanted).value;
    // Without a graphics card, that process puts the page's layers together on the processor.
    const compositing = processInfo.find(({ type }) => type === "GPU")?.cpuTime ?? 0;
    return {
      step: await figureOf(page).evaluate((element) => element.view().step),
      tasks: metric("TaskDuration"),
      main: metric("ThreadTime"),
      all: metric("ProcessTime") + compositing,
    };
  }

  /** @param {Spell} spell @param {number} rate */
  return async (spell, rate = 1) => {
    await figureOf(page).evaluate((element, step) => element.seek(step), FIRST_STEP);
    await page.waitForTimeout(PAUSE_MS);
    await session.send("Emulation.setCPUThrottlingRate", { rate });
    const before = await read();
    await figureOf(page).evaluate(drive, spell);
    const after = await read();
    await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    // Play goes by the clock, and does not make up for a long frame.
    const leastSteps = spell.speed ? spell.steps / 2 : spell.steps;
    assert.ok(after.step >= FIRST_STEP + leastSteps, "the steps were taken");
    const each = (/** @type {"tasks" | "main" | "all"} */ key) =>
      (1000 * (after[key] - before[key])) / (after.step - before.step);
    // Throttling keeps the main thread busy between its tasks too.
    return { main: each(rate === 1 ? "main" : "tasks"), others: each("all") - each("main") };
  };
}

export const columns = ["Figure", "By", "Main thread", "Other threads", "In all", `Main thread at ${THROTTLING}×`];

export async function* rows() {
  const browser = await launch();
  try {
    for (const [name, markup] of Object.entries(FIGURES)) {
      const page = await browser.openBlank(DEVICE_SCALE);
      await browser.show(page, markup);
      const measure = await meter(page);
      // The first steps pay for compiling the scripts.
      await measure(SPELLS.Step);
      const tabs = await figureOf(page).getByRole("tab").all();
      for (const [by, spell] of Object.entries(SPELLS)) {
        const mean = { main: 0, others: 0 };
        for (const tab of tabs.toReversed()) {
          await tab.click();
          const { main, others } = await bestOf(ROUNDS, () => measure(spell));
          mean.main += main / tabs.length;
          mean.others += others / tabs.length;
        }
        const throttled = (await measure(spell, THROTTLING)).main;
        yield [name, by, ...[mean.main, mean.others, mean.main + mean.others, throttled].map(duration)];
      }
      await page.close();
    }
  } finally {
    await browser.close();
  }
}
