// The machine's own Python, for the tests that run a listing.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";

const isMissing = spawnSync("python3", ["--version"]).status !== 0;

/** A test's options. In CI a missing Python is a failure. */
export const needsPython = { skip: isMissing && process.env.CI !== "true" && "python3 is not installed" };

/** What a program prints, given its standard input. */
export function runPython(program, input = "") {
  const { status, stdout, stderr } = spawnSync("python3", ["-c", program], {
    input,
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  assert.deepEqual([status, stderr], [0, ""]);
  return stdout;
}
