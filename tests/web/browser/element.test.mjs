// What a host page relies on: attributes, methods and DOM events.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EASY, embed, line, queens, squares } from "./figure.mjs";

test("methods move the search, and every move but play pauses", async (t) => {
  const figure = await queens(t, 'n="4" speed="0.5"');
  const steps = await figure.run(async (element) => {
    const reached = [];
    for (const [move, step] of [["step"], ["seek", 10], ["back"], ["reset"], ["back"], ["seek", 999], ["play"]]) {
      await element[move](step);
      reached.push(element.view().step);
    }
    return reached;
  });
  assert.deepEqual(steps, [1, 10, 9, 0, 0, 22, 0]);
  for (const move of ["pause", "step", "back", "reset", "restore", "seek"]) {
    await figure.run((element) => element.play());
    await figure.button("Pause").waitFor();
    await figure.run((element, name) => element[name](3), move);
    await figure.button("Play").waitFor();
  }
  assert.equal(await figure.run((element) => element.seek(-1).catch((error) => error.code)), "invalid");
});

test("many moves in one frame give one backstep-step, and a script's changes no backstep-edit", async (t) => {
  const figure = await queens(t, 'n="4"');
  await figure.frames(2);
  const [steps, edits] = [await figure.record("backstep-step"), await figure.record("backstep-edit")];
  await figure.run((element) => [1, 2, 3].map(() => element.step()));
  await figure.frames(2);
  const heard = (await steps()).map(({ step }) => step);
  assert.deepEqual(heard, [3]);
  await figure.cells.nth(1).click();
  await figure.run((element) => element.restore());
  assert.equal(squares(await figure.view()), "");
  await figure.set({ given: "0,2" });
  assert.deepEqual(await edits(), [{ n: 4, given: [[0, 1]] }]);
});

test("only a position attribute discards the reader's edits", async (t) => {
  const figure = await queens(t, 'n="6"');
  await figure.cells.nth(1).click();
  await figure.set({ strategy: "fewest", "max-solutions": "2", speed: "8", theme: "dark", panels: "all" });
  assert.equal(squares(await figure.view()), "0,1");
  await figure.set({ n: "5" });
  const view = await figure.view();
  assert.deepEqual([view.size, squares(view)], [5, ""]);
});

test("autoplay runs from at to to, and loop returns to at", async (t) => {
  const figure = await queens(t, 'n="4" at="4" to="7" speed="100" autoplay');
  assert.equal(squares(await figure.until(({ step }) => step === 7)), "0,0 1,3");
  await figure.button("Play").waitFor();
  await figure.set({ loop: "" });
  await figure.click("Play");
  await figure.until(({ step }) => step === 7);
  await figure.until(({ step }) => step === 4);
});

test("each bad attribute gives an alert and an error event, and keeps the board", async (t) => {
  const good = { n: "6", given: "0,1" };
  const figure = await queens(t, 'n="6" given="0,1"');
  const errors = await figure.record("backstep-error");
  const bad = {
    n: ["0", "-1", "2.5", "NaN", "65"],
    given: ["6,0", "z9", "one"],
    strategy: ["hidden"],
    "max-solutions": ["0", "many"],
    at: ["-1"],
    to: ["1.5"],
    speed: ["0", "fast"],
    panels: ["everything"],
    theme: ["blue"],
  };
  const cases = Object.entries(bad).flatMap(([name, values]) => values.map((value) => [name, value]));
  for (const [name, value] of cases) {
    await figure.set({ [name]: value });
    assert.ok(await figure.alert.isVisible(), `${name}="${value}"`);
    const view = await figure.view();
    assert.deepEqual([view.size, squares(view)], [6, "0,1"]);
    await figure.set({ [name]: good[name] ?? null });
    assert.equal(await figure.alert.count(), 0, `${name} mended`);
  }
  const codes = (await errors()).map(({ code }) => code);
  const expected = cases.map(([, value]) => (value === "65" ? "too-large" : "invalid"));
  assert.deepEqual(codes, expected);
});

test("a Sudoku is read from the element's text, and survives a bad puzzle attribute", async (t) => {
  const figure = await embed(t, `<backstep-sudoku>\n${EASY.replace(/.{9}/g, "$&\n")}</backstep-sudoku>`);
  assert.equal(line(await figure.view()), EASY);
  await figure.set({ puzzle: EASY.slice(1) });
  await figure.warns(/80/);
  assert.equal(line(await figure.view()), EASY);
  await figure.run((element) => element.replaceChildren());
  await figure.set({ puzzle: null, size: "7" });
  await figure.warns(/size.*7/i);
  await figure.set({ size: "6" });
  assert.equal(await figure.cells.count(), 36);
});

test("a read-only figure offers the way back to its step", async (t) => {
  const figure = await queens(t, 'n="4" at="5" readonly');
  assert.equal(await figure.button("Restore").count(), 0);
  await figure.click("Step", "Restore");
  assert.equal(await figure.step(), 5);
});

test("a figure that only opens on a step plays again from the very start", async (t) => {
  const figure = await queens(t, 'n="4" at="21"');
  const step = await figure.run((element) => {
    element.step();
    element.play();
    element.pause();
    return element.view().step;
  });
  assert.equal(step, 0);
});
