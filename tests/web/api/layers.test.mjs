// The front end's imports run one way, down the table in docs/architecture.md.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { test } from "node:test";
import { root } from "../../../tools/shell.mjs";

const table = readFileSync(join(root, "docs/architecture.md"), "utf8").split("\n");
/** Lowest first. A row's first cell names the folders and files of one layer. */
const layers = table
  .filter((row) => row.startsWith("| `www/"))
  .map((row) => row.split("|")[1].match(/(?<=`www\/)[\w.-]+/g));
const layerOf = (part) => layers.findIndex((parts) => parts.includes(part));
const partOf = (file) => file.split("/")[0].replace(/\.js$/, ".ts");

test("every module is in a layer, and imports only from its own folder and from lower layers", () => {
  const files = readdirSync(join(root, "www"), { recursive: true }).map((file) => file.replaceAll("\\", "/"));
  const sources = files.filter((file) => file.endsWith(".ts") && !file.endsWith(".d.ts"));
  assert.ok(sources.length > 50);
  for (const file of sources) {
    assert.notEqual(layerOf(partOf(file)), -1, `${file} is in no layer`);
    for (const [, path] of readFileSync(join(root, "www", file), "utf8").matchAll(/(?:from|import) "(\.[^"]+)"/g)) {
      const imported = partOf(posix.join(posix.dirname(file), path));
      const isAllowed = imported === ".." ? partOf(file) === "core" : layerOf(imported) < layerOf(partOf(file));
      assert.ok(isAllowed || imported === partOf(file), `${file} imports ${path}`);
    }
  }
});
