// Reads a lesson's figures, and works out with the engine what each `data-fact` in its text should say.
//
// A fact is a figure's id, then any of `attribute=value` (in place of the figure's own) and `@moment` (in place of the
// figure's step), then a quantity: "four @dead-end:2 row" is the row of the second dead end in the figure "four".
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { queens, sudoku } from "../../../dist/core.mjs";

export const LESSONS = ["queens", "sudoku", "searching-less"];
export const LANGUAGES = ["en", "zh", "ja"];
export const FACT = /<(?:span|backstep-link)\b[^>]*\bdata-fact="([^"]*)">([^<]*)<\/(?:span|backstep-link)>/g;

export const lessonUrl = (name, language) => new URL(`../../../www/lessons/${name}.${language}.html`, import.meta.url);
export const decode = (html) => html.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");

/** The attributes of each element whose name matches, and its `kind`: what follows "backstep-". */
export function elementsIn(html, kinds) {
  return [...html.matchAll(new RegExp(`<backstep-(${kinds})([^>]*)>([^<]*)`, "g"))].map(([, kind, tag, text]) => ({
    kind,
    text,
    ...Object.fromEntries([...tag.matchAll(/([\w-]+)(?:="([^"]*)")?/g)].map((it) => it.slice(1))),
  }));
}

export function readLesson(name, language) {
  const html = readFileSync(lessonUrl(name, language), "utf8");
  const figures = Object.fromEntries(elementsIn(html, "queens|sudoku").map((figure) => [figure.id, figure]));
  const facts = [...html.matchAll(FACT)].map(([, fact, shown]) => ({ fact, shown }));
  return { html, figures, facts };
}

function searchOf({ kind, n, given, puzzle, strategy, "max-solutions": limit = 1 }) {
  const options = { strategy, maxSolutions: limit === "all" ? Infinity : Number(limit) };
  return kind === "queens" ? queens({ n: Number(n), given, ...options }) : sudoku({ puzzle, ...options });
}

/** Every language asks for the same ones. */
const views = new Map();

/** The view at a moment: a step's number, "start", "end", or a type of event and its ordinal, such as "guess:3". */
export function viewAt(figure, moment = figure.at ?? "start") {
  const key = JSON.stringify([figure, moment]);
  if (!views.has(key)) views.set(key, walkTo(figure, moment));
  return views.get(key);
}

function walkTo(figure, moment) {
  const search = searchOf(figure);
  if (moment === "end") search.runTo("end");
  else if (/^\d+$/.test(moment)) search.seek(Number(moment));
  else if (moment !== "start") {
    const [type, ordinal] = moment.split(":");
    for (let seen = 0; seen < Number(ordinal); ) {
      const event = search.step();
      assert.ok(event, `the search of "${figure.id}" has no ${moment}`);
      if (event.type === type) seen += 1;
    }
  }
  return search.view();
}

const cellName = (row, col) => `r${row + 1}c${col + 1}`;
const nameOf = ({ kind }, row, col) => (kind === "queens" ? `(${row},${col})` : cellName(row, col));
const count = (items) => items.filter(Boolean).length;
const indexOf = (name, size) => (name[1] - 1) * size + (name[3] - 1);
const digitsWhere = (board, holds) => board.filter((digit, index) => digit && holds(index)).sort();

/** Each takes a view, what follows the quantity's colon, and the figure. */
const QUANTITIES = {
  step: ({ step }) => step,
  size: ({ size }) => size,
  board: ({ size }) => `${size}×${size}`,
  limit: (_view, _argument, figure) => Number(figure["max-solutions"]),
  row: ({ event }) => event.row,
  col: ({ event }) => event.col,
  digit: ({ event }) => event.digit,
  options: ({ event }) => event.options,
  square: ({ event }) => `(${event.row},${event.col})`,
  cell: ({ event }) => cellName(event.row, event.col),
  placement: ({ event }) => `${cellName(event.row, event.col)} = ${event.digit}`,
  solution: ({ event }) => event.solution,
  guesses: ({ stats }) => stats.guesses,
  rejections: ({ stats }) => stats.rejections,
  deductions: ({ stats }) => stats.deductions,
  "dead-ends": ({ stats }) => stats.deadEnds,
  solutions: ({ stats }) => stats.solutions,
  "empty-cell"({ board, size }, ordinal) {
    const index = board.flatMap((digit, index) => (digit ? [] : index))[ordinal];
    return cellName(Math.floor(index / size), index % size);
  },
  filled: ({ board }) => count(board),
  empty: ({ board }) => board.length - count(board),
  given: ({ detail }, index = 0) => `(${detail.given[index]})`,
  "first-free": ({ detail, size }, row) => `(${row},${detail.free.slice(row * size, row * size + size).indexOf(true)})`,
  "option-count": ({ event }) => event.options.length,
  option: ({ event }, index) => `(${event.row},${event.options[index]})`,
  cost: ({ event }, index) => event.costs[index],
  skipped: ({ event }, index) => `(${event.row},${event.jump.skipped[index]})`,
  unit: ({ event }) => event.reason.units[0].index,
  digits: ({ event }) => event.reason.digits,
  cause: ({ event }, index, figure) => nameOf(figure, ...event.reason.cells[index]),
  removed: ({ event }, index, figure) => nameOf(figure, event.removes[index].row, event.removes[index].col),
  /** In a search from an empty board with no dead end. Looking ahead checks a call's row and all those below it. */
  "rows-checked"({ size }, _argument, figure) {
    const events = [...searchOf(figure)];
    assert.ok(events.every(({ type }) => type !== "dead-end"));
    const rows = events.filter(({ type }) => type === "choose").map(({ row }) => row);
    return rows.reduce((sum, row) => sum + (figure.strategy === "lookahead" ? size - row : 1), 0);
  },
  free: ({ detail }) => count(detail.free),
  attacked: ({ board, detail }) => board.length - count(board) - count(detail.free),
  "one-a-row": ({ size }) => size ** size,
  deepest(_view, _argument, figure) {
    const search = searchOf(figure);
    return Math.max(...Array.from(search, () => search.view().path.length));
  },
  calls: ({ stack }) => stack.length,
  running: ({ stack }) => `solve(row=${stack.length - 1})`,
  caller: ({ stack }) => `solve(row=${stack.length - 2})`,
  callee: ({ stack }) => `solve(row=${stack.length})`,
  copies: ({ detail }) => detail.copies.length,
  "call-row": ({ stack }, depth) => stack[depth].row,
  "call-tried": ({ stack }, depth) => stack[depth].tried,
  "call-current": ({ stack }, depth) => stack[depth].current,
  "call-left": ({ stack }, depth) => stack[depth].left,
  "call-deductions": ({ stack }, depth) => stack[depth].deductions,
  candidates: ({ detail, size }, cell) => detail.candidates[indexOf(cell, size)],
  "row-digits": ({ board, size }, cell) => digitsWhere(board, (index) => Math.floor(index / size) === cell[1] - 1),
  "column-digits": ({ board, size }, cell) => digitsWhere(board, (index) => index % size === cell[3] - 1),
};

/** A fact as the lesson in `language` should spell it. */
export function evaluate(fact, figures, language) {
  const [id, ...words] = fact.split(" ");
  assert.ok(figures[id], `no figure "${id}"`);
  const [quantity, argument] = words.pop().split(":");
  const changes = words.filter((word) => word.includes("=")).map((word) => word.split("="));
  const figure = { ...figures[id], ...Object.fromEntries(changes) };
  const moment = words.find((word) => word.startsWith("@"))?.slice(1);
  const value = QUANTITIES[quantity](viewAt(figure, moment), argument, figure);
  assert.doesNotMatch(String(value), /^$|undefined|null|NaN/, `"${fact}" has no value`);
  if (!Array.isArray(value)) return value.toLocaleString("en");
  return language === "en" ? new Intl.ListFormat("en-GB").format(value.map(String)) : value.join("、");
}
