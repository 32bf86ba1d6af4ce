// Runs the programs that the other tools need, from the project's root.
import { spawn as spawnAsync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));

/** Where a shell would look for a command. @param {string} command */
export const placesOnPath = (command) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => resolve(folder, command));

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/** @param {string} program @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} options */
function spawn(program, args, options) {
  // On Windows npm is a batch file, which only a shell can start.
  return spawnSync(program, args, { cwd: root, shell: process.platform === "win32" && program === "npm", ...options });
}

/**
 * Runs a program with its output shown, and says whether it succeeded.
 * @param {string} program @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function attempt(program, args, options = {}) {
  // Its output goes to standard error: `npm pack --json` runs the build, and its readers parse standard output.
  return spawn(program, args, { stdio: ["ignore", 2, 2], ...options }).status === 0;
}

/**
 * Runs a program, and stops everything if it fails.
 * @param {string} program @param {string[]} args @param {import("node:child_process").SpawnSyncOptions} [options]
 */
export function run(program, args, options) {
  if (!attempt(program, args, options)) fail(`Failed: ${program} ${args.join(" ")}`);
}

/**
 * Runs a program beside other work, in silence. Whatever needs its result must meet and report any error itself.
 * @param {string} program @param {string[]} args @returns {Promise<unknown>} Resolves when it is over.
 */
export const runAhead = (program, args) =>
  new Promise((resolve) =>
    spawnAsync(program, args, { cwd: root, stdio: "ignore" }).on("error", resolve).on("exit", resolve),
  );

/** The command that needs the result waits for Cargo's lock. @param {string[]} args */
export const compileAhead = (args) => void runAhead("cargo", args);

/**
 * What a program prints, or null if it is missing or fails.
 * @param {string} program @param {string[]} args
 */
export function output(program, args) {
  const result = spawn(program, args, { encoding: "utf8" });
  return result.status === 0 ? String(result.stdout).trim() : null;
}

/**
 * Runs a command of an installed npm package.
 * @param {string} packageName @param {string} command @param {string[]} args
 */
export function runPackage(packageName, command, args) {
  const folder = join(root, "node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  run(process.execPath, [join(folder, bin[command]), ...args]);
}
