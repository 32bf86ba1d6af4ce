// Compiles the engine to build/: the wasm, deflated, and its JavaScript bindings.
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { WASM_TARGET } from "./setup.mjs";
import { output, root, run, runPackage } from "./shell.mjs";

// Panic messages name their source files, and a published script should not say where it was built.
const HIDE_HOME = [
  "--config",
  `target.${WASM_TARGET}.rustflags=${JSON.stringify([`--remap-path-prefix=${homedir()}=~`])}`,
];

// What rustc emits by default, and SIMD. Safari 16.4 has them all.
const FEATURES = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "reference-types", "multivalue"];

/** Optimizes a wasm file in place. @param {string} wasm */
export function optimize(wasm) {
  runPackage("binaryen", "wasm-opt", [wasm, "-O2", ...FEATURES.map((name) => `--enable-${name}`), "-o", wasm]);
}

export function buildWasm() {
  run("cargo", [
    "rustc",
    "--lib",
    "--release",
    "--locked",
    "--target",
    WASM_TARGET,
    "--crate-type",
    "cdylib",
    ...HIDE_HOME,
  ]);
  const metadata = JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version", "1"]) ?? "{}");
  const compiled = join(metadata.target_directory, WASM_TARGET, "release/backstep.wasm");

  const stamp = join(root, "build/stamp");
  const hash = createHash("sha256")
    .update(readFileSync(compiled))
    .update(readFileSync(new URL(import.meta.url)));
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;

  run("cargo", ["run", "--locked", "--package", "backstep-bindgen", "--", compiled, "build"]);
  const wasm = join(root, "build/backstep_bg.wasm");
  optimize(wasm);
  // Base64 hides a wasm file's patterns from gzip, so it is compressed before it is inlined.
  run("cargo", ["run", "--locked", "--package", "backstep-deflate", "--", wasm, "build/backstep.deflate"]);
  writeFileSync(stamp, digest);
}
