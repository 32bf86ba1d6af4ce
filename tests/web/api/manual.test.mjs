// docs/api.md and events.md are true: their examples print what their comments say, and they name every field.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { queens, sudoku } from "backstep/core";
import { root } from "../../../tools/shell.mjs";
import { run } from "../package/consumer.mjs";

const manual = ["api", "events"].map((name) => readFileSync(join(root, `docs/${name}.md`), "utf8")).join("");

test("each JavaScript example prints its comment lines", () => {
  const examples = Array.from(manual.matchAll(/```js\r?\n(.*?)```/gs), ([, code]) => code);
  assert.ok(examples.length > 0);
  for (const code of examples) {
    const promised = Array.from(code.matchAll(/^\/\/ (.*)/gm), ([, line]) => `${line}\n`).join("");
    assert.equal(run(root, process.execPath, "--input-type=module", "--eval", code), promised);
  }
});

test("every field of events and views is in the manual", () => {
  const fields = new Set();
  const collect = (value) => {
    if (typeof value !== "object" || value === null) return;
    if (!Array.isArray(value)) for (const key of Object.keys(value)) fields.add(key);
    Object.values(value).forEach(collect);
  };
  const puzzle = "1...............";
  for (const search of [
    queens({ n: 4, strategy: "plain" }),
    sudoku({ puzzle, strategy: "plain" }),
    sudoku({ puzzle }),
  ]) {
    while (search.step()) collect(search.view());
  }
  assert.ok(fields.has("reason"));
  assert.deepEqual(
    [...fields].filter((field) => !manual.includes(`\`${field}\``)),
    [],
  );
});
