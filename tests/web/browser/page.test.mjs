// index.html: its links, settings and examples.
import assert from "node:assert/strict";
import { test } from "node:test";
import { squares, visit } from "./figure.mjs";

test("opened as a file, the page completes two clicked queens, and shows Sudoku too", async (t) => {
  const figure = await visit(t, new URL("../../../index.html#queens", import.meta.url).href);
  await figure.cells.nth(0).click();
  await figure.cells.nth(12).click();
  await figure.field("Speed").selectOption({ label: "Max" });
  await figure.click("Play");
  // The first solution of 8-queens in reading order.
  assert.equal(squares(await figure.finished()), "0,0 1,4 2,7 3,5 4,2 5,6 6,1 7,3");
  await figure.page.getByRole("link", { name: "Sudoku", exact: true }).click();
  await figure.until((view) => view.size === 9);
  await figure.click("Play");
  await figure.until((view) => view.step > 0);
  assert.equal(await figure.page.locator("backstep-queens:visible").count(), 0);
});

test("a link sets the position and step; the settings change size, strategy and limit", async (t) => {
  const figure = await visit(t, "index.html#queens?n=4&at=5&speed=max");
  await figure.says(/Dead end: row 2/);
  await figure.field("Size").fill("65");
  await figure.press("Enter");
  await figure.warns(/64/);
  assert.equal((await figure.view()).size, 4);
  await figure.field("Size").fill("6");
  await figure.press("Enter");
  await figure.field("Strategy").selectOption("plain");
  await figure.host.getByText(/try every square/).waitFor();
  await figure.field("Solutions").selectOption({ label: "All" });
  await figure.click("Play");
  await figure.says(/exactly 4 solutions/);
  assert.ok((await figure.view()).stats.rejections > 0);
});

/** Picks each example by its name, and checks the claim on the counters at the end, or after a million steps. */
async function checkExamples(figure, claims) {
  for (const [name, isTrue] of Object.entries(claims)) {
    const label = await figure.field("Example").locator("option", { hasText: name }).textContent();
    await figure.field("Example").selectOption({ label });
    await figure.run((element) => element.seek(1_000_000));
    const { stats, finished, size } = await figure.view();
    assert.ok(isTrue({ ...stats, finished, size }), `${label}: ${JSON.stringify(stats)}`);
  }
}

test("the queens examples are what their names say", async (t) => {
  await checkExamples(await visit(t, "index.html#queens"), {
    "a first backtrack": (run) => run.size === 4 && run.backtracks > 0 && run.solutions === 1,
    "no wrong guess": (run) => run.size === 5 && run.backtracks === 0 && run.solutions === 1,
    "no solution": (run) => run.size === 3 && run.finished && run.solutions === 0,
    "the classic": (run) => run.size === 8 && run.guesses === 113,
    Nauck: (run) => run.size === 8 && run.solutions === 1,
    "a long search": (run) => run.size === 20 && run.guesses === 199_635,
    "a huge search": (run) => run.size === 30 && !run.finished,
  });
});

test("an example of a strategy brings that strategy, its rival in a race, and its mirror image by column", async (t) => {
  const figure = await visit(t, "index.html#queens?versus=skip&by=column");
  await checkExamples(figure, { "propagating pays": (run) => run.guesses === 8 && run.eliminations > 0 });
  await figure.says("Propagate needed 8 guesses and Look ahead 44");
  const chosen = await figure.field("Against").locator("option:checked").textContent();
  assert.equal(chosen, "Look ahead · forward checking");
});

test("the Sudoku examples are what their names say", async (t) => {
  const figure = await visit(t, "index.html#sudoku?max-solutions=2");
  const isProper = (run) => run.finished && run.solutions === 1;
  await checkExamples(figure, {
    "the smallest": (run) => isProper(run) && run.size === 4,
    "a few guesses": (run) => isProper(run) && run.size === 6 && run.guesses > 0 && run.guesses < 20,
    "Easy: needs no guess": (run) => isProper(run) && run.guesses === 0,
    "a few wrong guesses": (run) => isProper(run) && run.deadEnds > 0 && run.deadEnds < 50,
    Several: (run) => run.solutions === 2,
    Inkala: (run) => isProper(run) && run.guesses > 1000,
    impossible: (run) => run.solutions === 0,
    "16×16": (run) => isProper(run) && run.size === 16,
  });
  await figure.field("Strategy").selectOption("plain");
  await checkExamples(figure, { "brute force": (run) => run.solutions === 0 && !run.finished });
});
