// Typing clues as people type them. Keys go through the browser's own input path, as a real keyboard's do.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EASY, line, sudoku } from "./figure.mjs";

const SHIFT = 8;

async function typist(t, attributes) {
  const figure = await sudoku(t, attributes);
  const session = await figure.page.context().newCDPSession(figure.page);
  await figure.cells.first().click();
  return {
    figure,
    send: (method, parameters) => session.send(`Input.${method}`, parameters),
    async key(key, code, more = {}) {
      const text = key.length === 1 ? key : undefined;
      await session.send("Input.dispatchKeyEvent", { type: text ? "keyDown" : "rawKeyDown", key, code, text, ...more });
      await session.send("Input.dispatchKeyEvent", { type: "keyUp", key, code });
    },
    typed: async () => line(await figure.view()).replace(/\.+$/, ""),
  };
}

test("a whole newspaper puzzle is typed in reading order, from Tab on, without mouse or arrows", async (t) => {
  const figure = await sudoku(t);
  await figure.press("Tab");
  await figure.page.keyboard.type(EASY.slice(0, 40).replaceAll(".", "0") + EASY.slice(40));
  assert.equal(line(await figure.view()), EASY);
});

test("the number pad types digits whatever Shift and NumLock say, and its decimal key a blank", async (t) => {
  const { key, typed } = await typist(t);
  await key("1", "Numpad1");
  await key("ArrowDown", "Numpad2");
  await key("PageDown", "Numpad3", { modifiers: SHIFT });
  await key("Delete", "NumpadDecimal");
  await key(",", "NumpadDecimal");
  await key("Insert", "Numpad0");
  await key("Clear", "Numpad5");
  assert.equal(await typed(), "123...5");
});

test("AZERTY's digit row types digits with and without Shift", async (t) => {
  const { key, typed } = await typist(t);
  await key("&", "Digit1");
  await key("2", "Digit2", { modifiers: SHIFT });
  await key("à", "Digit0");
  await key("-", "Digit6");
  await key(".", "Comma", { modifiers: SHIFT });
  await key("ç", "Digit9");
  assert.equal(await typed(), "12.6.9");
});

test("an input method's full-width digits are entered once, when they are committed", async (t) => {
  const { figure, key, send, typed } = await typist(t);
  const compose = async (text, code) => {
    await key("Process", code, { windowsVirtualKeyCode: 229 });
    await send("imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  };
  await compose("５", "Digit5");
  await compose("５。", "Period");
  await compose("５。３", "Digit3");
  assert.equal(await typed(), "");
  await send("insertText", { text: "５。３" });
  await compose("９", "Digit9");
  await compose("", "Escape");
  // A Chinese input method commits a digit at once.
  await send("insertText", { text: "７" });
  assert.equal(await typed(), "5.37");
  assert.equal((await figure.cells.allTextContents()).join(""), "");
});

test("values above 9 are letters, in either case and on a Cyrillic layout; one too large is refused", async (t) => {
  const { figure, key, typed } = await typist(t, 'size="12"');
  await key("a", "KeyA");
  await key("B", "KeyB", { modifiers: SHIFT });
  await key("с", "KeyC");
  await key("d", "KeyD");
  await figure.warns('"D" is not a digit of this 12×12 Sudoku');
  await key("1", "Digit1");
  assert.equal(await typed(), "ABC1");
  assert.equal(await figure.alert.count(), 0);
});

test("on a phone the pad types, skips and erases, and gives the controls back", async (t) => {
  const figure = await sudoku(t, 'size="16"', { hasTouch: true, viewport: { width: 375, height: 667 } });
  await figure.cells.first().tap();
  for (const name of ["G", "Leave empty", "3", "4", "Erase", "Done", "Step"]) await figure.button(name).tap();
  const view = await figure.view();
  assert.deepEqual([view.board.slice(0, 4), view.step], [[16, 0, 3, 0], 1]);
});

test("a bracket typed with AltGr on the digit row steps, and enters no digit", async (t) => {
  const figure = await sudoku(t);
  await figure.cells.first().evaluate((cell) => {
    cell.dispatchEvent(
      new KeyboardEvent("keydown", { key: "]", code: "Digit9", modifierAltGraph: true, bubbles: true }),
    );
  });
  const { step, board } = await figure.view();
  assert.deepEqual([step, board[0]], [1, 0]);
});
