// A search by column is the search by row, mirrored in the main diagonal: in every field, and in its picture.
import assert from "node:assert/strict";
import { test } from "node:test";
import { importSources } from "../api/sources.mjs";
import { model, queens } from "./rig.mjs";

const { drawBoard } = await importSources("model/scene");

const N = 6;
const STRATEGIES = model.wholeQueens.strategies.map(({ name }) => name);

const same = (value) => value;
const each = (mirror) => (list) => list.map(mirror);
const square = ([row, col]) => [col, row];
const line = (name) => ({ row: "column", column: "row", diagonal: "diagonal" })[name];
const cells = (list) => list.map((_, cell) => list[(cell % N) * N + Math.floor(cell / N)]);

/** What each field means, written out. One that is not listed fails the test, so a new field must be thought about. */
const FIELDS = {
  ...Object.fromEntries(
    `step finished size calls stats type outcome rule index digits row col entered deductions from to
     options tried current left costs blame skipped`
      .split(/\s+/)
      .map((name) => [name, same]),
  ),
  ...Object.fromEntries("event detail reason placement jump".split(" ").map((name) => [name, record])),
  ...Object.fromEntries("stack path culprits removes struck units".split(" ").map((name) => [name, each(record)])),
  board: cells,
  free: cells,
  given: each(square),
  cells: each(square),
  line,
  kind: line,
  solution: (cols) => Object.assign([], ...cols.map((col, row) => ({ [col]: row }))),
};

function record(value) {
  if (value === null) return null;
  const fields = Object.entries(value).map(([name, field]) => {
    assert.ok(name in FIELDS, `how is the field ${name} mirrored?`);
    return [{ row: "col", col: "row" }[name] ?? name, FIELDS[name](field)];
  });
  return Object.fromEntries(fields);
}

/** Calls `check` at each step of a search by row, and of the search by column from the mirrored givens. */
function inStep(t, strategy, given, check) {
  const attributes = { n: `${N}`, strategy, "max-solutions": "2" };
  const byRow = queens(t, { ...attributes, given: given.join(" ") }).session;
  const byColumn = queens(t, { ...attributes, given: given.map(square).join(" "), by: "column" }).session;
  for (let isOver = false; !isOver; ) {
    check(byRow, byColumn);
    isOver = byRow.player.views[0].finished;
    for (const { player } of [byRow, byColumn]) player.forward();
  }
}

const viewOf = ({ figure, player }) => figure.onScreen(player.views[0]);

/** Where the pen went, and with what. The labels and small print are left out: they move, but do not turn. */
function strokes({ puzzle, scene }, turn) {
  const drawn = [];
  const note = (points, ...how) =>
    drawn.push(JSON.stringify([points.map((point) => turn(point.map((value) => value.toFixed(2)))), how]));
  const pen = {
    rect: (x, y, width, height, ink) =>
      note(
        [
          [x, y],
          [width, height],
        ],
        ink,
      ),
    circle: (x, y, ...how) => note([[x, y]], ...how),
    shape: (path, x, y, ...how) => note([[x, y]], path, ...how),
    // A polygon's mirror image runs the other way round.
    line(points, ink) {
      for (const point of points) note([point], ink);
    },
    text() {},
  };
  const palette = new Proxy({}, { get: (_, name) => name });
  drawBoard(pen, puzzle, { ...scene.lanes[0].board, palette, side: 400, progress: 1 });
  return drawn.sort();
}

for (const strategy of STRATEGIES) {
  test(`${strategy} by column is the mirror image of ${strategy} by row, in every field and stroke`, (t) => {
    for (const given of [[], [[4, 2]]]) {
      inStep(t, strategy, given, (byRow, byColumn) => {
        assert.deepEqual(viewOf(byColumn), record(viewOf(byRow)));
        assert.deepEqual(strokes(byColumn, same), strokes(byRow, square));
      });
    }
  });
}

test("by column, 4 queens come out as the textbooks' rows 2, 4, 1, 3", (t) => {
  const { session, says } = queens(t, { n: "4", by: "column", labels: "1", at: "solution:1" });
  const { path, event } = viewOf(session);
  assert.deepEqual(path.map(({ placement }) => [placement.row + 1, placement.col + 1]).join(" "), "2,1 4,2 1,3 3,4");
  assert.deepEqual(event.solution, [2, 0, 3, 1]);
  session.visit(5);
  assert.equal(says(), "Dead end: column 3 has no free square, so the guess (3,2) was wrong.");
});

test("by column, edits, undo and clashes are as on screen", (t) => {
  const { session } = queens(t, { n: "4", by: "column", labels: "chess", given: "0,1" });
  session.enter(3, 1);
  assert.equal(session.figure.attributesAt(0).given, "0,1 0,3");
  const [clash] = session.clashes;
  assert.equal(clash.message, "the queens at b4 and d4 attack each other along a row");
  assert.deepEqual(clash.cells.join(" "), "0,1 0,3");
  session.recall("past");
  assert.deepEqual(viewOf(session).detail.given, [[0, 1]]);
});

test("by column, an exercise is answered on the squares of the screen", (t) => {
  const { session, says } = queens(t, { n: "4", by: "column", labels: "1", mode: "predict" });
  session.enter(0, 1);
  session.enter(1 * 4 + 2, 1);
  assert.equal(says(), "(2,3) is legal, but this strategy works on column 2 first.");
  session.enter(1, 1);
  assert.equal(says(), "Reject (1,2): the queen on (1,1) attacks it along a row.");
  session.enter(2 * 4 + 1, 1);
  assert.match(says(), /^Right: guess \(3,2\)/);
});

test("turning an empty board keeps the step, and turning one with givens starts another search", (t) => {
  const steps = [{}, { given: "0,1" }].map((given) => {
    const { session } = queens(t, { n: "6", at: "5", ...given });
    session.choose({ by: "column" });
    return session.destination;
  });
  assert.deepEqual(steps, [5, 0]);
});
