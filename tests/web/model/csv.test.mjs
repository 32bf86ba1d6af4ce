// Tables as CSV.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSources } from "../api/sources.mjs";

const { toCsv } = await importSources("export/csv");

test("numbers stay numbers, and separators are quoted", () => {
  assert.equal(
    toCsv([
      [-1.5, null, 'a "b", c'],
      ["x\ny", "p;q", "17-clue"],
    ]),
    '-1.5,,"a ""b"", c"\r\n"x\ny","p;q",17-clue\r\n',
  );
});

test("text that a spreadsheet would run or rewrite gets an apostrophe", () => {
  for (const text of ["=1+1", " =A1", "+a", "-a", "@SUM(A1)", "007", "3/4", "1e5", "2026-12-25"]) {
    assert.equal(toCsv([[text]]), `'${text}\r\n`);
  }
});

test("a file with more than ASCII starts with a byte order mark", () => {
  assert.equal(toCsv([["＝数独"]]), "\uFEFF'＝数独\r\n");
});
