// Predicting and racing. The right answers are the 22 steps of 4-queens in docs/strategies.md.
import assert from "node:assert/strict";
import { test } from "node:test";
import { model, queens } from "./rig.mjs";

function exercise(t, attributes = {}) {
  const figure = queens(t, { n: "4", mode: "predict", ...attributes });
  const { session } = figure;
  return {
    ...figure,
    click: (row, col, isRepeat) => session.enter(row * 4 + col, 1, isRepeat),
    run: (...names) => names.map((name) => session.run(name)),
    score: () => `${session.activity.result().score} of ${session.activity.result().decisions}`,
    rings: () => session.scene.lanes[0].board.view.stack.flatMap(({ row, left }) => left.map((col) => `${row},${col}`)),
  };
}

test("after a backtrack, a hint says what is left to try", (t) => {
  const { run, says, rings } = exercise(t);
  run("skip", "skip", "skip", "hint");
  assert.deepEqual([says(), rings()], ["The search is on row 1, and can still try (1,3).", ["1,3"]]);
  run("skip", "skip", "skip", "hint");
  assert.equal(says(), "The search is on row 2, and has nothing left to try there.");
});

test("a hint stays when the exercise's last step is lifted", (t) => {
  const { run, says } = exercise(t, { to: "9" });
  run("hint");
  const hint = says();
  run("leaveRange");
  assert.equal(says(), hint);
});

test("a hint for `plain` offers no attacked square", (t) => {
  const { run, says, rings } = exercise(t, { strategy: "plain" });
  run("skip", "hint");
  assert.deepEqual([says(), rings()], ["The search is on row 1, and can still try (1,2) and (1,3).", ["1,2", "1,3"]]);
});

test("a decision counts once, as it went the first time, however often it is met", (t) => {
  const { session, click, run, score } = exercise(t);
  click(0, 0);
  run("skip");
  session.visit(0);
  run("hint");
  click(0, 0);
  click(1, 2);
  assert.equal(score(), "1 of 2");
  while (session.commands.skip.isEnabled()) run("skip");
  assert.equal(score(), "1 of 12");
});

test("another solution limit keeps an exercise's score, and a race's clock", (t) => {
  const { session, click, run, score } = exercise(t);
  click(0, 0);
  run("skip");
  session.choose({ "max-solutions": 2 });
  assert.equal(score(), "1 of 2");
  const race = queens(t, { n: "8", versus: "plain", at: "600" }).session;
  race.choose({ "max-solutions": 2 });
  assert.equal(race.scene.step, 600);
});

test("the board of an exercise takes the edit that mends a clash", (t) => {
  const { session, click } = exercise(t, { given: "0,1 1,1" });
  session.enter(5, 0);
  click(1, 3);
  assert.deepEqual([session.figure.attributesAt(0).given, session.scene.step], ["0,1", 2]);
});

test("the learner cannot go ahead of their answers", (t) => {
  const { session, click } = exercise(t);
  click(0, 0);
  session.visit(20);
  assert.equal(session.scene.step, 2);
});

test("the second click of a double click costs nothing", (t) => {
  const { session, click, score } = exercise(t);
  for (const [row, col] of [
    [0, 0],
    [1, 2],
  ])
    for (const isRepeat of [false, true]) click(row, col, isRepeat);
  for (const isRepeat of [false, true]) session.run("backtrack", isRepeat);
  click(1, 3);
  assert.equal(score(), "4 of 4");
  for (const isRepeat of [false, true]) session.run("skip", isRepeat);
  assert.equal(score(), "4 of 5");
});

test("Undo does not edit the board of an exercise", (t) => {
  const { session } = queens(t, { n: "6" });
  session.enter(1, 1);
  session.choose({ mode: "predict" });
  session.run("skip");
  const { activity } = session;
  session.run("undo");
  assert.deepEqual([session.activity === activity, session.figure.isEdited], [true, true]);
});

test("the way to an exercise's far first step can be stopped, and the exercise begins there", (t) => {
  const { session, clock, run } = exercise(t, { n: "30", at: "1e12" });
  clock.pass(32);
  assert.deepEqual([session.commands.pause.isEnabled(), session.commands.skip.isEnabled()], [true, false]);
  run("pause");
  assert.deepEqual([session.player.isBusy, session.commands.skip.isEnabled()], [false, true]);
});

test("only a hint lets the board give the next move away, at this step or any other", (t) => {
  const { session, run } = exercise(t);
  const keepsSecrets = (scene) => scene.lanes[0].board.keepsSecrets;
  run("skip");
  assert.equal(keepsSecrets(session.scene), true);
  run("hint");
  assert.equal(keepsSecrets(session.scene), false);
  assert.equal(keepsSecrets(session.sceneOf([session.player.searches[0].peek(1)])), true);
});

test("a compact race leaves out the growth plot", (t) => {
  const plots = (layout) => queens(t, { versus: "fewest", layout }).session.panels.includes("growth");
  assert.deepEqual(["fill", "compact"].map(plots), [true, false]);
});

test("a race that the reader starts from a loop runs to its end", (t) => {
  const { session } = queens(t, { n: "8", at: "3", to: "7", loop: "" });
  session.choose({ versus: "fewest" });
  session.run("end");
  assert.deepEqual(
    session.scene.lanes.map(({ view }) => view.step),
    [333, 219],
  );
});

test("in a fast race, the board of the search that has finished stands still", (t) => {
  const attributes = { n: "12", strategy: "plain", versus: "fewest", speed: "1000", layout: "compact" };
  const { session, clock } = queens(t, attributes);
  session.player.play();
  clock.pass(1000);
  assert.deepEqual(
    session.scene.lanes.map(({ view, board }) => [view.finished, board.style]),
    [
      [false, "calm"],
      [true, "full"],
    ],
  );
});

test("once the first strategy has finished, the scene and the link name the clock's step", (t) => {
  // The growth plot would take seconds of the time that passes here.
  t.mock.method(model.Growth.prototype, "follow", () => {});
  const { session, clock, says } = queens(t, { n: "8", strategy: "fewest", versus: "skip", at: "300" });
  assert.deepEqual([session.scene.step, session.destination], [300, 300]);
  assert.match(says(), /Fewest first finished .* in 219 steps; at step 300, Skip attacked goes on/);
  session.run("play");
  clock.pass(20_000);
  assert.match(says(), /Fewest first needed 75 guesses and Skip attacked 113/);
});
