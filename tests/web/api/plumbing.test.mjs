// How the WebAssembly gets into a script, and how values get out of it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../../tools/shell.mjs";
import { BUILDS } from "../../../tools/wasm.mjs";
import { importSources } from "./sources.mjs";

const { unpacking, valueOfBytes } = await importSources("core/unpack", "core/value");

for (const name of Object.keys(BUILDS)) {
  const built = (file) => readFileSync(join(root, "build", name, file));

  test(`the ${name} build unpacks to the very bytes that were packed`, () => {
    const { bytes, more } = unpacking(built("backstep.packed").toString("base64"));
    let pieces = 0;
    while (more()) pieces++;
    assert.ok(built("backstep_bg.wasm").equals(bytes));
    assert.ok(pieces > bytes.length / 1000);
  });

  test(`the ${name} build does not say where it was made`, () => {
    assert.deepEqual(
      built("backstep_bg.wasm")
        .toString("latin1")
        .match(/[\w/\\.-]*\.rs\0/g),
      null,
    );
  });
}

const text = (string) => [249, ...Buffer.from(string), 255];
const float = (number) => [248, ...new Uint8Array(Float64Array.of(number).buffer).reverse()];
const read = (...bytes) => valueOfBytes(Uint8Array.from(bytes.flat()));

test("every kind of value arrives", () => {
  const list = [253, 0, 247, ...float(248), ...float(2 ** 53 - 1), 250, 251, 252, 253, 255, 255];
  assert.deepEqual(read(254, text("list"), list, text(""), 254, 255, 255), {
    list: [0, 247, 248, 2 ** 53 - 1, null, false, true, []],
    "": {},
  });
});

test("a text is never taken for an earlier one", () => {
  const letters = ["", ..."aAbB\0 é©Ã日👑\ufeff"];
  const texts = letters.flatMap((a) => letters.flatMap((b) => letters.map((c) => a + b + c)));
  for (const string of [...texts, ...texts.toReversed()]) assert.equal(read(text(string)), string);
});

test("each embed script holds the unpacker once", () => {
  for (const file of ["backstep.js", "backstep-queens.js", "backstep-sudoku.js"])
    assert.equal(readFileSync(join(root, "dist", file), "utf8").match(/0061736d01000000/g).length, 1, file);
});

test("Node survives when it deoptimizes a caller in the middle of a call to the engine", () => {
  const program = `
    const { queens } = await import("./dist/core.mjs");
    const search = queens({ n: 30 });
    const step = () => search.step();
    let isArmed = false;
    // The engine's answers are read with this, while its call is still under way.
    const { charCodeAt } = String.prototype;
    String.prototype.charCodeAt = function (index) {
      if (isArmed) %DeoptimizeFunction(step), console.log("deoptimized");
      isArmed = false;
      return charCodeAt.call(this, index);
    };
    %NeverOptimizeFunction(String.prototype.charCodeAt);
    %PrepareFunctionForOptimization(step);
    for (let count = 0; count < 300; count++) step();
    %OptimizeFunctionOnNextCall(step);
    step();
    isArmed = true;
    step();
    console.log(search.view().step);`;
  const flags = ["--allow-natives-syntax", "--input-type=module", "--eval", program];
  assert.equal(execFileSync(process.execPath, flags, { cwd: root, encoding: "utf8" }), "deoptimized\n302\n");
});
