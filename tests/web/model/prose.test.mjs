// Notes and links, in the model. Four queens by `skip`: dead end at step 5, backtrack at 6, solution at 21, end at 22.
import assert from "node:assert/strict";
import { test } from "node:test";
import { model, queens } from "./rig.mjs";

function article(t, attributes, ...notes) {
  const rig = queens(t, { n: "4", ...attributes });
  const { session } = rig;
  const prose = session.companion(model.Prose);
  prose.notes = notes.map(([text, cue]) => ({ text, attributes: cue }));
  const noteAt = (step) => {
    session.visit(step);
    return session.scene.note?.text;
  };
  return { ...rig, prose, noteAt, pointsAt: () => session.scene.lanes[0].board.highlight.join(" ") };
}

test("a note is the sentence of its steps, in exports too, and one on a single step wins", (t) => {
  const { session, says, noteAt, pointsAt } = article(
    t,
    { highlight: "0,0" },
    ["opening", {}],
    ["stuck", { at: "dead-end:1", highlight: "2,0 2,1" }],
    ["range", { at: "4", to: "backtrack:1" }],
    ["last", { at: "end" }],
  );
  const none = undefined;
  assert.deepEqual([0, 1, 3, 4, 5, 6, 7, 21, 22].map(noteAt), [
    "opening",
    none,
    none,
    "range",
    "stuck",
    "range",
    none,
    none,
    "last",
  ]);
  assert.deepEqual([says(), pointsAt()], ["last", "0,0"]);
  const { sentence, lanes } = session.sceneOf([session.player.searches[0].peek(5)]);
  assert.deepEqual([sentence(model.en), lanes[0].board.highlight.join(" ")], ["stuck", "2,0 2,1"]);
});

test("notes are silent about a search of the reader's, and about what Keep searching adds", (t) => {
  const { session, clock, noteAt } = article(t, {}, ["stuck", { at: "5" }], ["last", { at: "end" }]);
  session.enter(1, 1);
  assert.equal(noteAt(5), undefined);
  session.run("undo");
  assert.deepEqual([noteAt(5), noteAt(22)], ["stuck", "last"]);
  session.run("keepSearching");
  clock.pass(20_000);
  assert.deepEqual([session.player.isAtEnd, session.scene.note, noteAt(5)], [true, undefined, "stuck"]);
});

test("a note leaves an exercise its question, and the lines after its step their sentences", (t) => {
  const exercise = article(t, { mode: "predict" }, ["Your turn", {}]);
  assert.equal(exercise.session.scene.note.text, "Your turn");
  assert.equal(exercise.says(), model.wholeQueens.words(model.en).prompt);
  const { session, noteAt } = article(t, { "by-line": "" }, ["first", { at: "guess:1" }]);
  assert.equal(noteAt(2), "first");
  session.run("step");
  assert.deepEqual([session.scene.step, session.scene.note], [2, undefined]);
});

test("in an exercise a note on a dead end comes with the hint, and a link keeps the score", (t) => {
  const { session, prose, pointsAt } = article(t, { mode: "predict" }, [
    "stuck",
    { at: "dead-end:1", highlight: "1,2" },
  ]);
  session.enter(0, 1);
  session.enter(6, 1);
  assert.deepEqual([session.scene.step, session.scene.note], [4, undefined]);
  session.run("hint");
  assert.deepEqual([session.scene.note.text, pointsAt()], ["stuck", "1,2"]);
  session.run("backtrack");
  assert.equal(session.scene.note, undefined);
  prose.activate({ at: "guess:1", to: "guess:3" });
  assert.deepEqual([session.scene.step, session.player.isPlaying, session.activity.result().score], [2, false, 2]);
});

test("a link plays its range at any speed, stops on its last step, and then leaves the reader free", (t) => {
  for (const speed of ["2", "max"]) {
    const { session, clock, prose, pointsAt } = article(t, { speed });
    const link = { at: "guess:2", to: "backtrack:1", highlight: "r2c3" };
    prose.activate(link);
    assert.deepEqual([session.scene.step, session.player.isPlaying], [4, true]);
    clock.pass(400);
    if (speed === "2") assert.equal(session.scene.step, 4, "the first step stays as long as any other");
    clock.pass(5000);
    assert.deepEqual(
      [session.scene.step, session.player.isPlaying, prose.isCurrent(link), pointsAt()],
      [6, false, true, "1,2"],
    );
    session.run("step");
    assert.deepEqual([session.scene.step, prose.isCurrent(link), pointsAt()], [7, false, ""]);
    prose.activate(link, false);
    assert.deepEqual([session.scene.step, session.player.isPlaying], [6, false]);
  }
});

test("a link brings back the author's search, keeps the reader's speed, and leaves their edit one undo away", (t) => {
  const { session, prose, heard } = article(t, { to: "3" });
  session.choose({ strategy: "plain", speed: 8 });
  session.enter(1, 1);
  heard.length = 0;
  prose.activate({ at: "solution:1" });
  const { figure, scene } = session;
  assert.deepEqual(
    [figure.isAuthored, figure.settings.speed, scene.step, heard.includes("edited")],
    [true, 8, 21, true],
  );
  session.run("undo");
  assert.equal(session.figure.position.cells[1], 1);
});

test("a link with only a highlight moves nothing, and points until the reader moves", (t) => {
  const { session, prose, pointsAt } = article(t, { at: "5" });
  const [place, step] = [{ highlight: "b4" }, { at: "dead-end:1" }];
  prose.activate(place);
  assert.deepEqual(
    [session.scene.step, pointsAt(), prose.isCurrent(place), prose.isCurrent(step)],
    [5, "0,1", true, true],
  );
  session.run("step");
  assert.deepEqual([pointsAt(), prose.isCurrent(place), prose.isCurrent(step)], ["", false, false]);
});

test("a link's long way goes in slices", (t) => {
  const { session, clock, prose } = article(t, { n: "12", "max-solutions": "all" });
  const link = { at: "solution:9000" };
  prose.activate(link);
  assert.ok(session.player.isBusy);
  clock.settle();
  assert.deepEqual([session.player.views[0].stats.solutions, prose.isCurrent(link)], [9000, true]);
});

test("a wrong step or square is an error before any click, and such a link moves nothing", (t) => {
  const { session, prose } = article(t, { at: "3" });
  for (const [link, message] of [
    [{ at: "dead-end:3" }, /has 2 dead-end steps/],
    [{ at: "1", to: "23" }, /^to="23" is never reached: this search has 22 steps/],
    [{ at: "9", to: "guess:1" }, /to comes before at/],
    [{ at: "first" }, /^at must be/],
    [{ at: "1", highlight: "4,4" }, /off the 4×4 board/],
  ]) {
    assert.match(prose.errorOf(link).message, message);
    prose.activate(link);
    assert.equal(session.scene.step, 3);
  }
});
