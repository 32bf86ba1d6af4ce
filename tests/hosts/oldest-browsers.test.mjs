// Looks in the sources for names that MDN's compatibility data says the oldest supported browsers lack.
// esbuild checks the syntax.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/shell.mjs";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Safari 16.4 brought WebAssembly SIMD. Before 115, Chrome compiled at most 4 KB synchronously on the main thread. */
const OLDEST = { safari: "16.4", chrome: "115" };

/** Names that are safe all the same, and why. */
const EXCUSED = {
  devicePixelContentBoxSize: "used only where it exists",
  dispatch: "a method of CodeMirror's",
  local: "a field of acorn's syntax tree",
  "text-wrap": "without it lines break as usual",
  "-webkit-tap-highlight-color": "iOS has it, and a desktop has no taps",
  "contain-intrinsic-height": "only for layout=fill in a host that gives it no height",
  "forced-color-adjust": "Safari never forces colours",
  "overflow-anchor": "only turns off what Safari does not do",
  page: "without it a worksheet has the printer's usual margins",
  "reading-flow": "without it Tab goes through the settings in their written order",
  "scrollbar-width": "without it a scroll bar has its usual width",
};

function sources(extension) {
  const paths = readdirSync(join(root, "www"), { recursive: true }).filter((path) => path.endsWith(extension));
  const text = paths.map((path) => readFileSync(join(root, "www", path), "utf8")).join("\n");
  return text.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, "");
}

/** Whether a version, such as "15.4", "≤4", "preview" or false, is `limit` or older. */
function isUpTo(version, limit) {
  const number = String(version).replace("≤", "");
  return /^\d/.test(number) && number.localeCompare(limit, "en", { numeric: true }) <= 0;
}

function isIn(browser, { __compat }) {
  const isPast = (version) => isUpTo(version, OLDEST[browser]);
  const spans = [__compat.support[browser]].flat();
  return spans.some(
    (span) => isPast(span.version_added) && !isPast(span.version_removed) && !span.flags && !span.prefix,
  );
}

const features = (group) => Object.entries(group).filter(([, feature]) => feature.__compat);

/** The names that a browser has nowhere among `entries`, and that `isUsed` finds. */
function missing(browser, entries, isUsed) {
  const known = new Set(entries.filter(([, feature]) => isIn(browser, feature)).map(([name]) => name));
  const names = new Set(entries.map(([name]) => name));
  return [...names].filter((name) => /^[\w-]+$/.test(name) && !known.has(name) && !(name in EXCUSED) && isUsed(name));
}

function missingInScript(browser, text) {
  const globals = [...features(api), ...features(javascript.builtins)];
  const members = globals.flatMap(([, owner]) =>
    features(owner).map(([name, member]) => [name.replace("_static", ""), member]),
  );
  const statics = globals.flatMap(([owner, all]) =>
    features(all)
      .filter(([, member]) => !isIn(browser, member))
      .map(([name]) => `${owner}.${name.replace("_static", "")}(`),
  );
  // A name that the sources declare is their own.
  const isOwn = (name) =>
    new RegExp(`(class|interface|type|function|const|readonly|get) ${name}\\b|(?<![.\\w])${name}\\??[:(]`).test(text);
  return [
    ...missing(
      browser,
      globals,
      (name) =>
        new RegExp(`new ${name}\\b|(?<![.\\w])${name}[.(]\\w`).test(text) &&
        !new RegExp(`(class|function|const) ${name}\\b`).test(text),
    ),
    ...missing(browser, members, (name) => new RegExp(`\\w[)\\]?]*\\.${name}\\b`).test(text) && !isOwn(name)),
    ...statics.filter((call) => text.includes(call)),
  ];
}

function missingInStyles(browser, text) {
  const has = (pattern) => new RegExp(pattern, "m").test(text);
  const types = features(css.types).flatMap((entry) => [entry, ...features(entry[1])]);
  return [
    ...missing(browser, features(css.properties), (name) => has(`^\\s*${name}:`) && !has(`-webkit-${name}:`)),
    ...missing(browser, features(css.selectors), (name) => !name.startsWith("-") && has(`:${name}\\b`)),
    ...missing(browser, features(css["at-rules"]), (name) => has(`@${name}\\b`)),
    ...missing(browser, types, (name) => has(`[ (]${name}\\(`)),
  ];
}

for (const [browser, version] of Object.entries(OLDEST)) {
  test(`the check notices features that came after ${browser} ${version}`, () => {
    assert.ok(missingInScript(browser, "Promise.withResolvers()").includes("withResolvers"));
    assert.ok(missingInScript(browser, "AbortSignal.any([])").includes("AbortSignal.any("));
    const styles = "p {\n field-sizing: content;\n color: light-dark(red, blue) }";
    assert.deepEqual(missingInStyles(browser, styles), ["field-sizing", "light-dark"]);
  });

  test(`the scripts and styles name nothing that ${browser} ${version} lacks`, () => {
    assert.deepEqual([...missingInScript(browser, sources(".ts")), ...missingInStyles(browser, sources(".css"))], []);
  });
}
