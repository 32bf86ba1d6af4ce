// Bundles the front end into dist/, and reports each file's size.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, transform } from "esbuild";
import { bundleCode, CODE_FILES } from "./bundle-code.mjs";
import { writeLessons } from "./lessons.mjs";
import { writeManifest } from "./manifest.mjs";
import { root } from "./shell.mjs";
import { buildSmall, gzippedSize } from "./shrink.mjs";
import { writeTypes } from "./types.mjs";

const BROWSERS = ["es2022", "safari16.4"];

/**
 * `engine` names the build of the WebAssembly, if not the whole one. `limitKb` is of the gzipped file. A test holds it,
 * and not the build, which must not fail for a user whose compiler or zlib gives a few bytes more.
 * Packing slows the start, so a script has `packedTexts` only if its limit needs that.
 * @type {{ entry: string, file: string, engine?: string, limitKb?: number, packedTexts?: "all" | "late" }[]}
 */
export const BUNDLES = [
  { entry: "entries/whole-script", file: "backstep.js", limitKb: 200, packedTexts: "all" },
  { entry: "entries/whole", file: "backstep.mjs" },
  // The target is 80, which it misses: see "Size" in docs/performance.md.
  { entry: "entries/queens-script", file: "backstep-queens.js", engine: "queens", limitKb: 86, packedTexts: "late" },
  { entry: "entries/queens", file: "backstep-queens.mjs", engine: "queens" },
  { entry: "entries/sudoku-script", file: "backstep-sudoku.js", engine: "sudoku", limitKb: 95 },
  { entry: "entries/sudoku", file: "backstep-sudoku.mjs", engine: "sudoku" },
  // These export nothing, so each is a classic script and a module at once.
  { entry: "entries/lang/zh", file: "lang/zh.js" },
  { entry: "entries/lang/ja", file: "lang/ja.js" },
  { entry: "core/index", file: "core.mjs" },
  { entry: "still/index", file: "figure.mjs" },
  { entry: "page/lesson/main", file: "page/lesson.js", limitKb: 15 },
  { entry: "page/main", file: "page/main.js" },
];

const NODE_FILES = ["core.mjs", "figure.mjs"];

/** Imports a style sheet as minified text, for a shadow root to adopt. @type {import("esbuild").Plugin} */
const cssAsText = {
  name: "css-as-text",
  setup(bundler) {
    bundler.onLoad({ filter: /\.css$/ }, async ({ path }) => {
      const { code } = await transform(readFileSync(path, "utf8"), { loader: "css", minify: true, target: BROWSERS });
      return { contents: code, loader: "text" };
    });
  },
};

/** @type {import("esbuild").BuildOptions} */
export const COMMON = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: BROWSERS,
  platform: "browser",
  // A classic script is decoded in its host page's encoding, which need not be UTF-8.
  charset: "ascii",
  loader: { ".hex": "text", ".packed": "base64", ".deflated": "binary" },
  plugins: [cssAsText],
};

/** @param {(typeof BUNDLES)[number]} bundle */
const conditionsOf = ({ entry, engine }) => [
  ...(engine ? [`backstep-${engine}`] : []),
  ...(entry.endsWith("-script") ? ["backstep-packed"] : []),
];

/** @param {(typeof BUNDLES)[number]} bundle */
function buildFile(bundle) {
  const { entry, file, limitKb, packedTexts } = bundle;
  const options = {
    ...COMMON,
    entryPoints: [`www/${entry}.ts`],
    outfile: `dist/${file}`,
    // Node prints the line that an uncaught error was thrown on.
    lineLimit: NODE_FILES.includes(file) ? 200 : 0,
    conditions: conditionsOf(bundle),
  };
  return limitKb
    ? buildSmall(options, packedTexts)
    : build({ ...options, format: file.endsWith(".mjs") ? "esm" : "iife" });
}

/** Each embed script as a string, for Share to save. A page opened as a file can load a script, but cannot fetch one. */
function writeEmbedSources() {
  for (const { file } of BUNDLES.filter(({ entry }) => entry.endsWith("-script"))) {
    const source = JSON.stringify(readFileSync(join(root, "dist", file), "utf8"));
    writeFileSync(join(root, `dist/page/source-of-${file}`), `document.currentScript.embedSource = ${source};\n`);
  }
}

/** The package's `bin`. It imports `figure.mjs` from beside it. */
function bundleCommand() {
  /** @type {import("esbuild").Plugin} */
  const figureBeside = {
    name: "figure-beside",
    setup: (bundler) =>
      bundler.onResolve({ filter: /^\.\/index\.js$/ }, () => ({ path: "./figure.mjs", external: true })),
  };
  return build({
    ...COMMON,
    entryPoints: ["www/still/command.ts"],
    outfile: "dist/figure-command.mjs",
    format: "esm",
    platform: "node",
    banner: { js: "#!/usr/bin/env node" },
    plugins: [figureBeside],
  });
}

export async function bundle() {
  mkdirSync(join(root, "dist/page"), { recursive: true });
  await Promise.all([...BUNDLES.map(buildFile), bundleCommand(), bundleCode(COMMON)]);
  writeEmbedSources();
  writeTypes();
  writeManifest();
  writeLessons();
  for (const { file } of [...BUNDLES, ...CODE_FILES]) {
    const kb = gzippedSize(readFileSync(join(root, "dist", file))) / 1000;
    // To standard error: `npm pack --json` runs the build, and its readers parse standard output.
    console.error(`${`dist/${file}`.padEnd(26)}${kb.toFixed(1).padStart(6)} KB gzipped`);
  }
}
