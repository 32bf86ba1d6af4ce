// Compiles the engine to a folder of build/ for each kind of script: the wasm, packed, and its JavaScript bindings.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateRawSync } from "node:zlib";
import { WASM_TARGET } from "./setup.mjs";
import { compileAhead, output, root, run, runPackage } from "./shell.mjs";

/**
 * @typedef {object} Build
 * @property {string} feature The Cargo feature that chooses its exports.
 * @property {boolean} [neverFormats] Whether only its panics use `Display`, which then traps too.
 * @property {string} [crate] The workspace's package to compile, if not the library itself.
 */

/** `imports` in package.json leads to their folders. @type {Record<string, Build>} */
export const BUILDS = {
  whole: { feature: "js-whole" },
  queens: { feature: "js-queens", neverFormats: true },
  sudoku: { feature: "js-sudoku", neverFormats: true },
};

/** What selects the unpacker, for any of Cargo's commands. */
export const UNPACKER = ["--locked", "--package", "backstep-pack", "--lib", "--target", WASM_TARGET];

const BUILD_TOOLS = ["build", "--locked", "--package", "backstep-bindgen", "--package", "backstep-pack"];

/** Parts of the names of the functions that only a panic or a failed allocation calls. */
const PANICKING = [
  "::panicking::",
  "::fmt::Debug>",
  "::handle_alloc_error",
  "::raw_vec::handle_error",
  "::capacity_overflow",
  "::slice_error_fail",
  "::slice_index_fail",
  "::len_mismatch_fail",
  "::unwrap_failed",
  "::expect_failed",
  "::panic_already_",
  "::assert_failed",
];

/** All that a build depends on, beside the versions of rustc and binaryen. */
const INPUTS = ["src", "crates", "tools/bindgen", "tools/pack", "tools/wasm.mjs", ".cargo", "Cargo.toml", "Cargo.lock"];

// What rustc emits by default, and SIMD. Safari 16.4 has them all.
const FEATURES = ["simd", "bulk-memory", "sign-ext", "nontrapping-float-to-int", "reference-types", "multivalue"];

/** These passes of LLVM make code longer to suit a processor. A browser's compiler does that anyway. */
const SKIPPED_PASSES = ["disable-lsr", "disable-machine-licm", "disable-machine-cse"];

/** At level 3, which the command line has, the parser would add twice as much to a script. */
const SMALL_PARSER = ["--config", "profile.release.package.backstep-formats.opt-level='z'"];

/** What tools/bindgen needs of the linker. */
export const LINKING = ["-Clink-arg=--no-merge-data-segments", "-Clink-arg=--emit-relocs"];

/** Higher levels take longer, and pack no smaller. Functions with like names have like code, and pack better side by side. */
const PASSES = [
  "-O2",
  "--low-memory-unused",
  "--strip-producers",
  "--strip-target-features",
  "--reorder-functions-by-name",
];

/** Optimizes a wasm file in place. @param {string} wasm */
export function optimize(wasm) {
  runPackage("binaryen", "wasm-opt", [wasm, ...PASSES, ...FEATURES.map((name) => `--enable-${name}`), "-o", wasm]);
}

/** What selects a build, for any of Cargo's commands. @param {Build} build */
export function cargoArguments({ feature, crate = "backstep" }) {
  return [
    "--locked",
    "--package",
    crate,
    "--lib",
    "--target",
    WASM_TARGET,
    "--no-default-features",
    "--features",
    feature,
  ];
}

/** @param {string} path @returns {string[]} */
function filesUnder(path) {
  if (!statSync(join(root, path)).isDirectory()) return [path];
  return readdirSync(join(root, path))
    .sort()
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

// Cargo cannot tell that nothing changed: all builds share one output file, so each looks stale after another.
function digestOfInputs() {
  const hash = createHash("sha256").update(`${output("rustc", ["--version"])} ${process.env.RUSTFLAGS}`);
  for (const file of [...INPUTS.flatMap(filesUnder), "node_modules/binaryen/package.json"]) {
    hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** @type {string | undefined} */
let target;
const targetFolder = () =>
  (target ??= JSON.parse(output("cargo", ["metadata", "--no-deps", "--format-version", "1"]) ?? "{}").target_directory);

/** @type {"wanted" | "started" | "built"} */
let tools = "wanted";

/** Lets the tools compile beside other work. */
export function startTools() {
  if (tools !== "wanted") return;
  compileAhead(BUILD_TOOLS);
  tools = "started";
}

export function buildTools() {
  if (tools !== "built") run("cargo", BUILD_TOOLS);
  tools = "built";
}

/** Not by `cargo run`, which would wait while Cargo compiles the tests. @param {string} tool @param {string[]} args */
export function runTool(tool, args) {
  buildTools();
  run(join(targetFolder(), "debug", tool), args);
}

/** Returns the folder of the result. @param {string[]} selection @param {string[]} flags For the selected crate alone. */
function compileToWasm(selection, flags) {
  run("cargo", ["rustc", "--release", ...SMALL_PARSER, ...selection, "--crate-type", "cdylib", "--", ...flags]);
  return join(targetFolder(), WASM_TARGET, "release");
}

/** @param {Build} build @param {string} folder */
function compile(build, folder) {
  // These are flags, so that the dependencies keep their profile: the solvers' crate needs speed.
  const flags = ["-Copt-level=s", ...SKIPPED_PASSES.map((option) => `-Cllvm-args=-${option}`), ...LINKING];
  const name = (build.crate ?? "backstep").replaceAll("-", "_");
  startTools();
  const compiled = join(compileToWasm(cargoArguments(build), flags), `${name}.wasm`);
  const traps = [...PANICKING, ...(build.neverFormats ? ["::fmt::Display>"] : [])];
  runTool("backstep-bindgen", [compiled, folder, ...traps]);
  const wasm = join(folder, `${name}_bg.wasm`);
  optimize(wasm);
  // Base64 hides a wasm file's patterns from gzip, so it is compressed before it is inlined.
  writeFileSync(join(folder, `${name}.deflated`), deflateRawSync(readFileSync(wasm), { level: 9 }));
  runTool("backstep-pack", [wasm, join(folder, `${name}.packed`)]);
  // Not optimized again: `wasm-opt` would make one long call of it, which a browser never gets to compile for speed.
  const unpacker = join(compileToWasm(UNPACKER, ["-Cstrip=symbols"]), "backstep_pack.wasm");
  writeFileSync(join(folder, "unpacker.hex"), readFileSync(unpacker, "hex"));
}

/** Makes the builds that are out of date. */
export function buildWasm(names = Object.keys(BUILDS)) {
  const digest = digestOfInputs();
  for (const [name, build] of Object.entries(BUILDS)) {
    const [folder, stamp] = [join(root, "build", name), join(root, "build", name, "stamp")];
    if (!names.includes(name) || (existsSync(stamp) && readFileSync(stamp, "utf8") === digest)) continue;
    rmSync(stamp, { force: true });
    compile(build, folder);
    writeFileSync(stamp, digest);
  }
}
