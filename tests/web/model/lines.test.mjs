// Walking a search line by line. Step numbers are those of the 22 steps of 4-queens: 5 is its first dead end.
import assert from "node:assert/strict";
import { test } from "node:test";
import { queens, sudoku } from "./rig.mjs";

const BY_LINE = { n: "4", "by-line": "" };
const place = ({ player }) => [player.step, player.line];
const marks = ({ scene }) => scene.beats?.map(({ mark }) => mark).join(" ");
const queenCount = ({ scene }) => scene.lanes[0].board.view.board.filter(Boolean).length;

function walk({ session, says }, presses) {
  return Array.from({ length: presses }, () => {
    session.run("step");
    return says().replaceAll("\u00a0", " ");
  });
}

test("a step shows the lines that it ran: down into a call, and back up", (t) => {
  const { session } = queens(t, { n: "4", at: "3", panels: "code" });
  assert.equal(marks(session), "call start full loop");
  session.visit(12);
  assert.equal(marks(session), "loop safe loop safe loop failure answer backtrack");
});

test("by line, False comes back to the caller before its queen is lifted, and its loop moves on", (t) => {
  const rig = queens(t, { ...BY_LINE, at: "5" });
  assert.deepEqual(walk(rig, 1), ["False comes back to the line where solve(row=1) was waiting, still with col = 2."]);
  assert.deepEqual([...place(rig.session), queenCount(rig.session)], [5, 1, 2]);
  assert.deepEqual(walk(rig, 3), [
    "Backtrack: lift the queen from (1,2); row 1 has column 3 left to try.",
    "The loop moves on: col = 3.",
    "(1,3) is safe.",
  ]);
  assert.deepEqual([...place(rig.session), queenCount(rig.session)], [6, 2, 1]);
});

test("True passes up through every call, and the queens stay", (t) => {
  const rig = queens(t, { ...BY_LINE, at: "21" });
  const returns = walk(rig, 8).filter((sentence) => sentence.includes("returns True"));
  assert.deepEqual(
    returns.map((sentence) => sentence.split(" ")[0]),
    ["solve(row=3)", "solve(row=2)", "solve(row=1)", "solve(row=0)"],
  );
  assert.equal(queenCount(rig.session), 4);
  rig.session.run("step");
  assert.deepEqual([...place(rig.session), rig.session.player.isAtEnd], [22, 0, true]);
});

test("beside JavaScript, a sentence writes its values as JavaScript does", (t) => {
  const rig = queens(t, { ...BY_LINE, at: "5" });
  rig.session.run("step");
  rig.session.listingLanguage = "javascript";
  assert.match(rig.says(), /^false comes back/);
});

test("Back retraces every line of Step, and each line has a sentence", (t) => {
  const grid = { puzzle: "12....3...4.....", "by-line": "" };
  for (const { session, says } of [
    queens(t, BY_LINE),
    queens(t, { ...BY_LINE, given: "1,3", strategy: "fewest" }),
    sudoku(t, { size: "4", "by-line": "" }),
    sudoku(t, { ...grid, strategy: "plain" }),
  ]) {
    const seen = [];
    for (; !session.player.isAtEnd; session.run("step")) seen.push([...place(session), says()]);
    for (const expected of seen.reverse()) {
      session.run("back");
      assert.deepEqual([...place(session), says()], expected);
      assert.match(says(), /^(?!.*(null|undefined)).+\.$/);
    }
    assert.equal(session.commands.back.isEnabled(), false);
  }
});

test("Play goes by line too, unless it is too fast to read", (t) => {
  const { session, clock } = queens(t, { ...BY_LINE, speed: "1" });
  session.run("play");
  clock.pass(1500);
  assert.deepEqual(place(session), [0, 2]);
  session.choose({ speed: 100 });
  clock.pass(400);
  assert.deepEqual(place(session), [22, 0]);
});

test("the attributes of a line open that line again, and a line too far is the last", (t) => {
  const { session } = queens(t, { ...BY_LINE, at: "6", line: "2" });
  assert.deepEqual(session.figure.attributesAt(...place(session)), { ...BY_LINE, at: "6", line: "2" });
  session.author({ ...BY_LINE, at: "6", line: "1" }, "");
  assert.deepEqual(place(session), [6, 1]);
  session.author({ ...BY_LINE, at: "5", line: "99" }, "");
  assert.deepEqual(place(session), [5, 1]);
  assert.deepEqual(place(queens(t, { n: "4", at: "6", line: "2" }).session), [6, 0]);
});

test("any other move, an edit, and leaving the mode land on a whole step", (t) => {
  for (const [act, step] of [
    [(session) => session.visit(6), 6],
    [(session) => session.run("nextGuess"), 7],
    [(session) => session.enter(1, 1), 0],
    [(session) => session.choose({ "by-line": false }), 6],
  ]) {
    const { session } = queens(t, { ...BY_LINE, at: "6", line: "2" });
    act(session);
    assert.deepEqual(place(session), [step, 0]);
  }
  const { session } = queens(t, { n: "4", at: "7" });
  session.run("back");
  session.choose({ "by-line": true });
  assert.deepEqual(place(session), [6, 0]);
});

test("a fixed figure offers Restore once it has left its line, and a range ends on its last step", (t) => {
  const { session } = queens(t, { ...BY_LINE, at: "6", line: "1", to: "7", readonly: "" });
  assert.equal(session.commands.restore.isEnabled(), false);
  for (let press = 0; press < 5; press++) session.run("step");
  assert.deepEqual(place(session), [7, 0]);
  session.run("restore");
  assert.deepEqual(place(session), [6, 1]);
});
