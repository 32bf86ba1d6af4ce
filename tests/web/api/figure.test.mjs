// `backstep/figure` and its command. tests/web/browser/still.test.mjs holds their pictures against the page's.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BackstepError } from "backstep/core";
import { figureSteps, figureSVG } from "backstep/figure";
import { root } from "../../../tools/shell.mjs";
import { run, scratchFolder } from "../package/consumer.mjs";

const SMALL = "1.....2..3.....4";
const scratch = scratchFolder();
const manual = readFileSync(join(root, "docs/figures.md"), "utf8");
const within = (name, svg) => svg.match(new RegExp(`<${name}>(.*?)</${name}>`, "s"))[1];

function command(args, folder = mkdtempSync(join(scratch, "run-"))) {
  const line = [join(root, "dist/figure-command.mjs"), ...args.split(" ").filter(Boolean)];
  const result = spawnSync(process.execPath, line, { cwd: folder, encoding: "utf8" });
  const files = readdirSync(folder, { recursive: true }).map((path) => path.replaceAll("\\", "/"));
  return { ...result, files: files.sort(), read: (path) => readFileSync(join(folder, path), "utf8") };
}

test("the text alternative names the queens and the highlighted squares, under the figure's conventions", () => {
  const svg = figureSVG("queens", { n: 4, at: "guess:2", by: "column", labels: 1, highlight: "r4c4" });
  assert.deepEqual(within("desc", svg).split("\n"), [
    "4 by 4 chessboard",
    "Row 1, column 1: guessed queen",
    "Row 3, column 2: guessed queen",
    "Row 4, column 4: attacked, highlighted",
  ]);
  assert.match(svg, /^<svg [^>]*role="img"/);
  const tree = figureSVG("queens", { n: 4, at: "solution:1" }, "tree");
  assert.equal(within("desc", tree), "Tree\nGuesses 8\nDead ends 2\nSolutions 1\n(0,1) → (1,3) → (2,0) → (3,2)");
});

test("every language and theme gives plain SVG, with nothing that a converter or an <img> lacks", () => {
  const scripts = { en: /^[\w ]+[ -~]+$/, zh: /\p{Script=Han}/u, ja: /\p{Script=Hiragana}/u };
  for (const [lang, script] of Object.entries(scripts)) {
    for (const [theme, paper] of [
      ["light", "#fff"],
      ["dark", "#171a21"],
    ]) {
      for (const part of ["board", "tree"]) {
        const svg = figureSVG("sudoku", { puzzle: SMALL, strategy: "plain", at: 9, lang, theme }, part);
        assert.match(within("title", svg), script);
        assert.equal(svg.match(/<rect [^>]*fill="(.*?)"/)[1], paper);
        assert.doesNotMatch(svg, /var\(|color-mix|undefined|NaN|Infinity|<style|href|foreignObject/);
      }
    }
  }
});

test("a Sudoku's lines are not snapped to pixels, which would drop them from a small picture", () => {
  const rects = figureSVG("sudoku", { puzzle: SMALL, at: 2 }).match(/<rect .*?>/g);
  const lines = rects.filter((rect) => / (width|height)="[1-3]"| stroke=/.test(rect));
  assert.ok(lines.length >= 10);
  assert.doesNotMatch(lines.join(), /crispEdges/);
});

test("a series has the picture of each step, and a property's value is as good as text", () => {
  const figure = { n: 5, given: "0,1", versus: "plain", to: 6 };
  for (const part of ["board", "tree"]) {
    const steps = [...figureSteps("queens", { ...figure, given: [[0, 1]], at: 4, loop: true, autoplay: true }, part)];
    assert.deepEqual(
      steps.map(({ step, svg }) => [step, svg]),
      [4, 5, 6].map((at) => [at, figureSVG("queens", { ...figure, at }, part)]),
    );
  }
  assert.equal([...figureSteps("queens", { n: 4 })].length, 23);
  assert.equal([...figureSteps("sudoku", { puzzle: SMALL, show: "solution" })].length, 1);
});

test("a far step is reached, and clashing givens are drawn", () => {
  // Row by row, the first solution for 20 queens takes 199,635 placements.
  assert.match(within("desc", figureSVG("queens", { n: 20, at: "end" }, "tree")), /Guesses 199,635\n/);
  assert.equal(within("desc", figureSVG("queens", { n: 4, given: "0,0 1,1" })).match(/clashes/g).length, 2);
});

test("bad input is a BackstepError that names its cause", () => {
  for (const [cause, ...args] of [
    [/one of queens, sudoku/, "chess"],
    [/must be an object/, "queens", "n=4"],
    [/no attribute "maxSolutions".*max-solutions/, "queens", { maxSolutions: 2 }],
    [/no attribute "n"/, "sudoku", { n: 4 }],
    [/at most 64/, "queens", { n: 65 }],
    [/strategy/, "queens", { strategy: "hidden" }],
    [/solution:3/, "queens", { n: 4, at: "solution:3" }],
    [/9,9/, "queens", { n: 4, highlight: "9,9" }],
    [/show/, "queens", { show: "solution" }],
    [/part must be/, "queens", {}, "stack"],
    [/attack/, "queens", { given: "a1 b2" }, "tree"],
    [/budgetMs/, "queens", {}, "board", { budgetMs: "soon" }],
    [/did not get there in 0.05 s/, "queens", { n: 64, at: "end" }, "board", { budgetMs: 50 }],
  ]) {
    assert.throws(
      () => figureSVG(...args),
      (error) => error instanceof BackstepError && cause.test(error.message),
      String(cause),
    );
  }
});

test("the manual's examples run, and print what it says", () => {
  const [code] = manual.match(/(?<=```js\r?\n).*?(?=```)/s);
  const promised = Array.from(code.matchAll(/^\/\/ (.*)/gm), ([, line]) => `${line}\n`).join("");
  assert.equal(run(root, process.execPath, "--input-type=module", "--eval", code), promised);

  const [one, tree, range] = manual.match(/(?<=^npx backstep-figure ).*/gm).map((args) => command(args));
  assert.equal(one.read("dead-end.svg"), `${figureSVG("queens", { n: 4, at: 5, labels: 1 })}\n`);
  assert.match(tree.stdout, /^!\[Found 1 solution.*\]\(queens-tree-22\.svg\)\n$/);
  assert.deepEqual(range.files, ["figures", ...[1, 2, 3, 4].map((step) => `figures/step-0${step}.svg`)]);
  assert.equal(range.read("figures/step-03.svg"), `${figureSVG("sudoku", { puzzle: SMALL, at: 3, to: 4 })}\n`);
});

test("the command writes to standard output, and its help has every attribute", () => {
  const { stdout, files } = command("queens --n 4 --strategy plain --pruned --at 9 --part tree -o -");
  assert.equal(stdout, `${figureSVG("queens", { n: 4, strategy: "plain", pruned: true, at: 9 }, "tree")}\n`);
  assert.deepEqual(files, []);
  const help = command("--help").stdout;
  assert.deepEqual(help.match(/(?<=^Attributes of ).*(?=:)/gm), ["queens", "sudoku", "every puzzle"]);
  assert.equal(help.match(/^ {2}--at /gm).length, 1);
  assert.throws(
    () => figureSVG("queens", { unknown: 1 }),
    ({ message }) =>
      message
        .split("it has ")[1]
        .split(", ")
        .every((name) => help.includes(`  --${name} `)),
  );
});

test("the command exits 2 for bad input and 1 for a file that it cannot write, with a message and no file", () => {
  for (const [args, cause] of [
    ["", /name a puzzle: queens or sudoku;/],
    ["queens --nn 4", /--nn/],
    ["queens n=4", /--at 5/],
    ["queens --n 0", /whole number/],
    ["queens --to 3 -o one.svg", /%d/],
    ["queens --at 7 --to 3", /range is empty/],
    ["queens -o board.png", /\.svg/],
    ["queens --n 6 --strategy plain --max-solutions all --to end", /more than 1000/],
  ]) {
    const { status, stderr, stdout, files } = command(args);
    assert.deepEqual([status, stdout, files], [2, "", []], args);
    assert.match(stderr, cause);
  }
  const folder = mkdtempSync(join(scratch, "run-"));
  writeFileSync(join(folder, "taken"), "");
  const { status, stderr } = command("queens -o taken/board.svg", folder);
  assert.equal(status, 1);
  assert.match(stderr, /^backstep-figure: .*taken.*\n$/);
});

test("a board has its legend if marks names it", () => {
  const words = (marks, part) =>
    Array.from(figureSVG("queens", { n: 4, marks }, part).matchAll(/>([a-z ]{4,})<\/text>/g), ([, word]) => word);
  assert.deepEqual(words("attacked legend"), ["guess", "attacked", "dead end", "backtrack"]);
  assert.deepEqual([words(undefined), words("legend", "tree")], [[], []]);
});
