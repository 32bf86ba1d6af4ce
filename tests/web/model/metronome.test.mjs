// A speed gives its steps, in no more pictures than the eye needs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSources } from "../api/sources.mjs";

const { Metronome } = await importSources("model/metronome");

/** Plays for a second on a screen of 60 Hz. Gives the steps of each picture. */
function playForASecond(speed) {
  let [time, wakeTime, wake] = [0, 0, null];
  const clock = {
    now: () => time,
    nextFrame(callback, delayMs = 0) {
      [wake, wakeTime] = [callback, time + delayMs];
    },
  };
  const pictures = [];
  Object.assign(new Metronome(clock, (steps) => pictures.push(steps)), { speed }).start();
  for (let frame = 0; frame < 60; frame++) {
    time = (frame * 1000) / 60;
    if (time >= wakeTime) wake();
  }
  return pictures;
}

test("up to 20 a second, each step has a picture of its own", () => {
  for (const speed of [2, 8, 20]) assert.deepEqual(playForASecond(speed), Array(speed).fill(1));
});

test("faster steps come in 30 pictures a second, and none is lost", () => {
  const pictures = playForASecond(1000);
  assert.equal(pictures.length, 30);
  // The last picture is two frames before the second ends, and has each step that is at least half due.
  assert.equal(
    pictures.reduce((sum, steps) => sum + steps),
    1 + Math.round((1000 * 58) / 60),
  );
});

test("top speed works in every frame", () => {
  assert.equal(playForASecond(Infinity).length, 60);
});
