// Eight figures in sight, all at full speed: how long they hold the main thread, and how evenly they share it.
import { launch, longestTask } from "../browser.mjs";
import { duration, figure } from "../measure.mjs";

const FIGURES = 8;
const WATCH_MS = 3000;
const GRID = `<style>body { display: grid; grid-template-columns: repeat(4, 1fr); --backstep-board-size: 160px }</style>`;
/** A search that outlasts the measurement. */
const ENDLESS = 'n="30" max-solutions="all" speed="max" panels="controls narration answers"';

/** Each runs in the page, on all the figures. @type {Record<string, (figures: any[]) => void>} */
const WORK = {
  Playing: (figures) => {
    for (const each of figures) each.play();
  },
  "New searches: a seek, lookahead and answers, then playing": (figures) => {
    for (const each of figures) {
      each.setAttribute("n", "31");
      void each.seek(3_000_000).then(() => each.play());
    }
  },
};

export const columns = ["Work", "Longest task", "Processor time", "Steps of the slowest figure, to the fastest"];

export async function* rows() {
  const browser = await launch();
  try {
    for (const [name, work] of Object.entries(WORK)) {
      const page = await browser.open(GRID + `<backstep-queens ${ENDLESS}></backstep-queens>`.repeat(FIGURES));
      const figures = page.locator("backstep-queens");
      await figures.last().getByRole("button", { name: "Play" }).waitFor();
      await page.waitForTimeout(WATCH_MS);
      const task = await longestTask(page, () => figures.evaluateAll(work).then(() => page.waitForTimeout(WATCH_MS)));
      const steps = await figures.evaluateAll((all) => all.map((each) => each.view().step));
      await page.close();
      yield [name, duration(task.clock), duration(task.processor), figure(Math.min(...steps) / Math.max(...steps))];
    }
  } finally {
    await browser.close();
  }
}
