// Finds a Chromium or Chrome for the tests and the benchmark, installs one if there is none, and starts it.
import { accessSync, constants, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { chromium } from "playwright-core";
import { installWithApt } from "./apt.mjs";
import { attempt, fail, placesOnPath, root } from "./shell.mjs";

/** The same engine without a browser around it, in which the tests take far less time. */
const SHELL = "chromium-headless-shell";
const COMMANDS = [
  SHELL,
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];
const USUAL_PLACES = [
  "/opt/google/chrome/chrome",
  "/snap/bin/chromium",
  "/Applications/Chromium.app/Contents/MacOS/Chromium",
  "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
  ...["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].flatMap((name) => {
    const folder = process.env[name];
    return folder ? [join(folder, "Google/Chrome/Application/chrome.exe")] : [];
  }),
];

const QUIET_FLAGS = [
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
  "--no-first-run",
  // A window's toolbar is made of pages too. They would take a quarter of a test's time, and show in a benchmark's trace.
  "--disable-features=InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess,PaintHolding,Translate,MediaRouter,OptimizationHints",
];

/** @param {string} path */
function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The path of an installed browser. The CHROMIUM setting, a path or a command, overrides the search. */
function findChromium() {
  const setting = process.env.CHROMIUM;
  if (setting) {
    const chosen = [resolve(setting), ...placesOnPath(setting)].find(isProgram);
    return chosen ?? fail(`CHROMIUM is set to "${setting}", which is not a program.`);
  }
  return [...COMMANDS.flatMap(placesOnPath), ...USUAL_PLACES, chromium.executablePath()].find(isProgram);
}

function installWithPlaywright() {
  attempt(process.execPath, [join(root, "node_modules/playwright-core/cli.js"), "install", "--no-shell", "chromium"]);
}

/** The path of a browser, installed first if need be. */
export function ensureChromium() {
  for (const name of [SHELL, "chromium"]) if (!findChromium()) installWithApt([name]);
  if (!findChromium()) installWithPlaywright();
  return (
    findChromium() ??
    fail(
      "The browser tests need Chromium or Google Chrome, and neither could be found or installed.\n" +
        "Install one (on Debian: sudo apt install chromium), or set CHROMIUM to its path.",
    )
  );
}

/** A headless browser that does nothing but show our pages. @param {string[]} flags */
export const launchChromium = (...flags) =>
  chromium.launch({ executablePath: ensureChromium(), args: [...QUIET_FLAGS, ...flags] });
