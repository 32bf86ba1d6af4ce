// Named steps and `highlight`, in the model.
import assert from "node:assert/strict";
import { test } from "node:test";
import { model, queens, sudoku } from "./rig.mjs";

const messages = (session) => session.figure.errors.map(({ message }) => message);

/** The steps of each type of event, found by taking every step. */
function stepsByType(session) {
  const { position, strategy, "max-solutions": limit } = session.figure.spec;
  const search = session.puzzle.engine.open(position, strategy, limit);
  const steps = {};
  for (const [index, { type }] of [...search].entries()) {
    steps[type] ??= [];
    steps[type].push(index + 1);
  }
  search.free();
  return steps;
}

test("a name is the step at which that event happens for that time", (t) => {
  const searches = [
    [queens, { n: "6", strategy: "plain", "max-solutions": "all" }],
    [queens, { n: "8", "max-solutions": "all" }],
    [sudoku, { size: "4", "max-solutions": "5" }],
  ];
  for (const [open, attributes] of searches) {
    const { session, clock } = open(t, attributes);
    const { choose: _, finished, ...steps } = stepsByType(session);
    const cases = Object.entries(steps).flatMap(([type, all]) =>
      [1, Math.ceil(all.length / 2), all.length].map((count) => [`${type}:${count}`, all[count - 1]]),
    );
    for (const [at, step] of [...cases, ["end", finished[0]]]) {
      session.author({ ...attributes, at }, "");
      clock.settle();
      assert.deepEqual([session.scene.step, session.figure.range.from, messages(session)], [step, step, []], at);
    }
  }
});

test("eliminations have names too", () => {
  const { engine, format } = model.wholeQueens;
  const search = engine.open(format.read({ n: "8" }), "arc", 1);
  const steps = [...search].flatMap(({ type }, index) => (type === "eliminate" ? [index + 1] : []));
  assert.ok(steps.length > 1);
  assert.equal(new model.Landmarks([search]).find("eliminate:2"), steps[1]);
  search.free();
});

test("a name follows the author's search, and bounds a range", (t) => {
  const attributes = { n: "4", at: " Dead-End : 1 ", to: "backtrack:2", readonly: "" };
  const { session, clock } = queens(t, attributes);
  for (const strategy of ["skip", "plain"]) {
    session.author({ ...attributes, strategy }, "");
    const steps = stepsByType(session);
    assert.deepEqual(session.figure.range, { from: steps["dead-end"][0], to: steps.backtrack[1], loop: false });
    assert.equal(session.scene.step, steps["dead-end"][0]);
    session.player.play();
    clock.pass(20_000);
    assert.equal(session.scene.step, steps.backtrack[1]);
  }
});

test("a long way to a name waits until the figure is near, goes in slices, and outlives a removal", (t) => {
  const { session, clock } = queens(t, { n: "12", "max-solutions": "all", at: "solution:9000" }, "far");
  assert.deepEqual([session.scene.step, clock.pending], [0, 0]);
  session.setNearness("visible");
  assert.ok(session.player.isBusy);
  session.close();
  session.reopen();
  session.setNearness("visible");
  clock.settle();
  const [{ event, stats, step }] = session.player.views;
  assert.deepEqual([event.type, stats.solutions, session.figure.range.from], ["solution", 9000, step]);
});

test("a far last step holds back a jump to the end", (t) => {
  const { session, clock } = queens(t, { n: "12", "max-solutions": "all", to: "solution:9000" });
  session.run("end");
  clock.settle();
  const [{ event, stats }] = session.player.views;
  assert.deepEqual([event.type, stats.solutions, session.player.isAtEnd], ["solution", 9000, true]);
});

test("a name that is never reached says how many there are, until the search has it", (t) => {
  const { session, heard } = queens(t, { n: "4", at: "solution:2" });
  assert.deepEqual(messages(session), [
    'at="solution:2" is never reached: this search has 1 solution step, and stops at max-solutions',
  ]);
  assert.deepEqual([session.scene.step, heard.filter((what) => what === "invalid").length], [0, 1]);
  session.author({ n: "4", at: "solution:2", "max-solutions": "all" }, "");
  assert.deepEqual([messages(session), session.player.views[0].stats.solutions], [[], 2]);
  session.author({ n: "4", to: "solution:3", "max-solutions": "all" }, "");
  assert.deepEqual(messages(session), ['to="solution:3" is never reached: this search has 2 solution steps']);
  for (const at of ["guess:0", "guess", "gess:1", "guess:1.5", "constructor:1", "-1"]) {
    session.author({ n: "4", at }, "");
    assert.match(messages(session)[0], /^at must be .* guess:1/, at);
  }
});

test("in a race, names count the first search's events, and `end` waits for both", (t) => {
  const alone = (strategy) => stepsByType(queens(t, { n: "6", strategy }).session);
  const stepAt = (at) => queens(t, { n: "6", versus: "plain", at }).session.scene.step;
  assert.deepEqual([stepAt("guess:9"), stepAt("end")], [alone("skip").guess[8], alone("plain").finished[0]]);
});

test("highlight takes pairs from 0, chess squares and cells from 1, and is written back as pairs", (t) => {
  const { session } = queens(t, { n: "4" });
  const pointsAt = (highlight) => {
    session.author({ n: "4", highlight }, "");
    return session.scene.lanes[0].board.highlight.join(" ");
  };
  const spellings = ["3,1 0,2", "(3, 1), (0, 2)", "[[3,1],[0,2]]", "3 1; 0 2", "３，１　０，２", "b1 C4", "r4c2,R1C3"];
  for (const written of spellings) assert.equal(pointsAt(written), "3,1 0,2", written);
  assert.equal(session.figure.attributesAt(0).highlight, "3,1 0,2");
  for (const written of ["4,0", "r0c1", "e1", "-1,0", "1", "1,3,0,2", "r1c", "1.5,2"]) {
    assert.equal(pointsAt(written), "", written);
    assert.match(model.explain(session.figure.errors[0], model.en), /^highlight.*(off the 4×4|such as)/, written);
  }
  session.author({ n: "4", highlight: "r0c1 0,1", labels: "0", by: "column" }, "");
  assert.equal(session.figure.highlight.join(" "), "0,1 0,1");
  session.author({ n: "5", highlight: "4,0" }, "");
  assert.deepEqual([messages(session), session.figure.highlight], [[], [[4, 0]]]);
});

test("a name that the settings rule out is refused at once, however long the search", (t) => {
  for (const [at, setting] of [
    ["reject:1", 'strategy="skip"'],
    ["solution:2", 'max-solutions="1"'],
  ]) {
    const { session } = queens(t, { n: "40", at });
    assert.deepEqual(messages(session), [`at="${at}" is never reached with ${setting}`]);
  }
});

test("a strategy is said to rule out exactly the events that it never makes", (t) => {
  const hard = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
  for (const [open, position] of [
    [queens, { n: "8" }],
    [sudoku, { puzzle: hard }],
  ]) {
    for (const { name: strategy } of open(t, position).session.puzzle.strategies) {
      const { session } = open(t, { ...position, strategy });
      session.player.searches[0].explore(20_000);
      const { stats } = session.player.searches[0].peek(session.player.searches[0].extent().steps);
      const counts = { reject: stats.rejections, deduce: stats.deductions, eliminate: stats.eliminations };
      for (const [type, count] of Object.entries(counts)) {
        const found = session.player.landmarks.find(`${type}:999999`);
        assert.equal(/with strategy/.test(found?.message), !count, `${strategy} ${type}`);
      }
    }
  }
});

test('marks="all" is the default, and a figure with no board does not invite edits', (t) => {
  const { session } = queens(t, { n: "4", marks: "all", layout: "panels" });
  assert.deepEqual([messages(session), session.figure.attributesAt(0)], [[], { n: "4", layout: "panels" }]);
  assert.equal(session.scene.invitation, undefined);
});
