// Jumps, costs and eliminations on screen: their sentences, pictures and exercises, and the examples that show them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PATTERN_PUZZLES } from "../api/pattern-puzzles.mjs";
import { importSources } from "../api/sources.mjs";
import { model, queens, sudoku } from "./rig.mjs";

const { drawBoard, NodeLink, textOf, traceLine, withJumps } = await importSources(
  "entries/whole",
  "model/scene",
  "text/en",
  "view/panels/trace-line",
  "view/tree/jumps",
  "view/tree/node-link",
);

const JUMPS = { n: "9", given: "4,0 6,6 8,3", strategy: "backjump" };
const ARC = { n: "8", given: "5,6 7,2", strategy: "arc" };
const LEAST = { n: "9", given: "1,8", strategy: "least" };
const logic = (index) => ({ puzzle: PATTERN_PUZZLES[index], strategy: "logic" });

/** Each colour is its own name. */
const palette = new Proxy({}, { get: (_, name) => name });

/** Every call of the pen, as `[method, ...arguments]`. */
function strokes(draw) {
  const calls = [];
  draw(
    new Proxy(
      {},
      {
        get:
          (_, method) =>
          (...values) =>
            calls.push([method, ...values]),
      },
    ),
  );
  return calls;
}

/** On a board of nine squares a side, whose labels take 5% of it, each square is 100 wide. */
const SIDE = 900 / 0.95;
const squareAt = (x, y) => [y, x].map((at) => Math.floor((at - SIDE * 0.05) / 100)).join();
const picture = ({ puzzle, scene, figure }) =>
  strokes((pen) =>
    drawBoard(pen, puzzle, {
      ...scene.lanes[0].board,
      conventions: figure.conventions,
      palette,
      side: SIDE,
      progress: 1,
    }),
  );

test("a jump names whom it blames, what it passes over and where it lands", (t) => {
  const { session, says } = queens(t, JUMPS);
  const at = (step) => {
    session.visit(step);
    return says();
  };
  assert.equal(at(2), "Reject (0,0): it clashes with a given, so no guess is to blame.");
  assert.equal(at(75), "Dead end: row 5 has no free square. The blame lies with (0,2) and (1,4).");
  assert.equal(at(76), "Jump over (3,7): the blame lies with (0,2) and (1,4), so nothing else in row 3 can help.");
  assert.equal(at(78), "The jump lands on (1,4), the latest guess to blame: take it back. Go on in row 1.");
});

test("the guesses to blame are ringed, also by column", (t) => {
  const ringed = (attributes) =>
    picture(queens(t, { ...attributes, at: "76" }).session)
      .filter(([method, , , , ink]) => method === "circle" && ink.stroke === "dead-end")
      .map(([, x, y]) => squareAt(x, y));
  assert.deepEqual(ringed(JUMPS), ["0,2", "1,4"]);
  assert.deepEqual(ringed({ ...JUMPS, given: "0,4 6,6 3,8", by: "column" }), ["2,0", "4,1"]);
});

test("the tree keeps an arrow for each jump so far, and an exercise hides the one under way", (t) => {
  const { session } = queens(t, JUMPS);
  const [search] = session.player.searches;
  search.explore(1000);
  const extent = search.extent();
  const outline = withJumps(search.outline(0, extent.steps, 1000), search, extent.steps);
  const arrows = (step, keepsSecrets) => {
    const scene = { view: search.peek(step), extent, outline, width: 600, height: 400, keepsSecrets };
    const drawn = strokes((pen) =>
      new NodeLink().draw(pen, { ...scene, palette, puzzle: session.puzzle, text: model.en }),
    );
    return drawn.filter(([method, , ink]) => method === "line" && ink.fill === "backtrack").length;
  };
  assert.deepEqual([arrows(40), arrows(41), arrows(76), arrows(76, true), arrows(extent.steps)], [0, 1, 2, 1, 3]);
});

test("arc says which row a square would starve, in the figure's conventions", (t) => {
  assert.equal(
    queens(t, { ...ARC, at: "8" }).says(),
    "Rule out (3,5): a queen there attacks every square left in row 1, and would starve it.",
  );
  const { session, says } = queens(t, { ...ARC, given: "6,5 2,7", by: "column", labels: "chess", at: "8" });
  assert.equal(says(), "Rule out d3: a queen there attacks every square left in column b, and would starve it.");
  assert.deepEqual(session.figure.onScreen(session.player.views[0]).event.reason.units, [{ kind: "column", index: 1 }]);
});

test("least shows each option's cost, and gives it as the reason of a guess", (t) => {
  const { session, says } = queens(t, { ...LEAST, at: "1" });
  const costs = picture(session).filter(([method, label]) => method === "text" && label.startsWith("−"));
  assert.deepEqual(
    costs.slice(0, 4).map(([, label, x, y]) => `${squareAt(x, y)} ${label}`),
    ["0,1 −10", "0,3 −10", "0,5 −10", "0,2 −11"],
  );
  session.visit(2);
  assert.equal(says(), "Guess (0,1), the kindest left: it takes 10 options from the rest, as would (0,3).");
});

test("logic names each of its seven techniques", (t) => {
  const sentences = {};
  for (const index of PATTERN_PUZZLES.keys()) {
    const { session, says } = sudoku(t, logic(index));
    for (; !session.player.isAtEnd; session.run("step")) {
      const { event } = session.player.views[0];
      if (event?.type === "eliminate") sentences[event.reason.rule] ??= says();
    }
  }
  assert.equal(Object.keys(sentences).length, 7);
  for (const [rule, sentence] of Object.entries(sentences))
    assert.equal(sentence.split(":")[0].toLowerCase().replace(" ", "-"), rule);
  assert.equal(
    sentences["x-wing"],
    "X-wing: 4 fits column 1 and column 6 only in row 4 and row 9, so strike it from the rest of row 4 and row 9.",
  );
});

test("every line and step has a whole sentence, trace line, picture and description, in every language", (t) => {
  const wrong = { puzzle: "12....3...4.....", "max-solutions": "2" };
  for (const { session } of [
    queens(t, { n: "5", given: "4,2", strategy: "backjump", "by-line": "", "max-solutions": "2" }),
    queens(t, { n: "6", strategy: "arc", "by-line": "", by: "column" }),
    queens(t, { n: "4", strategy: "least", "by-line": "", labels: "chess" }),
    sudoku(t, { ...wrong, strategy: "backjump", "by-line": "" }),
    sudoku(t, { size: "4", strategy: "least", "by-line": "" }),
    sudoku(t, { ...logic(1), "by-line": "" }),
  ]) {
    const { puzzle, player } = session;
    const texts = ["en", "zh", "ja"].map((language) => textOf(session, language));
    for (; !player.isAtEnd; session.run("step")) {
      const [view] = player.views;
      const [entry] = player.searches[0].log(view.step, 1);
      for (const text of texts) {
        const sentence = session.scene.sentence(text);
        assert.match(sentence, /.[.。]$/);
        if (player.line > 0) assert.doesNotMatch(sentence, /undefined|null|NaN/);
        else {
          const cells = view.board.map((_, cell) => puzzle.telling.cell(view, cell, text));
          assert.doesNotMatch(
            [sentence, traceLine(entry, { puzzle }, text), ...cells].join(),
            /undefined|null|NaN|object/,
          );
        }
      }
      if (player.line === 0) assert.ok(!picture(session).flat(3).some(Number.isNaN));
    }
  }
});

test("a screen reader hears what is blamed, what is ruled out and what an option costs", (t) => {
  const heard = (attributes, row, col) => {
    const { session } = queens(t, attributes);
    const [view] = session.player.views;
    return session.puzzle.telling.cell(view, row * view.size + col, model.en);
  };
  assert.equal(heard({ ...JUMPS, at: "76" }, 1, 4), "Row 1, column 4: guessed queen, to blame");
  assert.equal(heard({ ...ARC, at: "8" }, 3, 5), "Row 3, column 5: free, (3,5) ruled out");
  assert.equal(heard({ ...LEAST, at: "1" }, 0, 0), "Row 0, column 0: free, (0,0) cost 13");
});

test("predict explains a move that a jump skips, that is ruled out, or that costs more", (t) => {
  const verdict = (attributes, row, col) => {
    const { session, says } = queens(t, { ...attributes, mode: "predict" });
    session.enter(row * session.figure.position.size + col, 1);
    return says();
  };
  assert.equal(
    verdict({ ...JUMPS, at: "77" }, 2, 7),
    "(2,7) is legal, but the blame lies with (0,2) and (1,4), so the search jumps over row 2.",
  );
  assert.equal(verdict({ ...ARC, at: "6" }, 3, 5), "(3,5) clashes with nothing, but it has been ruled out.");
  assert.equal(
    verdict(LEAST, 0, 0),
    "(0,0) is legal, but it takes 13 options from the rest, and another takes only 10.",
  );
  assert.equal(verdict(LEAST, 0, 3), "(0,3) is as kind as any, but on a tie an earlier option comes first.");
  assert.match(verdict(LEAST, 0, 1), /^Right/);
});

test("in an exercise the listing waits where the blame comes back, whether or not the search jumps", (t) => {
  for (const at of ["76", "77", "78"]) {
    const [beat] = queens(t, { ...JUMPS, mode: "predict", at }).session.scene.beats;
    assert.deepEqual([beat.mark, beat.why.map(({ row }) => row)], ["answer", [0, 1]]);
  }
  assert.equal(queens(t, { n: "4", mode: "predict", at: "6" }).session.scene.beats, undefined);
});

test("a refinement races the strategy that it refines", () => {
  const rival = (strategy) => model.race.settingsFor({ strategy }, model.wholeQueens).versus;
  assert.deepEqual(["skip", "fewest", "backjump", "arc", "least"].map(rival), [
    "fewest",
    "lookahead",
    "plain",
    "lookahead",
    "fewest",
  ]);
});

test("each refinement has an example, whose savings docs/strategies.md gives", () => {
  const rows = readFileSync(new URL("../../../docs/strategies.md", import.meta.url), "utf8").replace(/ +/g, " ");
  for (const puzzle of [model.wholeQueens, model.wholeSudoku]) {
    for (const { name, base } of puzzle.strategies.filter(({ base }) => base)) {
      const preset = puzzle.presets.find(({ attributes }) => attributes.strategy === name);
      const [before, after] = [base, name].map((strategy) => {
        const search = puzzle.engine.open(puzzle.format.read(preset.attributes), strategy, 1);
        search.runTo("end");
        const { stats, step } = search.view();
        search.free();
        assert.equal(stats.solutions, 1);
        return [stats.guesses, step].map((count) => count.toLocaleString("en"));
      });
      const row = `| ${preset.name(model.en)} | \`${base}\` → \`${name}\` | ${before[0]} → ${after[0]} | ${before[1]} → ${after[1]} |`;
      assert.ok(rows.includes(row), row);
    }
  }
});
