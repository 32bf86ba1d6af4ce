// Checks the lessons' numbers, positions, figures and links against the engine and the files.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { expand, factHtml } from "../../../tools/lessons.mjs";
import { elementsIn, evaluate, FACT, LANGUAGES, LESSONS, lessonUrl, readLesson, viewAt } from "./lesson-facts.mjs";

// "One" and "two" are ordinary words of prose; any larger number has to be a fact.
const NUMBER = /\p{Nd}+|[三四五六七八九十百千万]|\b(?:three|four|five|six|seven|eight|nine|ten|dozen|hundred)\b/giu;

/** The numbers in the text that are no fact, date, name or part of a program. */
function unmarkedNumbers(html) {
  const prose = html.replace(FACT, "").replace(/<(pre|code|time|abbr|p(?= class="chapter"))\b.*?<\/\1>/gs, "");
  return prose.replace(/<[^>]*>/g, " ").match(NUMBER) ?? [];
}

test("a number that is not marked as a fact is noticed", () => {
  const html = '<h2>Step <span data-fact="four step">5</span> of 22</h2><p>eight queens, r1c3, 八皇后</p>';
  assert.deepEqual(unmarkedNumbers(html), ["22", "eight", "1", "3", "八"]);
});

test("a slip in a lesson's source stops the build", () => {
  const parts = { link: "<a>…</a>", step: "5" };
  assert.equal(expand("{link|$& at {step}}", parts), "<a>$& at 5</a>");
  assert.throws(() => expand("{stop}", parts), /no fact or part named "stop"/);
  assert.throws(() => expand("{step|words}", parts), /"step" has no … for the words/);
  assert.throws(() => expand("{link|words", parts), /no partner/);
  assert.throws(() => factHtml(["(1,2)", "four square"], "en"), /must be "FIGURE @STEP QUANTITY"/);
});

/** Ids that the released pages had, and so anchors that others may link to. */
const RELEASED_ANCHORS = {
  queens: "try three four back solved tree pruned code return success stack eight race exercise",
  sudoku: "tiny first stall dead back code return copies undo proper several race exercise",
};
const SQUARE = /\(\d+, ?\d+\)|r\d+c\d+/g;

for (const name of LESSONS) {
  for (const language of LANGUAGES) {
    describe(`${name}.${language}.html`, () => {
      const { html, figures, facts } = readLesson(name, language);

      test("every number and position is what the engine gives", () => {
        assert.ok(facts.length > 0);
        for (const { fact, shown } of facts) assert.equal(shown, evaluate(fact, figures, language), fact);
      });

      test("no number is left unmarked", () => assert.deepEqual(unmarkedNumbers(html), []));

      test("every square or cell that the text names is a link to it, at a step where the engine names it", () => {
        const links = elementsIn(html, "link").filter(({ text }) => text.match(SQUARE));
        const named = html.replace(/<[^>]*>/g, " ").match(SQUARE);
        assert.ok(named.length > 10);
        assert.deepEqual(
          links.map(({ text }) => text.match(SQUARE)[0]),
          named,
        );
        for (const link of links) {
          assert.equal(link.highlight, link.text.match(SQUARE)[0].replace(/[()]/g, ""));
          const quantity = link["data-fact"].split(" ").at(-1);
          assert.equal(evaluate(`${link.for} @${link.at} ${quantity}`, figures, language), link.text);
        }
      });

      test("its ids are distinct, and the released ones are there", () => {
        const ids = [...html.matchAll(/ id="(\w+)"/g)].map(([, id]) => id);
        assert.deepEqual(ids, [...new Set(ids)]);
        for (const id of RELEASED_ANCHORS[name]?.split(" ") ?? []) assert.ok(ids.includes(id), id);
      });

      test("the words hold no number, and no markup of a figure", () => {
        const words = readFileSync(new URL(`source/${name}.${language}.txt`, lessonUrl(name, language)), "utf8");
        assert.doesNotMatch(words, /<backstep-|<pre|href=|data-fact/);
        assert.deepEqual(unmarkedNumbers(words.replace(/\{[\w-]+/g, "")), []);
      });

      test("a caption promises only what its own figure does", () => {
        for (const [figure, id] of html.matchAll(/<figure.*?id="(\w+)".*?<\/figure>/gs)) {
          for (const [, fact] of figure.matchAll(FACT)) assert.match(fact, new RegExp(`^${id} [^=]*$`));
        }
      });

      test("it loads only its theme, the public script and the small one that runs its wrong program", () => {
        assert.deepEqual(html.match(/<script.*?<\/script>/gs), [
          '<script src="theme.js"></script>',
          '<script defer src="../../dist/backstep.js"></script>',
          '<script defer src="../../dist/page/lesson.js"></script>',
        ]);
      });

      test("it links to the other lessons, its translations and the page, and no link is broken", () => {
        const links = [...html.matchAll(/href="([^"]*)"/g)].map(([, link]) => link);
        const wanted = [
          ...LESSONS.map((other) => `${other}.${language}.html`),
          ...LANGUAGES.map((other) => `${name}.${other}.html`),
        ];
        for (const link of wanted) assert.ok(links.includes(link), link);
        assert.ok(links.some((link) => new RegExp(`^../../index.html#(queens|sudoku)\\?lang=${language}$`).test(link)));
        for (const link of links) assert.ok(existsSync(new URL(link, lessonUrl(name, language))), link);
      });
    });
  }

  test(`the translations of ${name} use every part and fact of the English`, () => {
    const [english, ...translations] = LANGUAGES.map((language) => {
      const { html, facts } = readLesson(name, language);
      return [...html.match(/<backstep-[^>]*>/g), ...facts.map(({ fact }) => fact)].sort();
    });
    for (const translation of translations) assert.deepEqual(translation, english);
  });
}

describe("what the lessons say without a number", () => {
  const queens = readLesson("queens", "en").figures;
  const sudoku = readLesson("sudoku", "en").figures;

  test("a queen in the centre of 3x3 leaves nothing free, and 3x3 has no solution", () => {
    assert.ok(!viewAt(queens.three, "start").detail.free.includes(true));
    assert.equal(viewAt({ ...queens.three, given: "" }, "end").stats.solutions, 0);
  });

  test("5x5 needs no backtrack", () => assert.equal(viewAt({ ...queens.race, n: 5 }, "end").stats.backtracks, 0));

  test("looking ahead turns back after the fourth guess, and finds the same solution", () => {
    const ahead = { ...queens.race, strategy: queens.race.versus };
    assert.equal(viewAt(ahead, "dead-end:1").step, viewAt(queens.race, "guess:4").step + 1);
    assert.deepEqual(viewAt(ahead, "end").board, viewAt(queens.race, "end").board);
  });

  test("the proper Sudoku is searched to the end, and the other lacks just one of its clues", () => {
    assert.equal(viewAt(sudoku.proper, "end").event.outcome, "exhausted");
    const changed = [...sudoku.several.puzzle].filter((clue, cell) => clue !== sudoku.proper.puzzle[cell]);
    assert.deepEqual(changed, ["."]);
  });

  test("the digits that the wrong Sudoku program leaves behind are the first guess's deductions", () => {
    const { highlight } = elementsIn(readLesson("sudoku", "en").html, "link").find(
      (link) => link.for === "shared" && !link["data-fact"],
    );
    const [before, after] = ["guess:1", "dead-end:1"].map((moment) => viewAt(sudoku.shared, moment).board);
    const deduced = after.flatMap((digit, cell) =>
      digit === before[cell] ? [] : `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`,
    );
    assert.deepEqual(highlight.split(" ").sort(), deduced);
  });

  test("the Sudoku exercise backtracks twice in a row", () => {
    assert.equal(viewAt(sudoku.exercise, "backtrack:3").step, viewAt(sudoku.exercise, "backtrack:2").step + 1);
  });
});

describe("what Searching less says without a number", () => {
  const { figures } = readLesson("searching-less", "en");
  const stats = (figure, changes) => viewAt({ ...figure, ...changes }, "end").stats;

  test("the side that a race's caption calls the loser takes more steps, and one race is a tie", () => {
    const lead = (id) => viewAt({ ...figures[id], strategy: figures[id].versus }).step - viewAt(figures[id]).step;
    const signs = ["lucky", "unlucky", "unkind", "idle", "misled", "late"].map((id) => Math.sign(lead(id)));
    assert.deepEqual(signs, [0, 1, 1, 1, 1, -1]);
  });

  test("the tightest row and the kindest square need no backtrack on their boards, and logic no guess", () => {
    for (const id of ["tightest", "kindest", "unkind"]) assert.equal(stats(figures[id]).backtracks, 0, id);
    assert.equal(stats(figures.logic).guesses, 0);
    assert.equal(stats(figures.logic).eliminations, 1);
    assert.equal(viewAt(figures.logic, "eliminate:1").event.reason.rule, "pointing");
  });

  test("where it says that the guesses are the same, they are", () => {
    for (const figure of [figures.lucky, figures.idle]) {
      assert.deepEqual(viewAt({ ...figure, strategy: figure.versus }).board, viewAt(figure).board);
      assert.equal(stats(figure, { strategy: figure.versus }).guesses, stats(figure).guesses);
    }
    const all = { kind: "queens", n: 8, "max-solutions": "all" };
    assert.equal(stats(all, { strategy: "fewest" }).guesses, stats(all, { strategy: "least" }).guesses);
  });

  test("propagation refutes the corner with no further guess", () => {
    assert.equal(viewAt(figures.propagate, "dead-end:1").stats.guesses, 1);
  });

  test("the queens that the dead end names are those that the jump blames, and the latest is not among them", () => {
    const { culprits, row, col } = viewAt(figures.jump, "backtrack:1").event;
    const blamed = culprits.map((queen) => [queen.row, queen.col]);
    assert.deepEqual(blamed, viewAt(figures.jump, "dead-end:1").event.reason.cells);
    assert.ok(!blamed.some((square) => String(square) === `${row},${col}`));
  });

  test("looking ahead, propagating and jumping back never add a guess", () => {
    for (let square = 0; square < 49; square++) {
      const figure = { kind: "queens", n: 7, given: `${Math.floor(square / 7)},${square % 7}` };
      const guesses = (strategy) => stats(figure, { strategy }).guesses;
      assert.ok(guesses("arc") <= guesses("lookahead") && guesses("lookahead") <= guesses("skip"), figure.given);
      assert.ok(guesses("backjump") <= guesses("plain"), figure.given);
    }
  });
});
