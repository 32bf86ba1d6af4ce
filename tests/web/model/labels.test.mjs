// Sweeps all that a figure says, in every strategy and language, for a place whose name ignores the conventions.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSources } from "../api/sources.mjs";
import { INKALA } from "../puzzles.mjs";
import { model, open, queens, sudoku } from "./rig.mjs";

const { drawBoard, linesOf, spellCandidates, traceLine } = await importSources(
  "entries/lang/ja",
  "entries/lang/zh",
  "model/lines",
  "model/scene",
  "puzzles/sudoku/candidate-grid",
  "view/panels/trace-line",
);
const { Answering, explain, textOf, wholeQueens, wholeSudoku } = model;

const FIGURES = [
  ...wholeQueens.strategies.map(({ name }) => [wholeQueens, { n: "6", strategy: name }]),
  ...wholeSudoku.strategies.map(({ name }) => [wholeSudoku, { puzzle: INKALA, strategy: name }]),
  [wholeQueens, { n: "4", given: "0,0 2,1", panels: "answers" }],
  [wholeQueens, { n: "4", given: "0,1 2,3" }],
  [wholeSudoku, { puzzle: "12....3...4.....", panels: "answers" }],
  [wholeSudoku, { puzzle: "1....1.........." }],
];
const STEPS = 80;

/** Every saying of a figure: watching step by step and line by line, and then answering wrongly with hints. */
function sayings(t, puzzle, attributes) {
  const said = [];
  const { session, clock } = open(t, puzzle, attributes);
  const hear = (saying) => said.push(["en", "zh", "ja"].map((language) => saying(textOf(session, language)) ?? ""));
  const cells = [...session.figure.position.cells.keys()];
  clock.settle();
  for (const clash of session.clashes) hear((text) => explain(clash, text));
  hear((text) => Object.values(session.companion(Answering).inquiry?.verdict(text, true) ?? {}).join(" "));
  for (const entry of session.player.searches[0]?.log(0, STEPS) ?? []) {
    session.visit(entry.step);
    const { view } = session.scene.lanes[0];
    hear(session.scene.sentence);
    hear((text) => traceLine(entry, { puzzle }, text));
    hear((text) => puzzle.telling.stack(view, text));
    hear((text) => puzzle.telling.cell(view, entry.step % cells.length, text));
    const frame = view.stack.at(-1);
    if (frame && frame.row !== null) hear(() => linesOf(session.figure).slot(frame));
  }
  session.choose({ "by-line": true });
  session.visit(0);
  for (let line = 0; line < STEPS; line++) {
    session.player.forward();
    hear(session.scene.sentence);
  }
  session.choose({ mode: "predict" });
  for (let decision = 0; decision < 6 && session.takesAnswers; decision++) {
    for (const move of [() => session.run("hint"), ...cells.slice(0, 20).map((cell) => () => session.enter(cell, 1))]) {
      move();
      hear(session.scene.sentence);
    }
    session.run("skip");
    hear(session.scene.sentence);
  }
  return said;
}

const LIST = String.raw`\d+(?:(?:, | and | or |、| 和 |と)\d+(?! more))*`;
/** How the three languages, and the listings, write a place with numbers. */
const PLACES = new RegExp(
  [
    String.raw`\(\d+,\d+\)|r\d+c\d+|\b(?:row|col)\s?=\s?\d+`,
    String.raw`(?:rows?|columns?) \d+ \{[\d ]*\}|(?:第 \d+ [行列]|[行列]\d+) \{[\d ]*\}`,
    `(?:rows|columns|boxes) ${LIST}|(?:row|column|box) \\d+|第 ${LIST} [行列宫]|(?:行|列|ブロック)${LIST}`,
    // The rows that a queens listing blames.
    String.raw`\{\d+(?:, \d+)*\}(?=.*solve\(row)|(?<=solve\(row.*)\{\d+(?:, \d+)*\}`,
  ].join("|"),
  "gi",
);

for (const [puzzle, attributes] of FIGURES) {
  const title = `${puzzle.name} ${attributes.strategy ?? attributes.given ?? attributes.puzzle}`;
  const said = (t, conventions) => sayings(t, puzzle, { ...attributes, ...conventions });

  test(`${title}: from 1, every place and nothing else is one more than from 0`, (t) => {
    const [fromZero, fromOne] = ["0", "1"].map((labels) => said(t, { labels }).flat());
    const raise = (place) => place.replace(/\d+/g, (number) => Number(number) + 1);
    assert.notDeepEqual(fromZero, fromOne);
    for (const [index, words] of fromZero.entries()) assert.equal(fromOne[index], words.replace(PLACES, raise));
  });

  if (puzzle !== wholeQueens || attributes.given) continue;
  test(`${title}: by column, rows and columns change places in all that it says`, (t) => {
    const [byRow, byColumn] = ["row", "column"].map((by) => said(t, { by }));
    const pairs = "row:column Row:Column rows:columns topmost:leftmost 行:列 最上面:最左边 一番上:一番左";
    const swaps = new Map(pairs.split(" ").flatMap((pair) => [pair.split(":"), pair.split(":").reverse()]));
    const words = /\b(?:[Rr]ows?|[Cc]olumns?|topmost|leftmost)\b|行(?!き)|列(?!表)|最上面|一番上/g;
    // A screen reader names the row first either way, lines of code have words of their own, and the exercise's clicks differ.
    const isOfStep = (english) =>
      /^(Row \d+ is|Guess|Reject|Dead end|Back|Elim|Jump|choose|guess|dead|back|elim|All calls)/.test(english);
    const watched = byRow.findIndex(([english]) => english.startsWith("A new call"));
    assert.ok(watched > 50);
    for (const [index, languages] of byRow.slice(0, watched).entries()) {
      if (!isOfStep(languages[0])) continue;
      const mirror = (said) => said.replace(words, (word) => swaps.get(word)).replace(/\((\d+),(\d+)\)/g, "($2,$1)");
      assert.deepEqual(byColumn[index], languages.map(mirror));
    }
  });
}

test("with chess labels, no square is a pair of numbers and no column a number", (t) => {
  for (const [puzzle, attributes] of FIGURES) {
    for (const words of sayings(t, puzzle, { ...attributes, labels: "chess" }).flat())
      assert.doesNotMatch(words, /\(\d+,\d+\)|r\d+c\d+|columns? \d|col\s?=\s?\d|\d 列|列\d/i);
  }
});

/** What the pen writes on a figure's board, and how many other strokes it makes. */
function pictureOf({ session: { puzzle, scene } }) {
  const picture = { texts: [], rect: 0, circle: 0, shape: 0, line: 0, fills: new Set() };
  const pen = { text: (text) => picture.texts.push(text) };
  for (const name of ["rect", "circle", "shape", "line"]) {
    pen[name] = (...values) => {
      picture[name]++;
      picture.fills.add(values.at(-1).fill);
    };
  }
  const palette = new Proxy({}, { get: (_, name) => name });
  drawBoard(pen, puzzle, { ...scene.lanes[0].board, palette, side: 400, progress: 1 });
  return picture;
}

test("the board's own labels follow", (t) => {
  const labelsOf = (labels) => pictureOf(queens(t, { n: "3", labels })).texts.join("");
  assert.deepEqual(["0", "1", "chess", "none"].map(labelsOf), ["001122", "112233", "3a2b1c", ""]);
  assert.equal(pictureOf(sudoku(t, { size: "4", labels: "0" })).texts.join(""), "r0c0r1c1r2c2r3c3");
});

test("with no labels the text keeps its usual names, and a board wider than the alphabet counts from 1", (t) => {
  assert.match(queens(t, { n: "4", at: "2", labels: "none" }).says(), /on \(0,0\)/);
  assert.match(queens(t, { n: "26", at: "2", labels: "chess" }).says(), /on a26/);
  assert.match(queens(t, { n: "27", at: "2", labels: "chess" }).says(), /on \(1,1\)/);
});

test("a Sudoku refuses to go by column, and shows the rest", (t) => {
  const { session } = sudoku(t, { by: "column", labels: "0" });
  assert.match(session.figure.errors[0].message, /is for queens/);
  assert.deepEqual(session.figure.attributesAt(0), { size: "9", labels: "0" });
});

test("marks turn off the shading, the rings and the candidates, and the sentence speaks of no ring", (t) => {
  const figureWith = (marks) => queens(t, { n: "4", at: "3", marks });
  const seen = (marks) => [pictureOf(figureWith(marks)).fills.has("attacked"), pictureOf(figureWith(marks)).circle];
  assert.deepEqual(["attacked options", "attacked", "options", "none"].map(seen), [
    [true, 5],
    [true, 0],
    [false, 5],
    [false, 0],
  ]);
  assert.doesNotMatch(figureWith("none").says(), /ring/);
  assert.equal(figureWith("none").session.figure.attributesAt(0).marks, "none");
  const plain = pictureOf(sudoku(t, { puzzle: INKALA, marks: "none", labels: "none" }));
  assert.equal(plain.texts.join(""), INKALA.replaceAll(".", ""));
});

test("the candidates as text line up in their boxes", (t) => {
  const [view] = sudoku(t, { puzzle: "12....3...4....." }).session.player.views;
  const grid = ["1   2   | .  4", "4   4   | 3  124", "--------+-------", "23  13  | 4  123", "234 134 | 12 123"];
  assert.equal(spellCandidates(view), grid.join("\n"));
});
