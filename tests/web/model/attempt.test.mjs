// An attempt as `answers`. The right moves are the 22 steps of 4-queens in docs/strategies.md.
import assert from "node:assert/strict";
import { test } from "node:test";
import { queens, sudoku } from "./rig.mjs";

const FOUR = { n: "4", mode: "predict" };
const PERFECT = "G0G6BG7G9BBBG1G7G8Ge";
const result = ({ session }) => session.activity.result();
const snapshot = ({ session }) => session.figure.attributesAt(session.destination);

test("mistakes and hints go into the answers, which replay to the same score, step and sentence", (t) => {
  const first = queens(t, FOUR);
  const { session } = first;
  const click = (cell) => () => session.enter(cell, 1);
  const run = (name) => () => session.run(name);
  for (const move of [
    click(0),
    click(5),
    click(5),
    run("hint"),
    run("hint"),
    click(6),
    run("backtrack"),
    run("skip"),
  ]) {
    move();
    const again = queens(t, snapshot(first));
    assert.deepEqual(
      [result(again), again.session.scene.step, again.says()],
      [result(first), session.scene.step, first.says()],
    );
    assert.equal(again.heard.includes("answered"), false);
  }
  assert.deepEqual(result(first), { score: 2, decisions: 4, hints: 1, finished: false, answers: "G0G5HG6BS" });
  assert.equal(first.heard.filter((word) => word === "answered").length, 8);
});

test("a finished attempt stays finished while the learner looks back", (t) => {
  const figure = queens(t, { ...FOUR, answers: PERFECT });
  assert.equal(figure.session.scene.step, 22);
  figure.session.visit(2);
  assert.deepEqual(result(figure), { score: 12, decisions: 12, hints: 0, finished: true, answers: PERFECT });
});

test("an attempt that starts within a search says where", (t) => {
  const figure = queens(t, { ...FOUR, at: "4", to: "7" });
  figure.session.run("backtrack");
  figure.session.enter(7, 1);
  assert.deepEqual(result(figure), { score: 2, decisions: 2, hints: 0, finished: true, answers: "J4BG7" });
  assert.equal(result(queens(t, { ...FOUR, answers: "J4BG7" })).score, 2);
});

test("a Sudoku's answers hold their digits", (t) => {
  const figure = sudoku(t, { size: "4", mode: "predict", strategy: "plain" });
  for (const [cell, digit] of [
    [0, 1],
    [1, 4],
    [1, 2],
  ])
    figure.session.enter(cell, digit);
  assert.deepEqual(result(figure), { score: 1, decisions: 2, hints: 0, finished: false, answers: "G0G1dGh" });
  assert.deepEqual(result(sudoku(t, snapshot(figure))), result(figure));
});

test("answers that do not fit are an error, and those before them stand", (t) => {
  for (const [answers, decisions] of [
    ["G0 please", 0],
    ["G0Gg", 1],
    ["G0Gzzzzzzzzzz", 1],
    ["G0Jz", 1],
    [`${PERFECT}S`, 12],
  ]) {
    const figure = queens(t, { ...FOUR, answers });
    assert.deepEqual([result(figure).decisions, figure.heard.includes("invalid")], [decisions, true], answers);
  }
});

test("Reset and another search start afresh; an attempt outlives its run, and attributes that do not change", (t) => {
  const figure = queens(t, { ...FOUR, answers: "G0" });
  const { session } = figure;
  session.run("skip");
  session.close();
  session.reopen();
  session.author({ ...FOUR, answers: "G0", speed: "8" }, "");
  assert.equal(result(figure).answers, "G0S");
  session.restore("script");
  assert.equal(result(figure).answers, "G0");
  session.choose({ strategy: "plain" });
  assert.deepEqual([result(figure).answers, snapshot(figure).answers], ["", undefined]);
  session.run("skip");
  session.run("reset");
  assert.deepEqual([result(figure).decisions, snapshot(figure).answers], [0, undefined]);
  session.run("skip");
  session.author({ n: "5", mode: "predict" }, "");
  assert.equal(result(figure).answers, "");
});
