// Which frames a picture beside the board is drawn in.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSources } from "../api/sources.mjs";

const { paced } = await importSources("view/pacing");

/** `asks` has an x for each frame that a step comes before. Gives an x for each frame that is drawn. */
function framesDrawn(asks) {
  let [waiting, drawn] = [null, ""];
  globalThis.requestAnimationFrame = (callback) => {
    waiting = callback;
    return 1;
  };
  const ask = paced(new AbortController().signal, () => {
    drawn = `${drawn.slice(0, -1)}x`;
  });
  for (const mark of asks) {
    if (mark === "x") ask();
    const callback = waiting;
    [waiting, drawn] = [null, `${drawn}.`];
    callback?.();
  }
  assert.equal(waiting, null, "it comes to rest");
  return drawn;
}

test("steps with a frame between them are all drawn at once", () => {
  assert.equal(framesDrawn("x.x.x...x.."), "x.x.x...x..");
});

test("a step in every frame is drawn in every tenth, and the last one a frame later", () => {
  assert.equal(framesDrawn("xxxxxxxxxxxxx..."), "x.........x..x..");
  assert.equal(framesDrawn("xxxxxxxxxxx..."), "x.........x...");
});
