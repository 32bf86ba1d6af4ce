// `npm run test:hosts`: builds, installs the browsers and publishing tools that are missing, and tests in them.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { installWithApt } from "./apt.mjs";
import { installPackages } from "./setup.mjs";
import { attempt, fail, output, placesOnPath, root, run } from "./shell.mjs";

const TESTS = join(root, "tests/hosts");
const TOOLS = join(root, "build/hosts");
const IS_WINDOWS = process.platform === "win32";

/** @param {string} program */
const works = (program) => output(program, ["--version"]) !== null;

function ensureMdbook() {
  const folder = join(TOOLS, "mdbook");
  const find = () => ["mdbook", join(folder, "bin/mdbook")].find(works);
  if (!find() && works("micromamba"))
    attempt("micromamba", ["create", "-y", "-p", folder, "-c", "conda-forge", "mdbook"]);
  if (!find()) attempt("cargo", ["install", "mdbook", "--locked", "--root", folder]);
  return (
    find() ?? fail("mdBook could not be installed. Put `mdbook` on PATH, for example with `cargo install mdbook`.")
  );
}

/** A Python that has nbconvert. */
function ensureNbconvert() {
  const folder = join(TOOLS, "python");
  const [system, own] = IS_WINDOWS
    ? ["python", join(folder, "Scripts/python")]
    : ["python3", join(folder, "bin/python")];
  const find = () => [own, system].find((python) => output(python, ["-c", "import nbconvert"]) !== null);
  if (!find() && attempt(system, ["-m", "venv", folder])) attempt(own, ["-m", "pip", "install", "nbconvert"]);
  return find() ?? fail("nbconvert could not be installed. Install Python 3 with venv (on Debian: python3-venv).");
}

function ensureFirefox() {
  const places = [
    ...["firefox-esr", "firefox", "firefox.exe"].flatMap(placesOnPath),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    "C:/Program Files/Mozilla Firefox/firefox.exe",
  ];
  const find = () => (process.env.FIREFOX ? [process.env.FIREFOX] : places).find(existsSync);
  if (!find()) installWithApt(["firefox-esr"]);
  return (
    find() ??
    fail("Firefox was not found. Install it (on Debian: sudo apt install firefox-esr), or set FIREFOX to its path.")
  );
}

/** WebKitGTK's driver, or "" where there is none, as on macOS and Windows: its tests are then skipped. */
function ensureWebKitDriver() {
  const find = () => placesOnPath("xvfb-run").some(existsSync) && placesOnPath("WebKitWebDriver").find(existsSync);
  if (!find()) installWithApt(["webkit2gtk-driver", "xvfb", "xauth"]);
  return find() || "";
}

const browsers = { FIREFOX: ensureFirefox(), WEBKIT_DRIVER: ensureWebKitDriver() };
await import("./build.mjs");
installPackages(TESTS);
// Imported late, because it needs the packages that the build installs.
const { ensureChromium } = await import("./chromium.mjs");
const programs = { ...browsers, CHROMIUM: ensureChromium(), MDBOOK: ensureMdbook(), PYTHON: ensureNbconvert() };
const files = readdirSync(TESTS).filter((name) => name.endsWith(".test.mjs"));
run(process.execPath, ["--test", "--test-concurrency=1", ...files.map((name) => join(TESTS, name))], {
  stdio: "inherit",
  env: { ...process.env, ...programs },
});
