// The answers: the clues to blame, and what `show` puts on the board. Expected values come from the naive solvers here.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSources } from "../api/sources.mjs";
import { EASY, EASY_SOLVED } from "../puzzles.mjs";
import { model, queens, sudoku } from "./rig.mjs";

const { Answering, en, explain } = model;
const { annotated } = await importSources("workbench/annotated");

const answering = ({ session }) => session.companion(Answering);
const verdict = (figure) => answering(figure).inquiry.verdict(en, answering(figure).isMarked);
const board = ({ session }) => session.scene.lanes[0].board;
const toggle = (figure, name) => answering(figure).showing.toggle(name);
const settled = (figure) => {
  figure.clock.settle();
  return figure;
};
const described = ({ annotation, view }) => view.board.map((_, cell) => annotation?.describe?.(cell, en) ?? null);
const marked = (figure) => described(board(figure)).flatMap((words, cell) => (words ? [cell] : []));

function isSolvable(cells) {
  const unitsOf = (cell) => [Math.floor(cell / 9), cell % 9, Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3)];
  const fits = (cell, digit) =>
    !cells.some((other, at) => other === digit && unitsOf(at).some((unit, kind) => unit === unitsOf(cell)[kind]));
  const open = cells.flatMap((digit, cell) =>
    digit ? [] : [{ cell, digits: [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((each) => fits(cell, each)) }],
  );
  const [best] = open.sort((a, b) => a.digits.length - b.digits.length);
  return !best || best.digits.some((digit) => isSolvable(cells.with(best.cell, digit)));
}

/** Each as the cells of its queens. */
function solutionsOf(n, columns = []) {
  const row = columns.length;
  if (row === n) return [columns.map((col, at) => at * n + col)];
  const isFree = (col) => columns.every((other, at) => other !== col && Math.abs(other - col) !== row - at);
  return [...Array(n).keys()].filter(isFree).flatMap((col) => solutionsOf(n, [...columns, col]));
}

test("the clues to blame are those whose removal makes the puzzle solvable, typed or loaded", (t) => {
  // The solution has 4 and 6 here; 1 and 2 clash with no clue.
  for (const puzzle of [`531${EASY.slice(3)}`, `53.2${EASY.slice(4)}`, `5316${EASY.slice(4)}`]) {
    const cells = [...puzzle].map((symbol) => Number(symbol) || 0);
    const expected = [...cells.keys()].filter((cell) => cells[cell] && isSolvable(cells.with(cell, 0)));
    const typed = sudoku(t, { puzzle: EASY, panels: "all" });
    for (const cell of [3, 2]) typed.session.enter(cell, cells[cell]);
    for (const figure of [settled(sudoku(t, { puzzle, panels: "all" })), settled(typed)]) {
      assert.deepEqual(marked(figure), expected);
      const { sentence, note = "" } = verdict(figure);
      const named = [...`${sentence} ${note}`.matchAll(/r(\d)c(\d)/g)].map(([, row, col]) => (row - 1) * 9 + (col - 1));
      assert.deepEqual(named, expected);
    }
  }
});

test("where no one clue is to blame, the verdict says so, but not before it knows", (t) => {
  // Two rows that each lack only a 9, which their columns already have.
  const rows = ["12345678.", "", "", "........9", "", "", ".56784123", "", "9........"];
  const puzzle = rows.map((row) => row.padEnd(9, ".")).join("");
  const figure = sudoku(t, { puzzle, panels: "all" }, "far");
  assert.doesNotMatch(verdict(figure).sentence, /single/);
  figure.session.setNearness("visible");
  assert.equal(verdict(settled(figure)).sentence, "No solution. No single clue is to blame.");
});

test("given queens with no completion are blamed in the same way", (t) => {
  const all = solutionsOf(8);
  for (const given of [
    [0, 10],
    [0, 12, 23, 25],
    [0, 10, 20, 25, 35],
  ]) {
    const others = (queen) => given.filter((other) => other !== queen);
    const expected = given.filter((queen) => all.some((cells) => others(queen).every((cell) => cells.includes(cell))));
    const attributes = { n: "8", given: given.map((cell) => `${cell >> 3},${cell % 8}`).join(" "), panels: "all" };
    const figure = settled(queens(t, attributes));
    assert.deepEqual(marked(figure), expected);
    assert.match(verdict(figure).note, expected.length ? /would allow one\.$/ : /No single queen/);
  }
});

test("a verdict speaks of marked cells only while they are marked", (t) => {
  const figure = settled(sudoku(t, { size: "9", puzzle: `${".".repeat(27)}${EASY_SOLVED.slice(27)}`, panels: "all" }));
  const count = marked(figure).length;
  assert.equal(/marked/.test(verdict(figure).sentence), count > 4);
  figure.session.visit(1);
  assert.doesNotMatch(verdict(figure).sentence, /marked/);
});

test("the heat map keeps the step, and is true of each lane's board at any step", (t) => {
  const all = solutionsOf(7);
  const { session } = queens(t, { n: "7", at: "9", versus: "fewest", "max-solutions": "all", panels: "all" });
  toggle({ session }, "heat-map");
  assert.equal(session.scene.step, 9);
  assert.equal(session.figure.attributesAt(9).show, "heat-map");
  for (let step = 0; step < 40; step++) {
    for (const { view, board } of session.sceneOf(session.player.searches.map((search) => search.peek(step))).lanes) {
      const left = all.filter((cells) => view.board.every((queen, cell) => !queen || cells.includes(cell)));
      const uses = (cell) => left.filter((cells) => cells.includes(cell)).length;
      assert.deepEqual(
        described(board).map((words) => words && Number(/\d+/.exec(words))),
        view.detail.free.map((isFree, cell) => (isFree ? uses(cell) : null)),
      );
    }
  }
  session.choose({ speed: Infinity });
  session.player.play();
  assert.equal(board({ session }).annotation, null);
});

test("a solution takes the board at step 0, and gives the step back: also after a link, and in a race", (t) => {
  for (const attributes of [{}, { versus: "plain" }]) {
    const figure = settled(sudoku(t, { puzzle: EASY, at: "5", panels: "all", ...attributes }));
    toggle(figure, "solution");
    const link = figure.session.figure.attributesAt(figure.session.destination);
    for (const each of [figure, settled(sudoku(t, link))]) {
      assert.deepEqual([each.session.scene.step, board(each).view.board.join("")], [0, EASY_SOLVED]);
      assert.match(each.says(), /^This is the only solution/);
      if (each === figure) toggle(each, "solution");
      else each.session.author({ ...link, show: "" }, "");
      assert.deepEqual([each.session.scene.step, board(each).annotation], [5, null]);
    }
  }
});

test("a move, an edit, an undo or an exercise switches a solution off", (t) => {
  const turns = [
    [(session) => session.visit(2), 2],
    [(session) => session.player.play(), 0],
    [(session) => session.enter(3, 6), 0],
    [(session) => session.run("undo"), 0],
    [(session) => ["predict", "watch"].map((mode) => session.choose({ mode })), 0],
    [(session) => [session.enter(3, 6), session.run("undo")], 5],
  ];
  for (const [turn, step] of turns) {
    const figure = sudoku(t, { puzzle: EASY, panels: "all" });
    const { session } = figure;
    session.enter(2, 4);
    session.visit(5);
    toggle(settled(figure), "solution");
    turn(session);
    const { show, at = "0" } = session.figure.attributesAt(session.destination);
    assert.deepEqual([show, Number(at), session.scene.step], [undefined, step, step], String(turn));
  }
});

test("no answer is drawn or offered in an exercise, even with the panel named", (t) => {
  for (const figure of [
    sudoku(t, { puzzle: EASY, mode: "predict", show: "solution", panels: "answers" }),
    queens(t, { n: "6", mode: "predict", show: "heat-map", panels: "answers" }),
  ]) {
    const { session } = settled(figure);
    const first = session.sceneOf([session.player.searches[0].peek(0)]).lanes[0].board;
    assert.deepEqual([board(figure).annotation, first.annotation, answering(figure).showing.offered], [null, null, []]);
  }
});

test("another companion's sentence leaves the heat map on the board, and a solution's sentence alone", (t) => {
  const greet = ({ session }) => annotated(session.scene, () => ({ sentence: () => "Hello." }));
  const heated = greet(queens(t, { n: "8", show: "heat-map" }));
  assert.deepEqual([heated.sentence(en), described(heated.lanes[0].board)[0]], ["Hello.", "in 4 completions"]);
  assert.match(greet(settled(sudoku(t, { puzzle: EASY, show: "solution" }))).sentence(en), /only solution/);
});

test("a largest placement has its own sentence, on any board", (t) => {
  assert.match(settled(queens(t, { n: "3", show: "most" })).says(), /a largest placement: 2 queens/);
  assert.match(settled(queens(t, { n: "8", show: "most" })).says(), /a largest placement: 8 queens/);
});

test("a `show` that the puzzle or the size cannot have is an error, until its cause is gone", (t) => {
  for (const [open, attributes, message, cure] of [
    [queens, { show: "solution" }, /most or heat-map for this puzzle; got "solution"/, { show: "most" }],
    [sudoku, { puzzle: EASY, show: "heat-map" }, /solution for this puzzle/, { show: "" }],
    [sudoku, { puzzle: `531${EASY.slice(3)}`, show: "solution" }, /no solution to show/, { puzzle: EASY }],
    [queens, { n: "13", show: "heat-map" }, /up to n = 12/, { n: "12" }],
  ]) {
    const { session, heard } = settled(open(t, attributes));
    assert.match(explain(session.refusal, en), message);
    assert.equal(heard.filter((news) => news === "invalid").length, 1);
    session.author({ ...attributes, ...cure }, "");
    assert.equal(session.refusal, null);
  }
});
