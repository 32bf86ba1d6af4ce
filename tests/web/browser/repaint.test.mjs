// Canvases repaint only what changes, and must end up as if they were drawn afresh.
import assert from "node:assert/strict";
import { test } from "node:test";
import { INKALA } from "../puzzles.mjs";
import { embed } from "./figure.mjs";

const ROUNDS = 8;

/** Runs in the page. Gives what went wrong, and how many canvases it compared. */
async function moveAndCompare(element, { rounds, strategies }) {
  let seed = 7;
  const random = (count) => {
    seed = (seed * 48271) % 2147483647;
    return seed % count;
  };
  const pick = (items) => items[random(items.length)];
  const frame = () => new Promise(requestAnimationFrame);

  // Every repainting clears something.
  const { clearRect } = CanvasRenderingContext2D.prototype;
  let paintings = 0;
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    paintings++;
    clearRect.apply(this, box);
  };
  async function rest() {
    for (let quiet = 0, since = performance.now(); quiet < 3 || performance.now() - since < 40; quiet++) {
      const before = paintings;
      await frame();
      if (paintings > before) [quiet, since] = [0, performance.now()];
    }
  }

  const canvases = () => [...element.shadowRoot.querySelectorAll(":is(.board, .chart) > canvas")];
  const pixels = (canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  const step = () => element.step();
  const moves = [
    step,
    step,
    step,
    () => element.back(),
    () => element.seek(random(200)),
    async () => {
      element.play();
      for (let frames = 0; frames < 3; frames++) await frame();
      element.pause();
    },
  ];
  const changes = [
    () => element.setAttribute("theme", pick(["light", "dark"])),
    () => element.setAttribute("strategy", pick(strategies)),
    () => element.style.setProperty("--backstep-board-size", `${250 + random(170)}px`),
    () => element.style.setProperty("--backstep-font", pick(["serif", "monospace"])),
  ];

  const faults = [];
  let compared = 0;
  for (let round = 0; round < rounds; round++) {
    changes[round % changes.length]();
    for (const move of [pick(moves), pick(moves), pick(moves), step]) {
      await move();
      await frame();
    }
    await rest();
    for (const canvas of canvases()) {
      const repainted = pixels(canvas);
      canvas.dispatchEvent(new Event("contextrestored"));
      const fresh = pixels(canvas);
      let wrong = 0;
      for (let at = 0; at < fresh.length; at++) if (fresh[at] !== repainted[at]) wrong++;
      if (wrong > 0) faults.push(`round ${round}: ${wrong} bytes of the ${canvas.parentNode.className}`);
      if (fresh.some(Boolean)) compared++;
    }
  }
  return { faults, compared };
}

for (const [tag, position, strategies] of [
  ["backstep-queens", 'n="8"', ["plain", "backjump", "arc", "least"]],
  ["backstep-sudoku", `puzzle="${INKALA}"`, ["reduce", "backjump", "logic", "least"]],
]) {
  test(`after random moves, themes and sizes, ${tag} has the pixels of a fresh drawing`, async (t) => {
    // In another language than the page's, "serif" may be another font.
    const markup = `<${tag} ${position} lang="zh" panels="tree" speed="100"></${tag}>`;
    const figure = await embed(t, markup, { deviceScaleFactor: 1.25 });
    const { faults, compared } = await figure.run(moveAndCompare, { rounds: ROUNDS, strategies });
    assert.deepEqual(faults, []);
    assert.equal(compared, 2 * ROUNDS);
  });
}

test("a script that steps in every frame sees the board follow", async (t) => {
  const figure = await embed(t, '<backstep-queens n="8"></backstep-queens>');
  await figure.frames(2);
  const pictures = await figure.run(async (element) => {
    const canvas = element.shadowRoot.querySelector(".board canvas");
    const seen = new Set();
    for (let frame = 0; frame < 6; frame++) {
      element.step();
      await new Promise(requestAnimationFrame);
      seen.add(canvas.toDataURL());
    }
    return seen.size;
  });
  assert.ok(pictures >= 4, `${pictures} pictures`);
});
