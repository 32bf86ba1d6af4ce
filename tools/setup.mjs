// Installs what a build needs. It imports only Node's own modules, since it runs before any package is there.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, fail, output, root, run } from "./shell.mjs";

export const WASM_TARGET = "wasm32-unknown-unknown";

// An outer npm hands its flags, such as --dry-run, --omit or --global, to this one through the environment.
const PLAIN_INSTALL = ["--include=dev", "--include=optional", "--no-dry-run", "--no-global", "--location=project"];

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

/**
 * Installs a folder's locked npm packages, unless they are there.
 * @param {string} folder
 */
export function installPackages(folder = root) {
  const { packages } = readJson(join(folder, "package-lock.json"));
  const isCurrent = Object.entries(packages).every(([path, { version, optional }]) => {
    const manifest = join(folder, path, "package.json");
    return path === "" || optional || (existsSync(manifest) && readJson(manifest).version === version);
  });
  // Without scripts, or this project's own `prepare` would start a second build inside this one.
  if (!isCurrent) run("npm", ["ci", "--ignore-scripts", ...PLAIN_INSTALL], { cwd: folder });
}

function installWasmTarget() {
  const libraries = output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]);
  if (libraries === null)
    fail("Backstep is built with Rust, and rustc was not found. Install it from https://rustup.rs.");
  if (existsSync(libraries) || attempt("rustup", ["target", "add", WASM_TARGET])) return;
  fail(`Rust's ${WASM_TARGET} target is missing, and rustup could not add it. Install it the way you installed Rust.`);
}

export function setUp() {
  installWasmTarget();
  installPackages();
}
