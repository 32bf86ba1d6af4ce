// What a figure saves while steps come quickly must never show as a stale or cut-off text.
import assert from "node:assert/strict";
import { test } from "node:test";
import { embed } from "./figure.mjs";

test("with a step in every frame, sentences too long for their place are never cut off", async (t) => {
  const style = "<style>::part(narration) { min-height: 1.5em }</style>";
  const figure = await embed(t, `${style}<backstep-queens n="8" style="width: 480px"></backstep-queens>`);
  const boxes = await figure.run(async (element) => {
    const narration = element.shadowRoot.querySelector("[part=narration]");
    const seen = [];
    for (let step = 0; step < 25; step++) {
      element.step();
      await new Promise(requestAnimationFrame);
      seen.push([narration.clientHeight, narration.scrollHeight]);
    }
    return seen;
  });
  assert.ok(new Set(boxes.map(([height]) => height)).size > 1, "some sentences are longer than others");
  for (const [height, wanted] of boxes) assert.equal(height, wanted);
});

test("fast play fires at most one event a frame, and after it every panel tells the step that it stopped at", async (t) => {
  const markup = (attributes) =>
    `<backstep-queens n="8" max-solutions="all" panels="all" ${attributes}></backstep-queens>`;
  const figure = await embed(t, markup('speed="100"') + markup(""));
  const { frames, played, opened } = await figure.run(async (element) => {
    const frames = [];
    element.addEventListener("backstep-step", () => frames.push(document.timeline.currentTime));
    element.play();
    while (element.view().step < 40) await new Promise(requestAnimationFrame);
    element.pause();
    const other = element.nextElementSibling;
    const told = async (figure) => {
      figure.scrollIntoView();
      while (!figure.shadowRoot.querySelector(".frames [aria-current]")) await new Promise(requestAnimationFrame);
      const parts = figure.shadowRoot.querySelectorAll(
        ".narration, .counters, .code-core, .frames, .timeline [type=number]",
      );
      return Array.from(parts, (part) => part.value ?? part.textContent);
    };
    await other.seek(element.view().step);
    return { frames, played: await told(element), opened: await told(other) };
  });
  assert.ok(frames.length > 1);
  assert.equal(new Set(frames).size, frames.length);
  assert.equal(played.length, 5);
  assert.deepEqual(played, opened);
});
