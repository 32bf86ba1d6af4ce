// A search gives its memory back, whether it is freed or just dropped.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as nextTurn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { describeEachBuild } from "./builds.mjs";

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

const SEARCHES = 40;

describeEachBuild(({ queens, memoryBytes }) => {
  const kept = [];

  function openLongSearch() {
    const search = queens({ n: 64 });
    search.advance(100_000);
    return search;
  }

  async function growthOver(round) {
    const before = memoryBytes();
    for (let count = 0; count < SEARCHES; count++) await round();
    return memoryBytes() - before;
  }

  /** Compares with searches that stay alive, which also use up whatever memory is spare for the next test. */
  async function assertMemoryIsReused(round) {
    const released = await growthOver(round);
    const held = await growthOver(() => kept.push(openLongSearch()));
    assert.ok(released < held / 2, `released searches took ${released} bytes, and live ones ${held}`);
  }

  test("a freed search's memory is reused", () => assertMemoryIsReused(() => openLongSearch().free()));

  test("a dropped search's memory is reused", () =>
    assertMemoryIsReused(async () => {
      openLongSearch();
      collectGarbage();
      await nextTurn();
    }));
});
