// An element with every panel, in Chromium: how long it holds the main thread, and whether it rests when paused.
import { countDraws, launch, longestTask } from "../browser.mjs";
import { duration, figure } from "../measure.mjs";

/** The puzzle without a solution from Peter Norvig's "Solving Every Sudoku Puzzle". */
const IMPOSSIBLE = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

const FIGURES = [
  ["30 queens", "backstep-queens", 'n="30"'],
  ["64 queens", "backstep-queens", 'n="64"'],
  ["`norvig-impossible`", "backstep-sudoku", `puzzle="${IMPOSSIBLE}"`],
  ["Empty 16×16, `plain`", "backstep-sudoku", 'size="16" strategy="plain"'],
];
const ROUNDS = 3;
const WATCH_MS = 1000;
/** After a pause, the panels may still be catching up with the last step. */
const SETTLE_MS = 1000;

/** @param {import("../browser.mjs").Page} page @param {"play" | "pause"} method */
const command = (page, method) => page.locator("#figure").evaluate((element, method) => element[method](), method);

/** Measures with whichever tab is showing. @param {import("../browser.mjs").Page} page */
async function watch(page) {
  const spells = [];
  for (let round = 0; round < ROUNDS; round++) {
    const play = () => command(page, "play").then(() => page.waitForTimeout(WATCH_MS));
    spells.push(await longestTask(page, play));
  }
  // The worst spell, and not the best: a single long task is what a reader feels.
  const task = {
    clock: Math.max(...spells.map(({ clock }) => clock)),
    processor: Math.max(...spells.map(({ processor }) => processor)),
  };
  const [playing] = await Promise.all([countDraws(page, WATCH_MS), command(page, "play")]);
  await command(page, "pause");
  await page.waitForTimeout(SETTLE_MS);
  return { ...task, playing, paused: await countDraws(page, WATCH_MS) };
}

/** @param {import("../browser.mjs").Page} page */
async function watchEachTab(page) {
  const tabs = await page.getByRole("tab").all();
  if (tabs.length === 0) return [{ tab: "no tabs", ...(await watch(page)) }];
  const results = [];
  for (const tab of tabs) {
    await tab.click();
    results.push({ tab: await tab.innerText(), ...(await watch(page)) });
  }
  return results;
}

export const columns = ["Search", "Longest task", "Processor time", "Slowest tab", "Draws playing", "Draws paused"];

export async function* rows() {
  const browser = await launch();
  try {
    for (const [name, tag, attributes] of FIGURES) {
      const page = await browser.open(
        `<${tag} id="figure" ${attributes} panels="all" speed="max" max-solutions="all"></${tag}>`,
      );
      const results = await watchEachTab(page);
      await page.close();
      const most = (/** @type {"clock" | "processor" | "playing" | "paused"} */ key) =>
        Math.max(...results.map((result) => result[key]));
      yield [
        name,
        duration(most("clock")),
        duration(most("processor")),
        results.find(({ clock }) => clock === most("clock")).tab,
        figure(most("playing")),
        figure(most("paused")),
      ];
    }
  } finally {
    await browser.close();
  }
}
