// `npm test`: builds, then runs the model, API, Rust, release and browser tests.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { compileAhead, root, run } from "./shell.mjs";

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
compileAhead(["test", "--locked", "--no-run"]);
runNodeTests("tests/web/model");
runNodeTests("tests/web/api");
// The ignored tests are those that read other people's files.
const ignored = process.env.BACKSTEP_CORPUS ? ["--", "--include-ignored"] : [];
run("cargo", ["test", "--locked", ...ignored], { stdio: "inherit" });
// By itself, so that it gets the library without its default features.
run("cargo", ["test", "--locked", "--package", "backstep-outsider"], { stdio: "inherit" });

// Imported late, because it needs the packages that the build installs.
const { ensureChromium } = await import("./chromium.mjs");
const CHROMIUM = ensureChromium();
runNodeTests("tests/release", { CHROMIUM });
runNodeTests("tests/web/browser", { CHROMIUM });
