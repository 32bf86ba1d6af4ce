// Builds a file that has a size limit, as small as it can be made.
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { gzipSync } from "node:zlib";
import { minifySync } from "@swc/core";
import { build, transform } from "esbuild";
import { packTexts } from "./pack-texts.mjs";
import { renameForGzip } from "./rename.mjs";
import { root } from "./shell.mjs";

/** Keeps `textAt` in the bundle until there are calls of it. */
const KEEPS_TEXTS = 'import { textAt } from "./www/core/texts.ts"; KEEP(textAt);';

const INLINED_BYTES = /"[\w+/=]{999,}"/g;

export const gzippedSize = (/** @type {string | Buffer} */ file) => gzipSync(file, { level: 9 }).length;

/** A block of gzip that mixes Base64, hex and code suits none of them. This tries the bytes on either side of the code. @param {string} code */
function withBytesApart(code) {
  const literals = Array.from(code.match(INLINED_BYTES) ?? []);
  const nameOf = (/** @type {string} */ literal) => `bytes${literals.indexOf(literal)}`;
  // A function with default values can't have the directive, and takes the script's.
  const rest = code.replace('"use strict";', "").replace(INLINED_BYTES, (literal) => ` ${nameOf(literal)} `);
  const scripts = [literals, literals.toReversed()].flatMap((order) =>
    Array.from({ length: order.length + 1 }, (_, cut) => {
      const [before, after] = [order.slice(0, cut), order.slice(cut)];
      const parameters = [...after.map(nameOf), ...before.map((literal) => `${nameOf(literal)}=${literal}`)];
      return `"use strict";((${parameters})=>{${rest}})(${after});`;
    }),
  );
  return scripts.reduce((best, script) => (gzippedSize(script) < gzippedSize(best) ? script : best));
}

/**
 * @param {import("esbuild").BuildOptions & { entryPoints: string[], outfile: string }} options
 * @param {"all" | "late"} [packedTexts] Late texts are those that it doesn't need while it loads.
 */
export async function buildSmall({ entryPoints, ...options }, packedTexts) {
  const contents = `${packedTexts ? KEEPS_TEXTS : ""} import "./${entryPoints[0]}";`;
  const stdin = { contents, resolveDir: root };
  const { outputFiles } = await build({
    ...options,
    stdin,
    format: "esm",
    minify: false,
    minifySyntax: true,
    write: false,
  });
  const bundled = `${outputFiles[0]?.text}`;
  const packed = packedTexts ? packTexts(bundled, basename(options.outfile, ".js"), packedTexts) : bundled;
  const { target, charset } = options;
  const { code } = await transform(`"use strict";${packed}`, {
    target,
    charset,
    format: "iife",
    minify: true,
    pure: ["KEEP"],
  });
  // SWC's output gzips 3% smaller than esbuild's.
  const again = minifySync(code, {
    ecma: 2020,
    compress: { pure_getters: false, passes: 4, sequences: false },
    mangle: true,
    format: { asciiOnly: true },
  });
  writeFileSync(join(root, options.outfile), withBytesApart(renameForGzip(again.code)));
}
