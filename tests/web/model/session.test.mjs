// Watching, on a clock turned by hand. Step numbers are those of 4-queens and 8-queens in docs/strategies.md.
import assert from "node:assert/strict";
import { test } from "node:test";
import { model, queens, sudoku } from "./rig.mjs";

const { Answering, Resizing, Shelf, en, explain } = model;
const givens = ({ figure }) => figure.attributesAt(0).given;

test("playing takes its steps by the clock, waits off screen, and stops at the end", (t) => {
  const { session, clock } = queens(t, { n: "4", speed: "4" });
  session.run("play");
  clock.pass(1100);
  assert.equal(session.scene.step, 5);
  session.setNearness("near");
  clock.pass(5000);
  assert.equal(session.scene.step, 5);
  session.setNearness("visible");
  clock.pass(10_000);
  assert.deepEqual([session.scene.step, session.player.isPlaying, clock.pending], [22, false, 0]);
});

test("a loop rests on its last step, and begins again at its first", (t) => {
  const { session, clock } = queens(t, { n: "4", at: "3", to: "7", loop: "", autoplay: "", speed: "100" });
  clock.pass(1000);
  assert.equal(session.scene.step, 7);
  clock.pass(500);
  const { step, lanes } = session.scene;
  assert.deepEqual([step, lanes[0].board.style, session.player.isRushing], [3, "full", false], "a rest is no blur");
  clock.pass(450);
  assert.ok(session.scene.step > 3);
});

test("a slow loop shows its ends for as long as any other step", (t) => {
  const { session, clock } = queens(t, { n: "4", at: "3", to: "5", loop: "", autoplay: "", speed: "0.5" });
  clock.pass(3000);
  const seen = [0, 1, 2, 3].map(() => {
    const { step } = session.scene;
    clock.pass(2000);
    return step;
  });
  assert.deepEqual(seen, [5, 3, 4, 5]);
});

test("reading a session starts no work and tells nobody, in any activity", (t) => {
  for (const attributes of [{}, { mode: "predict" }, { versus: "fewest" }, { given: "0,0 1,1" }]) {
    for (const nearness of ["far", "visible"]) {
      const { session, clock, heard } = queens(t, { n: "20", at: "50000", panels: "all", ...attributes }, nearness);
      const state = () => [
        clock.pending,
        heard.length,
        session.player,
        session.player.step,
        session.player.extent.steps,
      ];
      const before = state();
      for (const object of [session, session.player, session.figure, session.companion(Answering)]) {
        const members = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(object)));
        for (const [name, { get }] of members) if (get) void object[name];
      }
      session.scene.sentence(en);
      for (const command of Object.values(session.commands)) command.isEnabled();
      assert.deepEqual(state(), before);
    }
  }
});

test("a figure far from the screen puts off its first step, its look ahead and its answers", (t) => {
  const { session, clock } = queens(t, { n: "20", at: "50000", panels: "all", versus: "fewest" }, "far");
  const state = () => [
    session.player.step,
    session.player.extent.steps > 0,
    session.companion(Answering).state !== "waiting",
  ];
  assert.deepEqual([session.destination, clock.pending, ...state()], [50_000, 0, 0, false, false]);
  session.choose({ versus: "plain" });
  session.restore("script");
  session.setNearness("near");
  while (session.player.isBusy) clock.pass(1);
  assert.deepEqual(state(), [50_000, true, true]);
});

test("the player is replaced exactly when the search is another", (t) => {
  const { session } = queens(t, { n: "6" });
  const isReplacedBy = (change) => {
    const { player } = session;
    session.choose(change);
    assert.equal(player.isDisposed, session.player !== player);
    return player.isDisposed;
  };
  assert.deepEqual([{ speed: 8 }, { show: "heat-map" }, { strategy: "skip" }].map(isReplacedBy), [false, false, false]);
  assert.deepEqual([{ strategy: "plain" }, { versus: "skip" }, { mode: "predict" }].map(isReplacedBy), [
    true,
    true,
    true,
  ]);
});

test("Undo and Redo return to the step, even beyond the limit that Keep searching had raised", (t) => {
  const { session } = queens(t, { n: "8" });
  session.run("end");
  session.run("keepSearching");
  session.visit(340);
  session.enter(1, 1);
  session.visit(7);
  session.run("undo");
  assert.deepEqual([session.scene.step, givens(session)], [340, undefined]);
  session.run("redo");
  assert.deepEqual([session.scene.step, givens(session)], [7, "0,1"]);
  session.choose({ strategy: "plain" });
  session.run("undo");
  assert.equal(session.scene.step, 0, "a step of another strategy means nothing");
});

test("another solution limit keeps the step, and the solution that the search had stopped on", (t) => {
  const { session } = queens(t, { n: "8", at: "100" });
  session.choose({ "max-solutions": 2 });
  assert.equal(session.scene.step, 100);
  session.run("end");
  session.choose({ "max-solutions": Infinity });
  const { event, stats } = session.scene.lanes[0].view;
  assert.deepEqual([event.type, stats.solutions], ["solution", 2]);
});

test("the reader's Restore brings back the position and leaves the strategy; a script's brings back all", (t) => {
  const { session } = queens(t, { n: "6", given: "0,1", at: "4" });
  session.choose({ strategy: "fewest" });
  session.run("clear");
  session.run("restore");
  assert.deepEqual(session.figure.attributesAt(session.destination), { n: "6", given: "0,1", strategy: "fewest" });
  session.restore("script");
  assert.deepEqual(session.figure.attributesAt(session.destination), { n: "6", given: "0,1", at: "4" });
});

test("Restore brings back the range that Keep searching had lifted, and Undo sets a loop going again", (t) => {
  const { session, clock } = queens(t, { n: "4", at: "3", to: "21", autoplay: "", speed: "max" });
  clock.pass(100);
  session.run("keepSearching");
  for (const back of ["restore", "undo"]) {
    session.enter(1, 1);
    session.run(back);
    clock.pass(100);
    assert.deepEqual([session.figure.range.to, session.scene.step], [21, 21], back);
    session.visit(5);
  }
});

test("a caller who cannot wait finds a far figure on its step", (t) => {
  const { session } = queens(t, { n: "24", at: "1000000" }, "far");
  session.attend(true);
  assert.deepEqual([session.player.step, session.player.isBusy], [1_000_000, false]);
});

test("a range can be left, and the step stays", (t) => {
  const { session } = queens(t, { n: "4", at: "3", to: "7", loop: "" });
  session.run("leaveRange");
  assert.equal(session.scene.step, 3);
  session.run("end");
  assert.deepEqual([session.scene.step, session.commands.leaveRange.isEnabled()], [22, false]);
});

test("givens that a smaller board has no room for are announced, and return with the size", (t) => {
  const { session } = queens(t, { n: "8", given: "0,1 7,3" });
  const resize = (size) => session.guard(() => session.companion(Resizing).resize(size));
  resize("7");
  assert.deepEqual([givens(session), session.notice(en).slice(0, 20)], ["0,1", "1 given does not fit"]);
  resize("99");
  assert.equal(explain(session.refusal, en), 'Size must be a whole number from 1 to 64; got "99"');
  resize("9");
  assert.deepEqual([givens(session), session.notice, session.refusal], ["0,1 7,3", null, null]);
});

test("an error in the reader's input goes with their next move, and any error but a clash can be closed", async (t) => {
  const { session } = queens(t, { n: "4", speed: "slow" });
  await session.companion(Shelf).load("not a square");
  assert.ok(session.refusal);
  session.run("step");
  assert.deepEqual([session.refusal, session.figure.errors.length], [null, 1]);
  for (const cell of [0, 1]) session.enter(cell, 1);
  session.dismiss();
  assert.deepEqual([session.figure.errors.length, session.clashes.length], [0, 1]);
});

test("every pair of givens that clash is named", (t) => {
  const { session } = queens(t, { n: "8", given: "0,0 0,5 3,3 6,1 7,2" });
  const pairs = session.clashes.map(({ message }) => message.match(/\(.*\)/)[0]);
  assert.deepEqual(pairs, ["(0,0) and (0,5)", "(0,0) and (3,3)", "(6,1) and (7,2)"]);
});

test("a full board is not greeted as one to fill", (t) => {
  for (const figure of [queens(t, { n: "4", given: "0,1 1,3 2,0 3,2" }), sudoku(t, { puzzle: "1234341221434321" })]) {
    assert.match(figure.says(), /nothing is left to search for/);
    assert.equal(figure.session.scene.invitation, undefined);
  }
});

test("the picker follows an undo to another of the file's puzzles, and names none after an edit", async (t) => {
  const { session } = sudoku(t, { size: "4" });
  const shelf = session.companion(Shelf);
  await shelf.load(`1${".".repeat(80)}\n2${".".repeat(80)}`);
  shelf.pick(1);
  session.enter(5, 7);
  assert.equal(shelf.isOnBoard, false);
  session.run("undo");
  session.run("undo");
  assert.deepEqual([shelf.index, shelf.isOnBoard], [0, true]);
  session.run("undo");
  assert.deepEqual([shelf.collection.count, shelf.isOnBoard], [2, false]);
});

test("an answer outlasts a change of mode", (t) => {
  const { session, clock } = queens(t, { n: "8", panels: "all" });
  clock.settle();
  const { inquiry } = session.companion(Answering);
  assert.match(inquiry.verdict(en, true).sentence, /exactly 92/);
  for (const mode of ["predict", "watch"]) session.choose({ mode });
  assert.equal(session.companion(Answering).inquiry, inquiry);
});
