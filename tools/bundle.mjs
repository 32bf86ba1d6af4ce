// Bundles the front end into dist/, and reports each file's size.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { writeManifest } from "./manifest.mjs";
import { fail, root } from "./shell.mjs";
import { writeTypes } from "./types.mjs";

const EMBED = "dist/backstep.js";
const EMBED_LIMIT_BYTES = 180_000;
const BROWSERS = ["es2022", "safari16.4"];

/** @type {import("esbuild").BuildOptions[]} */
const BUNDLES = [
  { entryPoints: ["www/script.ts"], outfile: EMBED, format: "iife" },
  { entryPoints: ["www/index.ts"], outfile: "dist/backstep.mjs", format: "esm" },
  { entryPoints: ["www/core/index.ts"], outfile: "dist/core.mjs", format: "esm" },
  { entryPoints: ["www/page/main.ts"], outfile: "dist/page/main.js", format: "iife" },
];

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
const COMMON = {
  absWorkingDir: root,
  bundle: true,
  minify: true,
  target: BROWSERS,
  platform: "browser",
  // A classic script is decoded in its host page's encoding, which need not be UTF-8.
  charset: "ascii",
  loader: { ".deflate": "binary" },
  plugins: [cssAsText],
};

/** The embed script as a string, for "Download as HTML". A page opened as a file can load a script, but cannot fetch one. */
function writeEmbedSource() {
  const source = JSON.stringify(readFileSync(join(root, EMBED), "utf8"));
  writeFileSync(join(root, "dist/page/embed-source.js"), `document.currentScript.embedSource = ${source};\n`);
}

export async function bundle() {
  await Promise.all(BUNDLES.map((options) => build({ ...COMMON, ...options })));
  writeEmbedSource();
  writeTypes();
  await writeManifest();
  for (const { outfile = "" } of BUNDLES) {
    const bytes = gzipSync(readFileSync(join(root, outfile)), { level: 9 }).length;
    // To standard error: `npm pack --json` runs the build, and its readers parse standard output.
    console.error(`${outfile.padEnd(20)}${(bytes / 1000).toFixed(1).padStart(6)} KB gzipped`);
    if (outfile === EMBED && bytes > EMBED_LIMIT_BYTES) fail(`${EMBED} is over ${EMBED_LIMIT_BYTES / 1000} KB.`);
  }
}
