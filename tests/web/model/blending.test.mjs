// How one picture fades into the next, mark by mark.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSources } from "../api/sources.mjs";

const { Sketch } = await importSources("draw/sketch");

const SIDE = 10;

/** A row of squares, each named by its colour. Gives a function that shows the next row, and what that draws. */
function easel() {
  let shown;
  return (colours, lingering, isNewFade = true) => {
    const sketch = new Sketch(SIDE, SIDE);
    // Three tiles apart, so that no square reaches into the tiles of another.
    for (const [index, fill] of [...colours].entries()) sketch.rect((3 * index + 1) * SIDE, SIDE, SIDE, SIDE, { fill });
    if (isNewFade) shown?.beginFade();
    const damage = shown ? sketch.follow(shown, lingering) : null;
    shown = sketch;
    const drawn = [];
    const pen = { rect: (...call) => drawn.push([call.at(-1).fill, Number(pen.opacity.toFixed(2))]) };
    sketch.replay(pen, damage);
    return drawn;
  };
}

test("only the square that changes is repainted: both colours in part, and in the end the new one alone", () => {
  const show = easel();
  show("abc", 0);
  assert.deepEqual(show("axc", 0.6), [
    ["x", 0.4],
    ["b", 0.6],
  ]);
  assert.deepEqual(show("axc", 0.6, false), []);
  assert.deepEqual(show("axc", 0, false), [["x", 1]]);
});

test("a square that flips at every picture of fast play does not strobe", () => {
  const show = easel();
  show("a", 0);
  // The share of the colour "a" in what is painted, layer upon layer.
  const shareOf = (drawn) =>
    drawn.reduce((share, [fill, opacity]) => share * (1 - opacity) + (fill === "a") * opacity, 0);
  const shares = Array.from({ length: 20 }, (_, picture) => shareOf(show("ba"[picture % 2], 0.8)));
  assert.ok(Math.max(...shares) - Math.min(...shares) <= 0.25, `${shares}`);
  assert.ok(Math.min(...shares) < 1, "the other colour shows");
});

test("in fast play a square that stays becomes whole, and then costs nothing", () => {
  const show = easel();
  show("a", 0);
  const pictures = Array.from({ length: 10 }, () => show("b", 0.8));
  assert.deepEqual(
    pictures.findLast((drawn) => drawn.length > 0),
    [["b", 1]],
  );
  assert.deepEqual(pictures.at(-1), []);
});
