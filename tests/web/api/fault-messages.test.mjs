// The API words each fault as the Rust library does. tests/fault_messages.rs writes the examples.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { importSources } from "./sources.mjs";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const examples = read("fault-messages.jsonl").trim().split("\n").map(JSON.parse);
const core = await importSources(
  "core/faults",
  "core/generate",
  "core/reading-faults",
  "core/queens/faults",
  "core/sudoku/faults",
);
const wording = { ...core.generatingFaults, ...core.readingFaults, ...core.queensFaults, ...core.sudokuFaults };

test("every kind of fault has an example", () => {
  const kinds = read("../../../www/core/generated.ts").match(/(?<="kind": ")[\w-]+/g);
  assert.deepEqual(new Set(examples.map(({ fault }) => fault.kind)), new Set(kinds));
});

test("each message is the one that Rust displays", () => {
  for (const { fault, message } of examples) assert.equal(core.invalid(fault, wording).message, message);
});
