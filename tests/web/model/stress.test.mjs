// Seeded random use of a session, longer than a browser could afford: its attributes always reopen its scene.
import assert from "node:assert/strict";
import { test } from "node:test";
import { generator, ROUNDS, SEED } from "../browser/stress/random.mjs";
import { model, open } from "./rig.mjs";

const ACTIONS = 500 * ROUNDS;

const COMMON = {
  "max-solutions": [null, "2", "all", "0"],
  at: [null, "3", "40", "guess:2", "dead-end:1", "end", "-1"],
  to: [null, null, "9", "solution:1"],
  loop: [null, ""],
  "by-line": [null, ""],
  line: [null, "2"],
  mode: [null, null, "predict"],
  show: [null, null, "solution"],
  labels: [null, "0", "chess"],
  highlight: [null, "r1c1", "4,4"],
};
const OWN = {
  queens: { n: ["4", "3", "5", "6"], given: [null, "0,1", "0,0 1,1"], by: [null, "column"] },
  sudoku: { puzzle: ["1..............2", "11..............", ".2.4.4.221434321", "12....3....4.3.."] },
};

function shown({ session, says }) {
  const { lanes, step, beats } = session.scene;
  const boards = lanes.map(({ view, board }) => [view, board.view, board.annotation?.view, board.highlight]);
  return { step, boards, sentence: says(), line: beats?.at(-1)?.mark, result: session.activity.result?.() };
}

/** Each action gives what it did, for the report of a failure. */
function repertoire(session, attributes, { below, pick }) {
  const { puzzle } = session;
  const strategy = puzzle.strategies.map(({ name }) => name);
  const choices = Object.entries({ ...COMMON, ...OWN[puzzle.name], strategy, versus: [null, null, "plain"] });
  const call = (method, ...values) => {
    session[method](...values);
    return [method, ...values];
  };
  const command = () => call("run", pick(Object.keys(session.commands)));
  function rewrite() {
    const [name, values] = pick(choices);
    attributes[name] = pick(values) ?? undefined;
    return call("author", { ...attributes }, "");
  }
  return [
    ...[command, command, command, command, rewrite, rewrite],
    () => call("enter", below(session.figure.position.cells.length), below(puzzle.name === "queens" ? 2 : 5)),
    () => call("visit", below(30)),
    () => call("choose", pick(session.kinds).settingsFor(session.figure.spec, puzzle)),
    () => call("choose", pick([{ strategy: pick(strategy) }, { "max-solutions": 1 + below(2) }])),
    () => call("choose", pick([{ "by-line": below(2) > 0 }, { show: pick(["solution", null]) }])),
  ];
}

for (const [puzzle, position] of [
  [model.wholeQueens, { n: "4" }],
  [model.wholeSudoku, { size: "4" }],
]) {
  test(`through ${ACTIONS} random actions on ${puzzle.name}, the attributes reopen the scene`, (t) => {
    // The growth plot is no part of a scene, and takes seconds.
    t.mock.method(model.Growth.prototype, "follow", () => {});
    const [random, attributes, done] = [generator(SEED), { ...position, panels: "all" }, []];
    const figure = open(t, puzzle, attributes);
    const { session, clock } = figure;
    const actions = repertoire(session, attributes, random);

    while (done.length < ACTIONS) {
      const answersBefore = session.figure.settings.answers;
      done.push(JSON.stringify(random.pick(actions)()));
      clock.pass(random.below(300));
      session.player.pause();
      clock.settle();

      const { to } = session.figure.range;
      const written = session.figure.attributesAt(session.destination, session.player.line);
      const other = open(t, puzzle, { ...written, panels: "all", ...(to < Infinity && { to: String(to) }) });
      other.clock.settle();
      // An attempt opens as its latest new move left it, and short of any step that would give the answer away.
      const isOnFinding = /choose|dead-end/.test(session.player.views[0].event?.type);
      const isPastItsAnswer = written.answers && (written.answers === answersBefore || isOnFinding);
      const [seen, wanted] = [other, figure].map((each) =>
        isPastItsAnswer ? shown(each).result.answers : shown(each),
      );
      other.session.close();
      try {
        assert.deepEqual(seen, wanted);
      } catch (error) {
        t.diagnostic(`Seed ${SEED}, action ${done.length}, ${JSON.stringify(written)}: ${done.slice(-5).join(" ")}`);
        throw error;
      }
    }
  });
}
