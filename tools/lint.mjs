// `npm run lint`: checks the formatting, lints and types of the Rust, the Python and the TypeScript.
import { setUp } from "./setup.mjs";
import { attempt, compileAhead, fail, output, run, runPackage } from "./shell.mjs";
import { BUILDS, buildWasm, cargoArguments, UNPACKER } from "./wasm.mjs";

/** @param {string} command @param {string} component */
function installComponent(command, component) {
  if (output("cargo", [command, "--version"]) !== null || attempt("rustup", ["component", "add", component])) return;
  fail(`${component} is missing, and rustup could not add it. Install it the way you installed Rust.`);
}

setUp();
installComponent("fmt", "rustfmt");
installComponent("clippy", "clippy");

run("cargo", ["fmt", "--all", "--check"]);
// It takes the longest, so it works beside the others, which use one core each, and reports last.
const clippyOfAll = ["clippy", "--locked", "--workspace", "--all-targets", "--", "--deny", "warnings"];
compileAhead(clippyOfAll);
// In the release profile, whose macros the build has compiled already.
for (const selection of [...Object.values(BUILDS).map(cargoArguments), UNPACKER])
  run("cargo", ["clippy", "--release", ...selection, "--", "--deny", "warnings"]);
runPackage("@biomejs/biome", "biome", ["check", "--error-on-warnings"]);
// Imported late, because it needs the packages that `setUp` installs.
await import("./lint-python.mjs");
// The front end imports the engine's bindings, so its types can be checked only once they are built.
buildWasm();
runPackage("typescript", "tsc", []);
run("cargo", clippyOfAll);
