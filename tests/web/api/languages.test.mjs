// Every message exists in every language, and none is left in English.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { queens, sudoku } from "../../../dist/core.mjs";
import { root } from "../../../tools/shell.mjs";
import { importSources } from "./sources.mjs";

/** Every table of words is in a file of this name, but for the common one and the page's. */
const owners = readdirSync(join(root, "www"), { recursive: true })
  .map((file) => file.replaceAll("\\", "/"))
  .filter((file) => file.endsWith("messages.ts"))
  .map((file) => file.replace(/\.ts$/, ""));
const sources = await importSources(
  "entries/whole",
  "text/en",
  "text/catalog",
  "text/conventions",
  "page/messages/index",
  "puzzles/queens/messages",
  "studio/messages/index",
  ...owners.map((owner, index) => `${owner} as owner${index}`),
);
const { messagesIn, PAGE_MESSAGES, languageOf, translateFault, USUAL } = sources;

/** By the name of the owner's folder, or of its file: a function from a language to the table. */
const TABLES = [
  ["", messagesIn],
  ["", (language) => PAGE_MESSAGES[language]],
  ["queens.", (language) => sources.queensText({ language, conventions: { ...USUAL, by: "column" } })],
  ["studio.", (language) => sources.studioText({ language })],
  ...owners.map((owner, index) => {
    const [, inLanguage] = Object.entries(sources[`owner${index}`]).find(([name]) => name.endsWith("Text"));
    return [`${owner.split("/").at(-2)}.`, (language) => inLanguage({ language, conventions: USUAL })];
  }),
];

/** Names that no language translates: products, formats, code and notation. */
const NAMES =
  /<(pre|code)>|Markdown|by="column"|(for|highlight)=|(guess|backtrack):|max-solutions|\b(end|lines)\b|Backstep|Python|JavaScript|Ctrl|Enter|Esc|Tab|code\.js|(dist|python)\/|[“「](place|remove|solution)|WebAssembly|'wasm-unsafe-eval'|script-src|iframe|reduce|test|max|show|Nauck|Inkala|Norvig|MiB|zh-Hans|\b[A-Z]{3,}\b/g;
const STATS = { guesses: 3, rejections: 3, deductions: 3, deadEnds: 3, backtracks: 3, solutions: 3 };
const LISTS = [[1, 2], [], [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]];

const LINE_FACTS = [true, false].map((value) => ({
  call: "f(1)",
  callee: "f(2)",
  slot: "r = 1",
  variable: "c = 1",
  move: "(1,1)",
  answer: "T",
  value,
}));
const SIDE = [{ name: "甲", step: 9, guesses: 3 }];

/** Arguments for the messages that take more than numbers: the values to try for each parameter. */
const ARGUMENTS = {
  counters: [[STATS]],
  "controls.speedValue": [[2, Infinity]],
  "workbench.limitValue": [[2, Infinity]],
  "narration.finished": [
    ["limit", "exhausted"],
    [STATS, { ...STATS, guesses: 0 }],
  ],
  "queens.square": [[1], [2], ["free", "attacked", "given", "guess"]],
  "queens.choose": [[1], LISTS, [true, false], [true, false]],
  "queens.reject": [["(1,1)"], ["(0,0)"], ["row", "column", "diagonal"]],
  "queens.guess": [["(1,1)"], [1], ["safe", "only", "first", "next"]],
  "queens.backtrack": [["(1,1)"], [1], LISTS],
  "sudoku.unit": [["row", "column", "box"], ["1"]],
  "sudoku.filledCell": [["r1c1"], ["5"], ["clue", "guess", "deduction"]],
  "sudoku.emptyCell": [["r1c1"], LISTS],
  "sudoku.choose": [["r1c1"], LISTS, [true, false]],
  "sudoku.guess": [["r1c1 = 5"], [...LISTS, null]],
  "sudoku.backtrack": [["r1c1 = 5"], ["r1c1"], LISTS],
  "ideas.deadEnd": [["甲"], LISTS],
  "ideas.jumpOver": [["(1,1)"], ["甲"], LISTS],
  "ideas.skipped": [["(1,1)"], ["甲"], LISTS],
  "sudoku.locked": [["甲"], [[1]], LISTS, LISTS],
  "sudoku.naked": [["甲"], LISTS, LISTS, ["甲"]],
  "sudoku.hidden": [["甲"], LISTS, LISTS, ["甲"]],
  "sudoku.lastLeft": [["r1c1 = 5"], LISTS],
  "race.running": [[9], SIDE, SIDE],
  "race.ahead": [SIDE, SIDE],
  "race.won": [SIDE, SIDE],
  "race.tie": [SIDE, SIDE],
  "race.growth": [[1, Infinity]],
  "answers.differ": [[4], LISTS, [true, false]],
  "answers.cluesToBlame": [[1, 4], [["r1c1 = 5"]], [true, false]],
  "answers.queensToBlame": [[4], LISTS, [true, false]],
  "answers.cellList": [[["r1c1", "r1c2"]], [0, 7]],
  "answers.cannotShow": [["?"], LISTS],
  "predict.hintLeft": [["r1c1"], LISTS],
  "controls.range": [[1], [5, Infinity]],
  "errors.oneOf": [LISTS],
  "errors.step": [LISTS],
  "errors.lines": [LISTS],
  "errors.neverReached": [["?"], ["7", "?:7"], [true, false]],
  "studio.replay.atLine": [[null, 7], ["。"]],
};

const combinations = ([values, ...rest]) =>
  values ? values.flatMap((value) => combinations(rest).map((others) => [value, ...others])) : [[]];

const flatten = (table, prefix = "") =>
  Object.entries(table)
    .filter(([key]) => key !== "conventions")
    .flatMap(([key, value]) =>
      typeof value === "object" ? flatten(value, `${prefix}${key}.`) : [[prefix + key, value]],
    );

function wordings(path, message) {
  if (typeof message === "string") return [message];
  if (/^(watch|sudoku\.lines)\./.test(path)) return LINE_FACTS.map(message);
  const parameters = ARGUMENTS[path] ?? Array.from({ length: message.length || 1 }, () => [0, 7]);
  return combinations(parameters).map((values) =>
    message(...values.map((value) => (path === "sentences" ? "。" : value))),
  );
}

function assertTranslated(wording, label) {
  assert.ok(wording.length > 0, `${label} is empty`);
  assert.doesNotMatch(wording.replace(NAMES, ""), /[a-z]{3,}/i, `${label} has English: ${wording}`);
}

function faultOf(action) {
  try {
    action();
  } catch (error) {
    return error.fault;
  }
  assert.fail(`${action} did not throw`);
}

const FAULTS = [
  () => queens({ n: [] }),
  () => queens({ n: {} }),
  () => queens({ n: () => 1 }),
  () => queens({ n: 65 }),
  () => queens({ n: 4, given: 1 }),
  () => queens({ n: 4, given: "9,9" }),
  () => queens({ n: 4, given: "?" }),
  () => queens({ n: 27, given: "b4" }),
  () => queens({ n: 4, given: "0,0 1,1" }),
  () => sudoku({ puzzle: 1 }),
  () => sudoku({ puzzle: "" }),
  () => sudoku({ puzzle: "123" }),
  () => sudoku({ puzzle: "11.............." }),
  () => sudoku({ puzzle: "9..............." }),
].map(faultOf);

for (const language of ["zh", "ja"]) {
  test(`${language} has every message, with no English left in it`, () => {
    assert.ok(TABLES.length > 8);
    const shape = (table) => Object.fromEntries(flatten(table).map(([path, message]) => [path, typeof message]));
    for (const [prefix, tableIn] of TABLES) {
      assert.deepEqual(shape(tableIn(language)), shape(tableIn("en")));
      for (const [path, message] of flatten(tableIn(language), prefix).filter(([path]) => !/\bfault$/.test(path))) {
        for (const wording of wordings(path, message)) assertTranslated(wording, path);
      }
    }
  });

  test(`${language} words the engine's errors`, () => {
    for (const fault of FAULTS) {
      const wording = translateFault(fault, language);
      assertTranslated(wording.replace(fault.name, ""), fault.kind);
    }
  });
}

test("a language tag picks its table by the primary language, and English if there is none", () => {
  const tags = ["zh-CN", "ZH-hans", "ja-JP", "ja_JP", "fr", "", "constructor"];
  assert.deepEqual(tags.map(languageOf), ["zh", "zh", "ja", "ja", "en", "en", "en"]);
});

test("the scripts are ASCII, so a host page's encoding cannot garble them", () => {
  for (const file of ["backstep.js", "backstep-queens.js", "backstep-sudoku.js", "lang/zh.js", "lang/ja.js"]) {
    assert.ok(
      readFileSync(join(root, "dist", file)).every((byte) => byte < 128),
      file,
    );
  }
});
