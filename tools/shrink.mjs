// The last pass over an embed script: packs its longer texts as its WebAssembly is packed, and minifies it again.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { minifySync } from "@swc/core";
import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import { build } from "esbuild";
import MagicString from "magic-string";
import { root } from "./shell.mjs";
import { runTool } from "./wasm.mjs";

const [BETWEEN_TEXTS, GAP] = ["\0", "\x01"];

/** A string of hex that starts as all WebAssembly does. The texts need it too, and a script should hold it once. */
const UNPACKER = /"0061736d[\da-f]+"/;

/** Gzip does as well on a single word, which the code may have too. */
const isProse = (/** @type {string} */ text) => /[\u3000-\u9fff]|.{4} .{5}|.{40}/s.test(text);

/** Inlined bytes are packed already, and the word on a page that forbids WebAssembly can't wait for the unpacker. */
const mustStay = (/** @type {string} */ text) =>
  /^[\w+/=]{999,}$|wasm-unsafe-eval/.test(text) || [BETWEEN_TEXTS, GAP].some((mark) => text.includes(mark));

/** Each string or template that is worth packing, in the order of the code. @param {string} code */
function findTexts(code) {
  /** @type {{ node: import("acorn").Node, gaps: import("acorn").Node[], text: string }[]} */
  const found = [];
  fullAncestor(parse(code, { ecmaVersion: "latest" }), (node, _, ancestors) => {
    const parent = ancestors.at(-2);
    if (parent?.type === "TaggedTemplateExpression" || parent?.type === "ExpressionStatement") return;
    const isTemplate = node.type === "TemplateLiteral";
    const isString = node.type === "Literal" && typeof node.value === "string";
    const parts = isTemplate ? node.quasis.map(({ value }) => `${value.cooked}`) : isString ? [`${node.value}`] : [];
    if (isProse(parts.join("")) && !parts.some(mustStay))
      found.push({ node, gaps: isTemplate ? node.expressions : [], text: parts.join(GAP) });
  });
  return found.sort((a, b) => a.node.start - b.node.start);
}

/** Puts a call of `textAt` in the place of each text. @param {string} code */
function takeTexts(code) {
  const [found, edited] = [findTexts(code), new MagicString(code)];
  found.forEach(({ node, gaps }, index) => {
    const [starts, ends] = [
      [node.start, ...gaps.map(({ end }) => end)],
      [...gaps.map(({ start }) => start), node.end],
    ];
    starts.forEach((start, part) => {
      const [before, after] = [part === 0 ? ` textAt(${index}` : ")", part === gaps.length ? ")" : ",("];
      edited.overwrite(start, Number(ends[part]), before + after);
    });
  });
  return { code: edited.toString(), texts: found.map(({ text }) => text).join(BETWEEN_TEXTS) };
}

/** @param {string} path @param {import("esbuild").BuildOptions} options Those that built it. */
export async function packTexts(path, options) {
  const { code, texts } = takeTexts(readFileSync(path, "utf8"));
  const file = `./build/texts/${basename(path, ".js")}`;
  mkdirSync(join(root, "build/texts"), { recursive: true });
  writeFileSync(join(root, `${file}.txt`), texts);
  runTool("backstep-pack", [`${file}.txt`, `${file}.packed`]);
  const contents = `"use strict"; import packed from "${file}.packed"; import { textsOf } from "./www/core/texts.ts";
    import unpackerHex from "#engine/unpacker.hex";
    const textAt = textsOf(packed); ${code.replace(UNPACKER, " unpackerHex")}`;
  await build({ ...options, stdin: { contents, resolveDir: root }, outfile: path, format: "iife" });
}

/** SWC's output gzips 3% smaller than esbuild's. @param {string} path */
export function minifyAgain(path) {
  const { code } = minifySync(readFileSync(path, "utf8"), {
    ecma: 2020,
    compress: { pure_getters: false },
    mangle: true,
    format: { asciiOnly: true },
  });
  writeFileSync(path, code);
}
