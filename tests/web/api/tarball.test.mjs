// The packed package, installed outside the checkout.
import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../../tools/shell.mjs";
import { assertSolves, assertTypes, install, run, scratchFolder } from "../package/consumer.mjs";

const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const [copy, consumer] = [scratchFolder(), scratchFolder()];

// Packing runs `prepare`, which would rebuild dist/ under the other tests. So a copy is packed, without that script.
for (const path of ["dist", "www", "README.md", "LICENSE", ".gitignore"]) {
  cpSync(join(root, path), join(copy, path), { recursive: true });
}
const { scripts, ...description } = readJson(root, "package.json");
const { prepare, ...otherScripts } = scripts;
writeFileSync(join(copy, "package.json"), JSON.stringify({ ...description, scripts: otherScripts }));
const [tarball] = Object.values(JSON.parse(run(copy, "npm", "pack", "--json")));
install(consumer, "--offline", "--omit=optional", join(copy, tarball.filename));

test("the tarball holds the scripts, their types and the manifest, and no more", () => {
  const paths = tarball.files.map(({ path }) => path);
  assert.deepEqual(paths.filter((path) => !/\.d\.ts$|^dist\/python\/pyodide-/.test(path)).sort(), [
    "LICENSE",
    "README.md",
    "dist/backstep-queens.js",
    "dist/backstep-queens.mjs",
    "dist/backstep-sudoku.js",
    "dist/backstep-sudoku.mjs",
    "dist/backstep.js",
    "dist/backstep.mjs",
    "dist/code.js",
    "dist/code.mjs",
    "dist/core.mjs",
    "dist/custom-elements.json",
    "dist/figure-command.mjs",
    "dist/figure.mjs",
    "dist/lang/ja.js",
    "dist/lang/zh.js",
    "dist/python/LICENSE-pyodide.txt",
    "dist/python/LICENSE-python.txt",
    "dist/python/NOTICE.txt",
    "package.json",
  ]);
  assert.deepEqual(
    paths.filter((path) => path.includes("/page/")),
    [],
  );
});

test("the entries import and solve a puzzle", () => assertSolves(consumer));

test("npx writes what backstep/figure draws, by the command's name and by the package's", () => {
  const program = 'import { figureSVG } from "backstep/figure"; console.log(figureSVG("queens", { n: 4, at: 5 }));';
  const drawn = run(consumer, process.execPath, "--input-type=module", "--eval", program);
  for (const name of ["backstep-figure", "backstep"]) {
    run(consumer, "npx", "--offline", name, "queens", "--n", "4", "--at", "5", "--out", `${name}.svg`);
    assert.equal(readFileSync(join(consumer, `${name}.svg`), "utf8"), drawn);
  }
});

test("checkProgram runs JavaScript, and names the optional package that Python needs", () => {
  const program = `import { checkProgram } from "backstep/code";
    console.log((await checkProgram({ source: "for (;;) {}", language: "javascript" })).findings[0].kind);
    await checkProgram({ source: "pass", language: "python" }).catch((error) => console.log(error.message));`;
  const printed = run(consumer, process.execPath, "--input-type=module", "--eval", program);
  assert.match(printed, /^endless\n.*npm install pyodide@\d/);
});

test("the types hold under nodenext and bundler resolution, the core's without the DOM", () => assertTypes(consumer));

test("the manifest describes each puzzle's element, with each attribute, method and event", () => {
  const installed = join(consumer, "node_modules/backstep");
  const { declarations } = readJson(installed, readJson(installed, "package.json").customElements).modules[0];
  const positions = { "backstep-queens": ["n", "given"], "backstep-sudoku": ["puzzle", "size"] };
  const figures = readdirSync(join(root, "www/puzzles")).map((name) => `backstep-${name}`);
  assert.deepEqual(
    declarations.map(({ tagName }) => tagName),
    [...figures, "backstep-note", "backstep-link", "backstep-listing"],
  );
  for (const { tagName, attributes, members, events, cssParts, cssProperties } of declarations.slice(
    0,
    figures.length,
  )) {
    const has = (entries, names) => {
      for (const name of names)
        assert.ok(
          entries.some((entry) => entry.name === name),
          `${tagName} lacks ${name}`,
        );
    };
    has(attributes, [...(positions[tagName] ?? []), "strategy", "max-solutions", "at", "panels", "lang"]);
    has(members, ["play", "pause", "step", "back", "seek", "reset", "restore", "view"]);
    has(events, ["backstep-step", "backstep-edit", "backstep-error"]);
    has(cssParts, ["board", "narration"]);
    has(cssProperties, ["--backstep-guess"]);
    for (const { name, description } of [...attributes, ...members, ...events]) {
      assert.ok(description, `${name} needs a description in www/elements/manifest.json`);
    }
  }
});
