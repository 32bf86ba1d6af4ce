// The longest task while a page with figures starts on a slow phone. The peer is the same page, made to start in one go.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { launch, longestTask } from "../browser.mjs";
import { bestOf, duration, figure, subject } from "../measure.mjs";

const ROUNDS = 3;
const THROTTLING = 6;
const CLUES = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const QUEENS = '<backstep-queens n="8" at="50" panels="controls narration tree"></backstep-queens>';
const SUDOKU = `<backstep-sudoku puzzle="${CLUES}" at="50" panels="controls narration stats code stack tree trace"></backstep-sudoku>`;
const AT_ONCE = '<script>for (const figure of document.querySelectorAll("[panels]")) figure.view()</script>';

/** @type {[script: string, figures: string, markup: string][]} */
const PAGES = [
  ["backstep.js", "8 queens", QUEENS],
  ["backstep-queens.js", "8 queens", QUEENS],
  ["backstep-queens.js", "Ten of those", QUEENS.repeat(10)],
  ["backstep-sudoku.js", "9×9, every panel", SUDOKU],
];

export const columns = ["Script", "Figures", "Longest task", "In one go", "Ratio", "Until `load`"];

export async function* rows() {
  const browser = await launch();

  /** Each page has a process of its own, with nothing compiled. @param {string} script @param {string} markup */
  async function start(script, markup) {
    const page = await browser.openBlank();
    await page.setViewportSize({ width: 375, height: 667 });
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: THROTTLING });
    const { clock } = await longestTask(page, async () => {
      await browser.show(page, markup, script);
      await page.waitForTimeout(700);
    });
    const load = await page.evaluate(() => performance.getEntriesByType("navigation")[0]?.duration ?? 0);
    await page.close();
    return { task: clock, load };
  }

  try {
    for (const [script, figures, markup] of PAGES) {
      if (!existsSync(join(subject.checkout, "dist", script))) continue;
      const { task, load, peer } = await bestOf(ROUNDS, async () => ({
        ...(await start(script, markup)),
        peer: (await start(script, markup + AT_ONCE)).task,
      }));
      yield [`\`${script}\``, figures, duration(task), duration(peer), `1/${figure(peer / task)}`, duration(load)];
    }
  } finally {
    await browser.close();
  }
}
