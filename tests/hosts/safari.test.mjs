// Looks in the sources for names that MDN's compatibility data says Safari 16.4 lacks. esbuild checks the syntax.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../tools/shell.mjs";

const { api, css, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** Names that are safe all the same, and why. */
const EXCUSED = {
  devicePixelContentBoxSize: "used only where it exists",
  "-webkit-tap-highlight-color": "iOS has it, and a desktop has no taps",
  "forced-color-adjust": "Safari never forces colours",
  "overflow-anchor": "only turns off what Safari does not do",
  "scrollbar-width": "without it a scroll bar has its usual width",
};

function sources(extension) {
  const paths = readdirSync(join(root, "www"), { recursive: true }).filter((path) => path.endsWith(extension));
  const text = paths.map((path) => readFileSync(join(root, "www", path), "utf8")).join("\n");
  return text.replace(/\/\*[\s\S]*?\*\/|^\s*\/\/.*/gm, "");
}

/** Whether a version, such as "15.4", "≤4", "preview" or false, is 16.4 or older. */
function isOldEnough(version) {
  const [major, minor = 0] = String(version).replace("≤", "").split(".").map(Number);
  return major < 16 || (major === 16 && minor <= 4);
}

function isInSafari({ __compat }) {
  return [__compat.support.safari]
    .flat()
    .some(
      (span) => isOldEnough(span.version_added) && !isOldEnough(span.version_removed) && !span.flags && !span.prefix,
    );
}

const features = (group) => Object.entries(group).filter(([, feature]) => feature.__compat);

/** The names that Safari has nowhere among `entries`, and that `isUsed` finds. */
function missing(entries, isUsed) {
  const known = new Set(entries.filter(([, feature]) => isInSafari(feature)).map(([name]) => name));
  const names = new Set(entries.map(([name]) => name));
  return [...names].filter((name) => /^[\w-]+$/.test(name) && !known.has(name) && !(name in EXCUSED) && isUsed(name));
}

function missingInScript(text) {
  const globals = [...features(api), ...features(javascript.builtins)];
  const members = globals.flatMap(([, owner]) =>
    features(owner).map(([name, member]) => [name.replace("_static", ""), member]),
  );
  const statics = globals.flatMap(([owner, all]) =>
    features(all)
      .filter(([, member]) => !isInSafari(member))
      .map(([name]) => `${owner}.${name.replace("_static", "")}(`),
  );
  // A name that the sources declare is their own.
  const isOwn = (name) =>
    new RegExp(`(class|interface|type|function|const|readonly|get) ${name}\\b|(?<![.\\w])${name}\\??[:(]`).test(text);
  return [
    ...missing(
      globals,
      (name) =>
        new RegExp(`new ${name}\\b|(?<![.\\w])${name}[.(]\\w`).test(text) &&
        !new RegExp(`(class|function|const) ${name}\\b`).test(text),
    ),
    ...missing(members, (name) => new RegExp(`\\w[)\\]?]*\\.${name}\\b`).test(text) && !isOwn(name)),
    ...statics.filter((call) => text.includes(call)),
  ];
}

function missingInStyles(text) {
  const has = (pattern) => new RegExp(pattern, "m").test(text);
  const types = features(css.types).flatMap((entry) => [entry, ...features(entry[1])]);
  return [
    ...missing(features(css.properties), (name) => has(`^\\s*${name}:`) && !has(`-webkit-${name}:`)),
    ...missing(features(css.selectors), (name) => !name.startsWith("-") && has(`:${name}\\b`)),
    ...missing(features(css["at-rules"]), (name) => has(`@${name}\\b`)),
    ...missing(types, (name) => has(`[ (]${name}\\(`)),
  ];
}

test("the check notices features that came after Safari 16.4", () => {
  assert.ok(missingInScript("Promise.withResolvers()").includes("withResolvers"));
  assert.ok(missingInScript("AbortSignal.any([])").includes("AbortSignal.any("));
  assert.deepEqual(missingInStyles("p {\n text-wrap: balance;\n color: light-dark(red, blue) }"), [
    "text-wrap",
    "light-dark",
  ]);
});

test("the scripts name nothing that Safari 16.4 lacks", () => assert.deepEqual(missingInScript(sources(".ts")), []));
test("the styles name nothing that Safari 16.4 lacks", () => assert.deepEqual(missingInStyles(sources(".css")), []));
