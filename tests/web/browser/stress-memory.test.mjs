// The same seeded actions, round after round, leave the full page no larger.
import assert from "node:assert/strict";
import { test } from "node:test";
import { follow, habits, LAPTOP } from "./stress/actions.mjs";
import { scales } from "./stress/footprint.mjs";
import { openProbed } from "./stress/probe.mjs";
import { generator, ROUNDS, SEED } from "./stress/random.mjs";

/** What an action may leave behind on average, in bytes or pieces. The heap also holds the code that V8 goes on compiling. */
const ALLOWED = { wasm: 2000, heap: 25_000, buffers: 2000, nodes: 1, listeners: 0.5, pixels: 500 };

test("an action leaves next to nothing in the engine, the heap, the DOM or canvases", async (t) => {
  const page = await openProbed(t);
  const weigh = await scales(page);

  async function round() {
    const { link, staying } = habits(page, generator(SEED));
    let actions = 0;
    await page.evaluate(() => probe.reseed());
    for (const habit of staying.flatMap((each, index) => (index % 4 ? [each] : [link, each]))) {
      for await (const _ of habit()) {
        await page.evaluate(() => probe.settle());
        actions++;
      }
    }
    await page.setViewportSize(LAPTOP);
    for (const hash of ["#sudoku?size=4&lang=en", "#queens?n=4&theme=light"]) await follow(page, hash);
    await page.evaluate(() => probe.settle());
    return actions;
  }

  // The first round loads scripts and fills caches.
  await round();
  const before = await weigh();
  let actions = 0;
  for (let count = 0; count < ROUNDS; count++) {
    actions += await round();
  }
  const after = await weigh();
  const leaks = Object.keys(ALLOWED).map((name) => [name, (after[name] - before[name]) / actions]);
  t.diagnostic(
    `for each of ${actions} actions: ${leaks.map(([name, leak]) => `${name} ${leak.toFixed(1)}`).join(", ")}`,
  );
  assert.deepEqual(
    leaks.filter(([name, leak]) => !(leak <= ALLOWED[name])),
    [],
  );
});
