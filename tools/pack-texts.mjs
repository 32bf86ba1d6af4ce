// Takes the longer texts out of an embed script, and packs them as its WebAssembly is packed. www/core/texts.ts gives them back.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import MagicString from "magic-string";
import { root } from "./shell.mjs";
import { runTool } from "./wasm.mjs";

/**
 * @typedef {import("acorn").Node} Node
 * @typedef {{ node: Node, gaps: Node[] }} Place A string, a template or the name of a style sheet, in the code.
 * @typedef {{ text: string, places: Place[], start: number, isInTurn: boolean }} Text
 */

const [GAP, END] = ["\x01", "\x02"];

/** What esbuild calls an imported style sheet. That of links and listings is needed as soon as one is parsed. */
const SHEET = /^(?!article_)\w+_default\d*$/;

/** Gzip does as well on a single word, which the code may have too. */
const isProse = (/** @type {string} */ text) => /[\u3000-\u9fff]|.{4} .{5}|.{40}/s.test(text);

/** A string that lies within these alone is evaluated exactly once, as the script loads, in the order of the source. */
const STRAIGHT = /^(Program|Variable(Declaration|Declarator)|(Object|Array|Call)Expression|Property|Literal)$/;

const STAYING = [
  // Inlined bytes, which are packed already.
  /^[\w+/=]{999,}$/,
  // What a page needs before its first turn: selectors, media queries and a waiting figure's style.
  /^[.(].{0,44}$|^:host\(:not/,
  // The word on a page that forbids WebAssembly.
  /wasm-unsafe-eval/,
  new RegExp(`[${GAP}${END}]`),
];
const mustStay = (/** @type {string} */ text) => STAYING.some((pattern) => pattern.test(text));

/** @param {string} code Of a bundle that has its names still. */
function findTexts(code) {
  /** @type {Text[]} */
  const texts = [];
  /** @type {Map<string, Text>} */
  const sheets = new Map();
  fullAncestor(parse(code, { ecmaVersion: "latest" }), (node, _, ancestors) => {
    const parent = ancestors.at(-2);
    const sheet = node.type === "Identifier" && parent?.id !== node && sheets.get(node.name);
    if (sheet) sheet.places.push({ node, gaps: [] });
    if (parent?.type === "TaggedTemplateExpression" || parent?.type === "ExpressionStatement") return;
    const isTemplate = node.type === "TemplateLiteral";
    const isString = node.type === "Literal" && typeof node.value === "string";
    const parts = isTemplate ? node.quasis.map(({ value }) => `${value.cooked}`) : isString ? [`${node.value}`] : [];
    if (!isProse(parts.join("")) || parts.some(mustStay)) return;
    const isSheet = parent?.type === "VariableDeclarator" && SHEET.test(parent.id.name);
    const places = isSheet ? [] : [{ node, gaps: isTemplate ? node.expressions : [] }];
    const isInTurn = !isSheet && ancestors.every(({ type, optional }) => STRAIGHT.test(type) && !optional);
    const text = { text: parts.join(GAP), places, start: node.start, isInTurn };
    if (isSheet) sheets.set(parent.id.name, text);
    texts.push(text);
  });
  return texts.sort((a, b) => a.start - b.start);
}

/** @param {string} text @param {string} name */
function pack(text, name) {
  const file = join(root, "build/texts", name);
  mkdirSync(join(root, "build/texts"), { recursive: true });
  writeFileSync(`${file}.txt`, text);
  runTool("backstep-pack", [`${file}.txt`, `${file}.packed`]);
  return readFileSync(`${file}.packed`, "base64");
}

/**
 * Puts a call in the place of each text. A sheet's declaration is then unused, for the minifier to drop.
 * The first `unnumbered` calls give no index, which gzip could not shorten: they take their texts in turn.
 * @param {string} code @param {Text[]} texts @param {string} callee
 */
function withCalls(code, texts, callee, unnumbered = 0) {
  const edited = new MagicString(code);
  texts.forEach(({ places }, index) => {
    for (const { node, gaps } of places) {
      const ends = [...gaps.map(({ start }) => start), node.end];
      [node.start, ...gaps.map(({ end }) => end)].forEach((start, part) => {
        const [before, after] = [
          part === 0 ? ` ${callee}(${index < unnumbered ? "" : index}` : ")",
          part === gaps.length ? ")" : ",(",
        ];
        edited.overwrite(start, Number(ends[part]), before + after);
      });
    }
  });
  return edited.toString();
}

/** Loads the script, to see which texts it asks for meanwhile. @param {string} code @param {Text[]} texts */
function neededAtOnce(code, texts) {
  const needed = new Set();
  const noteText = (/** @type {number} */ index, /** @type {unknown[]} */ ...values) => {
    needed.add(texts[index]);
    return String.raw({ raw: texts[index]?.text.split(GAP) ?? [] }, ...values);
  };
  runInNewContext(withCalls(code, texts, "noteText"), {
    noteText,
    atob: () => "",
    TextDecoder,
    TextEncoder,
    KEEP() {},
  });
  return needed;
}

/**
 * Late texts are those that a script doesn't need while it loads, and so can unpack in slices. The others go first.
 * @param {string} code @param {string} name @param {"all" | "late"} which
 */
export function packTexts(code, name, which) {
  const found = findTexts(code);
  const early = neededAtOnce(code, found);
  const first = which === "all" ? found.filter((text) => early.has(text)) : [];
  const inTurn = first.filter(({ isInTurn }) => isInTurn);
  const texts = [...new Set([...inTurn, ...first, ...found.filter((text) => !early.has(text))])];
  return withCalls(code, texts, "textAt", inTurn.length).replace(
    "PACKED_TEXTS",
    pack(texts.map(({ text }) => text + END).join(""), name),
  );
}
