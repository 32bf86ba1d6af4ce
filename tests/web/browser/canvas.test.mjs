// What the canvas drew, read back as pixels from under the grid's cells.
import assert from "node:assert/strict";
import { test } from "node:test";
import { queens, sudoku } from "./figure.mjs";

// The host's own colours, so that a pixel says what it is part of.
const COLOURS = { ink: "#000000", guess: "#0000ff", "dead-end": "#ff0000", attacked: "#808080", muted: "#00ffff" };
const properties = Object.entries({ ...COLOURS, "attacked-alt": COLOURS.attacked });
const STYLE = `style="${properties.map(([name, colour]) => `--backstep-${name}:${colour}`).join(";")}"`;
const STILL = { reducedMotion: "reduce" };

/** The cells in which a colour covers more than `share` of `part`: a square's left, top and side, in cell widths. */
async function cellsWith(figure, colour, share, part = [0.15, 0.15, 0.7]) {
  await figure.frames(2);
  const shares = await figure.cells.evaluateAll(
    (cells, [hex, [left, top, side]]) => {
      const canvas = cells[0].getRootNode().querySelector("[part=board] canvas");
      const frame = canvas.getBoundingClientRect();
      const scale = canvas.width / frame.width;
      const wanted = hex.match(/\w\w/g).map((pair) => Number.parseInt(pair, 16));
      return cells.map((cell) => {
        const { x, y, width } = cell.getBoundingClientRect();
        const area = [x - frame.x + left * width, y - frame.y + top * width, side * width, side * width];
        const { data } = canvas.getContext("2d").getImageData(...area.map((length) => length * scale));
        let matches = 0;
        for (let at = 0; at < data.length; at += 4) {
          if (data[at + 3] > 0 && wanted.every((value, channel) => Math.abs(data[at + channel] - value) < 40))
            matches++;
        }
        return matches / (data.length / 4);
      });
    },
    [colour, part],
  );
  return shares.flatMap((covered, cell) => (covered > share ? [cell] : []));
}

test("queens, attacked squares and a dead end are drawn under their cells", async (t) => {
  const figure = await queens(t, `n="4" at="2" ${STYLE}`, { ...STILL, deviceScaleFactor: 1.25 });
  assert.deepEqual(await cellsWith(figure, COLOURS.guess, 0.2), [0]);
  assert.deepEqual(await cellsWith(figure, COLOURS.attacked, 0.5), [1, 2, 3, 4, 5, 8, 10, 12, 15]);
  await figure.click("Step", "Step", "Step");
  assert.deepEqual(await cellsWith(figure, COLOURS.guess, 0.2), [0, 6]);
  assert.deepEqual(await cellsWith(figure, COLOURS["dead-end"], 0.005), [8, 9, 10, 11]);
  await figure.click("Step");
  assert.deepEqual(await cellsWith(figure, COLOURS.guess, 0.2), [0]);
  await figure.set({ given: "0,1 2,3 3,0" });
  assert.deepEqual(await cellsWith(figure, COLOURS["dead-end"], 0.2), [1, 11]);
  assert.deepEqual(await cellsWith(figure, COLOURS.ink, 0.2), [12]);
});

test("Sudoku draws its clues, and a candidate only where it is still possible", async (t) => {
  const figure = await sudoku(t, `puzzle="1..............2" ${STYLE}`, STILL);
  assert.deepEqual(await cellsWith(figure, COLOURS.ink, 0.02), [0, 15]);
  const placeOfOne = [0.1, 0.1, 0.38];
  assert.deepEqual(await cellsWith(figure, COLOURS.muted, 0.002, placeOfOne), [6, 7, 9, 10, 11, 13, 14]);
});

test("at a fractional pixel ratio the canvas has one pixel for each of the screen's, at any width", async (t) => {
  const figure = await queens(t, "", { deviceScaleFactor: 1.75 });
  for (const width of [1280, 375]) {
    await figure.page.setViewportSize({ width, height: 800 });
    await figure.frames(3);
    const canvas = figure.host.locator("[part=board] canvas").first();
    const [pixels, shown] = await canvas.evaluate((it) => [it.width, it.getBoundingClientRect().width]);
    assert.ok(shown > 200 && Math.abs(pixels - shown * 1.75) <= 1, `${pixels} pixels for ${shown}px`);
  }
});

test("the board is light on a dark system, until the theme says auto", async (t) => {
  const figure = await sudoku(t, 'size="4"', { colorScheme: "dark" });
  assert.equal((await cellsWith(figure, "#ffffff", 0.8)).length, 16);
  await figure.set({ theme: "auto" });
  assert.equal((await cellsWith(figure, "#181818", 0.8)).length, 16);
});
