// Writes each lesson's pages, which are plain HTML, from its facts and its words. www/lessons/source/README.md has the format.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "smol-toml";
import { root } from "./shell.mjs";

/** @typedef {[value: string | number | number[], check: string]} Fact */
/** @typedef {Record<string, string>} Parts */
/** @typedef {{ figure: string, strategies: string[], rows: number[][] }} Table A row is n, then each strategy's guesses. */
/** @typedef {{ facts: Record<string, Fact>, tables?: Record<string, Table>, parts: Parts }} Shared */

const FOLDER = join(root, "www/lessons");
const LANGUAGES = ["en", "zh", "ja"];

/** `{name}` or `{name|words}`, with no other inside it. */
const INNERMOST = /\{([\w-]+)(?:\|([^{}]*))?\}/g;
const SLOT = "…";

/** @param {string} file */
const read = (file) => readFileSync(join(FOLDER, "source", file), "utf8");

/** @param {Fact[0]} value @param {string} language */
function spell(value, language) {
  if (!Array.isArray(value)) return value.toLocaleString("en");
  return language === "en" ? new Intl.ListFormat("en-GB").format(value.map(String)) : value.join("、");
}

/** A fact that names a square or a cell is a link to it, at the step of its check. @param {Fact} fact @param {string} language */
export function factHtml([value, check], language) {
  const text = spell(value, language);
  const [, square, cell] = /^\((\d+,\d+)\)|^(r\d+c\d+)/.exec(text) ?? [];
  if (!square && !cell) return `<span data-fact="${check}">${text}</span>`;
  const [, figure, step] = /^(\w+) @(\S+) \S+$/.exec(check) ?? [];
  if (!step) throw new Error(`${text} is a link, so its check must be "FIGURE @STEP QUANTITY", not "${check}".`);
  const attributes = `for="${figure}" at="${step}" highlight="${square ?? cell}" data-fact="${check}"`;
  return `<backstep-link ${attributes}>${text}</backstep-link>`;
}

/** @param {Table} table */
function tableHtml({ figure, strategies, rows }) {
  const lines = rows.map(([n, ...counts]) => {
    const board = factHtml([`${n}×${n}`, `${figure} n=${n} given= board`], "en");
    const check = (/** @type {number} */ column) =>
      `${figure} n=${n} given= strategy=${strategies[column]} @end guesses`;
    const cells = counts.map((count, column) => `<td>${factHtml([count, check(column)], "en")}</td>`);
    return `<tr><th scope="row">${board}</th>${cells.join("")}</tr>`;
  });
  return `<tbody>\n${lines.join("\n")}\n</tbody>`;
}

/** Puts each part in place of its name, and the words that come with the name into its slot. @param {string} text @param {Parts} parts */
export function expand(text, parts) {
  /** @returns {string} */
  const fill = (/** @type {string} */ _, /** @type {string} */ name, words = "") => {
    const part = parts[name];
    if (typeof part !== "string") throw new Error(`There is no fact or part named "${name}".`);
    if (words && !part.includes(SLOT)) throw new Error(`"${name}" has no ${SLOT} for the words "${words}".`);
    return part.replace(SLOT, () => words);
  };
  let html = text;
  while (html.search(INNERMOST) >= 0) html = html.replace(INNERMOST, fill);
  const stray = /.{0,40}[{}].{0,40}/.exec(html);
  if (stray) throw new Error(`A brace has no partner: ${stray[0]}`);
  return html;
}

/** @param {string} lesson @param {string} language */
function pageOf(lesson, language) {
  const { facts, tables = {}, parts } = /** @type {Shared} */ (parse(read(`${lesson}.toml`)));
  const frame = /** @type {Record<string, Parts>} */ (parse(read("frame.toml")));
  const words = read(`${lesson}.${language}.txt`).trimEnd();
  const title = /<h1>(.*)<\/h1>/.exec(words)?.[1] ?? "";
  const spelt = Object.fromEntries([
    ...Object.entries(facts).map(([name, fact]) => [name, factHtml(fact, language)]),
    ...Object.entries(tables).map(([name, table]) => [name, tableHtml(table)]),
  ]);
  const twice = Object.keys(spelt).find((name) => name in parts);
  if (twice) throw new Error(`Both a fact and a part are named "${twice}".`);
  const all = { ...frame.parts, ...frame[language], ...spelt, ...parts, lesson, language, title, words };
  const self = `href="${lesson}.${language}.html"`;
  return expand(read("frame.txt"), all).replaceAll(self, `${self} aria-current="page"`);
}

export function writeLessons() {
  const lessons = readdirSync(join(FOLDER, "source")).flatMap((file) => /^(.+)\.en\.txt$/.exec(file)?.[1] ?? []);
  for (const lesson of lessons) {
    for (const language of LANGUAGES) {
      const page = `${lesson}.${language}.html`;
      try {
        writeFileSync(join(FOLDER, page), pageOf(lesson, language));
      } catch (cause) {
        throw new Error(`www/lessons/${page} cannot be written.`, { cause });
      }
    }
  }
}
