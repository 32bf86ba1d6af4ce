// Seeded random use of the full page, with a second page that follows each of its links. The parts are in stress/.
import assert from "node:assert/strict";
import { test } from "node:test";
import { habits } from "./stress/actions.mjs";
import { Coverage } from "./stress/coverage.mjs";
import { exporter } from "./stress/exports.mjs";
import { assertIsFreshSearch, assertLinkReopens } from "./stress/oracles.mjs";
import { openBlank, openProbed } from "./stress/probe.mjs";
import { generator, ROUNDS, SEED } from "./stress/random.mjs";
import { UNPACKED } from "./unpacked.mjs";

/** A round has every habit once, and between them enough links for every strategy. */
const HABITS_PER_LINK = 3;

test("after every action the board is a fresh search's, its link reopens it, and an export equals it", async (t) => {
  const page = await openProbed(t, { reducedMotion: "reduce" });
  // In a window of its own: of two tabs, the one behind gets a frame a second.
  const [witness] = await Promise.all([
    page.context().waitForEvent("page"),
    page.evaluate(() => open(location.href, "", "popup,noopener,width=1280,height=800")),
  ]);
  await witness.waitForLoadState();
  const reader = await openBlank(t, { offline: true });
  await reader.addInitScript(UNPACKED);

  const random = generator(SEED);
  const { link, staying, reloading } = habits(page, random);
  const all = [...staying, ...reloading];
  const [deal, checkExport, coverage, done] = [random.deck(all), exporter(page, reader), new Coverage(), []];
  let sight;

  async function check(action) {
    // Drawn whether or not it is needed, so that the rest of the run is the same.
    const step = random.below(30);
    const wasMoving = await page.evaluate(() => probe.settle());
    done.push(`${action}: ${page.url().split("#")[1]?.slice(0, 200)}`);
    sight = await assertLinkReopens(page, witness, sight);
    assertIsFreshSearch(sight);
    coverage.note(action, sight, /queens|sudoku/.test(sight.place) ? await checkExport(sight) : []);
    // How far it got depends on the machine, and what follows must not.
    if (wasMoving) await page.evaluate((to) => probe.host().seek(to), step);
  }

  try {
    for (let count = 0; count < ROUNDS * all.length; count++) {
      for (const habit of count % HABITS_PER_LINK ? [deal()] : [link, deal()]) {
        for await (const action of habit()) await check(action);
      }
    }
  } catch (error) {
    t.diagnostic(`Seed ${SEED}, action ${done.length}. The last ones:\n${done.slice(-8).join("\n")}`);
    throw error;
  }
  t.diagnostic(`${done.length} actions`);
  assert.deepEqual([...coverage.missing], [], "never met");
});
