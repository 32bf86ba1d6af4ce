// Loads the three built files, so that a test can run against each.
import { readFileSync } from "node:fs";
import { describe } from "node:test";
import { createContext, runInContext } from "node:vm";

export { EASY as PUZZLE, EASY_SOLVED as SOLUTION } from "../puzzles.mjs";

const dist = new URL("../../../dist/", import.meta.url);

/** Runs the classic script in a realm of its own, with a worker's globals and no DOM. */
function loadScript() {
  const realm = createContext({ TextDecoder, TextEncoder, atob, console, performance });
  runInContext(readFileSync(new URL("backstep.js", dist), "utf8"), realm);
  return realm.Backstep;
}

const builds = {
  "dist/core.mjs": await import(new URL("core.mjs", dist)),
  "dist/backstep.mjs": await import(new URL("backstep.mjs", dist)),
  "dist/backstep.js": loadScript(),
};

/** Declares the same tests for the API of each built file. */
export function describeEachBuild(declare) {
  for (const [file, api] of Object.entries(builds)) describe(file, () => declare(api));
}

/** A copy in this realm: strict equality would tell another realm's arrays and objects from ours. */
export const local = (value) => structuredClone(value);
