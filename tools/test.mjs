// `npm test`: builds, then runs the API, model, Rust, release and browser tests.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setUp } from "./setup.mjs";
import { compileAhead, root, run, runAhead } from "./shell.mjs";
import { buildTools, startTools } from "./wasm.mjs";

const AT_ONCE = 2;

/** Node 20 expands no patterns, and would run a folder's helpers as tests. @param {string[]} folders */
const testsIn = (...folders) =>
  folders.flatMap((folder) =>
    readdirSync(join(root, folder))
      .filter((name) => name.endsWith(".test.mjs"))
      .map((name) => `${folder}/${name}`),
  );

/** Each file gets a process. @param {string[]} files */
function runNodeTests(files) {
  // No test uses the network, and with this setting Node 20 reads certificates for a quarter of a second at every start.
  const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;
  run(process.execPath, ["--test", `--test-concurrency=${AT_ONCE}`, ...files], { stdio: "inherit", env });
}

/** The files share a few processes, since loading Playwright and starting Chromium take seconds. @param {string[]} files */
function runInBrowserLanes(files) {
  const folder = join(root, "build/lanes");
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  // The harness comes first, so that its hooks belong to the whole lane.
  const program = `import "../../tests/web/browser/harness.mjs";
    import { runLane } from "../../tests/lane.mjs";
    await runLane(${JSON.stringify(files)}, ${JSON.stringify(folder)});`;
  const lanes = Array.from({ length: AT_ONCE }, (_, index) => join(folder, `lane-${index}.mjs`));
  for (const lane of lanes) writeFileSync(lane, program);
  runNodeTests(lanes);
}

// Much of the build uses one core, or waits for a download. The tests' own preparations fill those gaps.
startTools();
setUp();
const installing = runAhead(process.execPath, [
  "--eval",
  'import("./tools/chromium.mjs").then((it) => it.ensureChromium())',
]);
buildTools();
compileAhead(["test", "--locked", "--no-run"]);
await import("./build.mjs");

runNodeTests(testsIn("tests/web/api", "tests/web/model"));
// The ignored tests are those that read other people's files.
const ignored = process.env.BACKSTEP_CORPUS ? ["--", "--include-ignored"] : [];
run("cargo", ["test", "--locked", ...ignored], { stdio: "inherit" });
// Apart, so that it gets the library without its default features. Its few steps need no speed. Bindgen has no library
// to test, and is named so that Cargo chooses the features of serde's macros that it has compiled already.
const outsider = ["--package", "backstep-outsider", "--package", "backstep-bindgen", "--lib"];
const unoptimized = ["--config", "profile.dev.package.backstep.opt-level=0"];
run("cargo", ["test", "--locked", ...outsider, ...unoptimized], { stdio: "inherit" });

await installing;
// Imported late, because it needs the packages that the build installs.
const { ensureChromium } = await import("./chromium.mjs");
process.env.CHROMIUM = ensureChromium();
runInBrowserLanes(testsIn("tests/release", "tests/web/browser"));
