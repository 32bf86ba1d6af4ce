// Pasting, dropping and opening puzzles, and copying them back out.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EASY, EASY_SOLVED, line, queens, squares, sudoku, visit } from "./figure.mjs";
import { setClock } from "./harness.mjs";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const rows = (cells) => cells.match(/.{9}/g);
const OTHER = [...EASY].reverse().join("");

async function paste(figure, text) {
  await figure.page.evaluate((content) => navigator.clipboard.writeText(content), text);
  await figure.press("ControlOrMeta+V");
}

async function drop(figure, target, content) {
  const dataTransfer = await figure.page.evaluateHandle((part) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([typeof part === "number" ? new Uint8Array(part) : part], "puzzle.txt"));
    return transfer;
  }, content);
  await target.dispatchEvent("drop", { dataTransfer });
}

const shows = (figure, cells) => figure.until(`(view) => view.board.join("") === "${cells.replaceAll(".", "0")}"`);
const open = (figure, buffer) =>
  figure.host.locator("input[type=file]").setInputFiles({ name: "puzzles.txt", mimeType: "text/plain", buffer });

test("pasted spreadsheet cells become the puzzle, and bad text leaves the board as it was", async (t) => {
  const figure = await sudoku(t, "", CLIPBOARD);
  await figure.cells.nth(5).click();
  await paste(
    figure,
    rows(EASY)
      .map((row) => [...row].map((cell) => cell.replace(".", "")).join("\t"))
      .join("\r\n"),
  );
  await shows(figure, EASY);
  await paste(
    figure,
    rows(OTHER)
      .map((row, index) => (index === 3 ? row.slice(1) : row))
      .join("\n"),
  );
  await figure.warns(/line 4 has 8 cells; the other rows have 9/i);
  assert.equal(line(await figure.view()), EASY);
  await figure.press("ControlOrMeta+C");
  assert.equal(await figure.page.evaluate(() => navigator.clipboard.readText()), EASY);
});

test("queens takes pasted squares, unless it is read-only", async (t) => {
  const figure = await queens(t, "", CLIPBOARD);
  await figure.click("Step");
  await paste(figure, "B4, d5");
  assert.equal(squares(await figure.until((view) => view.step === 0)), "3,3 4,1");
  await figure.set({ readonly: "" });
  await paste(figure, "0,0");
  await figure.frames();
  assert.equal(squares(await figure.view()), "3,3 4,1");
});

test("a Sudoku dropped on the page while it shows queens opens in its own tab", async (t) => {
  const figure = await visit(t, "index.html");
  await drop(figure, figure.page.locator("header"), rows(EASY).join("\n"));
  await shows(figure, EASY);
  await figure.page.waitForURL(/#sudoku\?puzzle=530070/);
  await figure.host.getByText("so it was opened under Sudoku").waitFor();
});

test("a paste belongs to the puzzle on screen, unless only the other can read it", async (t) => {
  const figure = await visit(t, "index.html#queens?n=8");
  const both = "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0";
  await figure.paste(both);
  assert.equal(squares(await figure.until(({ size }) => size === 4)), "0,1 1,3 2,0 3,2");
  await figure.paste(EASY.slice(1));
  await figure.alert.waitFor();
  await figure.paste(EASY);
  await shows(figure, EASY);
  await figure.paste("Q..\n..Q\n...");
  assert.equal(squares(await figure.until(({ size }) => size === 3)), "0,0 1,2");
});

test("other symbols are stated, and a long file shows its progress and can be cancelled", async (t) => {
  const figure = await sudoku(t, 'panels="all"');
  await figure.paste(`0F${".".repeat(254)}`);
  await figure.host.getByText("written with 0123456789ABCDEF. The board shows these as 123456789ABCDEFG").waitFor();
  await setClock(figure.page, 100);
  await figure.paste(`${rows(EASY).join("\n")}\n\n`.repeat(30_000));
  await figure.host.getByRole("progressbar").waitFor();
  await figure.click("Cancel");
  await figure.host.getByRole("progressbar").waitFor({ state: "hidden" });
  assert.equal((await figure.view()).size, 16);
});

test("a file over the limit is refused without being read, and a binary one is named", async (t) => {
  const figure = await sudoku(t, `puzzle="${EASY}" panels="all"`);
  await open(
    figure,
    Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0, 0, 0, 0x0d, 0x49, 0x48, 0x44, 0x52, 0, 0, 1, 0]),
  );
  await figure.warns(/binary|not text/);
  await figure.page.evaluate(() => {
    Blob.prototype.arrayBuffer = () => Promise.reject(new Error("The file was read."));
  });
  await drop(figure, figure.cells.first(), 16 * 2 ** 20 + 1);
  await figure.warns(/16 MiB/);
  assert.equal(line(await figure.view()), EASY);
});

test("a UTF-16 file of many puzzles gives a picker with their titles as text, and reports the damaged one", async (t) => {
  const figure = await sudoku(t, 'panels="all"');
  const text = [
    "Monday",
    ...rows(EASY),
    "Tuesday",
    ...rows(EASY).with(2, "12345678"),
    "Tom & Jerry <3",
    ...rows(OTHER),
  ].join("\r\n");
  await open(figure, Buffer.from(`\ufeff${text}`, "utf16le"));
  await shows(figure, EASY);
  await figure.warns(/1 puzzle could not be read: line 14 has 8 cells/);
  const list = figure.field("Puzzle in the file");
  assert.equal(await list.locator("option").count(), 3);
  await list.selectOption({ label: "Tom & Jerry <3" });
  await shows(figure, OTHER);
  await figure.click("Previous puzzle");
  await figure.warns(/Line 14/);
  assert.equal(line(await figure.view()), OTHER);
});

test("the dialog keeps mistaken text for mending, and copies the puzzle or its solution", async (t) => {
  const figure = await sudoku(t, 'panels="all"', CLIPBOARD);
  const dialog = figure.host.getByRole("dialog");
  await figure.click("Open…");
  await dialog.getByRole("textbox").fill(EASY.slice(1));
  await figure.click("Load");
  await dialog.getByText(/80 cells/).waitFor();
  await dialog.getByRole("textbox").fill(`5${await dialog.getByRole("textbox").inputValue()}`);
  await figure.click("Load");
  await dialog.waitFor({ state: "detached" });
  await figure.click("Open…");
  for (const [group, name, text] of [
    ["Copy the puzzle", "As a grid", rows(EASY).join("\n")],
    ["Copy its solution", "As a line", EASY_SOLVED],
  ]) {
    await dialog.getByRole("group", { name: group }).getByRole("button", { name }).click();
    await dialog.getByText("Copied.").waitFor();
    assert.equal(await figure.page.evaluate(() => navigator.clipboard.readText()), text);
  }
});
