// `npm test`: builds, then runs the Rust, API and browser tests.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "./shell.mjs";

/** @param {string} folder @param {NodeJS.ProcessEnv} [settings] */
function runNodeTests(folder, settings = {}) {
  // Node 20 expands no patterns, and would run a folder's helpers as tests.
  const names = existsSync(join(root, folder)) ? readdirSync(join(root, folder)) : [];
  const files = names.filter((name) => name.endsWith(".test.mjs")).map((name) => `${folder}/${name}`);
  if (files.length === 0) return;
  run(process.execPath, ["--test", "--test-concurrency=2", ...files], {
    stdio: "inherit",
    env: { ...process.env, ...settings },
  });
}

await import("./build.mjs");
run("cargo", ["test", "--locked"], { stdio: "inherit" });
runNodeTests("tests/web/api");

// Imported late, because it needs the packages that the build installs.
const { ensureChromium } = await import("./chromium.mjs");
runNodeTests("tests/web/browser", { CHROMIUM: ensureChromium() });
