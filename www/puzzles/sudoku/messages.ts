// The words for Sudoku. The translations are model-written.

import type { Fault, Unit, UnitKind } from "../../core/index.js";
import type { LineFacts } from "../../model/puzzle.js";
import { catalog } from "../../text/catalog.js";
import type { Voice } from "../../text/conventions.js";
import type { Messages } from "../../text/en.js";
import { type Items, list, listJa, listZh, num } from "../../text/format.js";
import { sudokuNames, symbol } from "./names.js";

const unitZh = (kind: UnitKind, label: string): string => `第 ${label} ${{ row: "行", column: "列", box: "宫" }[kind]}`;
const unitJa = (kind: UnitKind, label: string): string =>
  `${{ row: "行", column: "列", box: "ブロック" }[kind]}${label}`;

/** The digit, the unit and the two cells of a clash. */
function clashOf({ digit, unit, first, second }: Fault & { kind: "clues-clash" }, text: Voice, say: typeof unitZh) {
  const names = sudokuNames(text);
  return [symbol(digit), say(unit.kind, names.unit(unit)), names.square(...first), names.square(...second)];
}

const unitEn = (kind: UnitKind, label: string): string => `${kind} ${label}`;

const en = {
  title: "Sudoku",
  board: (size: number) => `${size} by ${size} Sudoku grid`,
  invitation: "Press Play, or pick a cell and type clues.",
  prompt: "Your turn: pick the cell of the next guess and type its digit, or press Backtrack.",
  notADigit: (typed: string, size: number) =>
    `"${typed}" is not a digit of this ${size}×${size} Sudoku; type 0 to leave a cell empty`,
  pad: { name: "Digits", blank: "Leave empty", erase: "Erase", done: "Done" },
  unit: unitEn,
  filledCell: (cell: string, digit: string, origin: "clue" | "guess" | "deduction") => `${cell}: ${digit}, ${origin}`,
  emptyCell: (cell: string, candidates: Items) =>
    `${cell}: empty, ${candidates.length ? `candidates ${candidates.join(" ")}` : "no candidate"}`,
  marks: { clue: "clue", deduced: "deduced", candidate: "candidate", struck: "ruled out", reason: "reason" },
  fixed: "Cells fixed",
  reduceCalls: "Calls of reduce",
  stackLesson: "Each guess gets its own copy of the grid; reducing changes that copy in place.",
  start: "Fill the grid so that no row, column or box repeats a digit.",
  full: "Every cell is filled, and no digit clashes: nothing is left to search for.",
  guessDetail: (candidates: string, fixed: number) => ` of {${candidates}}, ${fixed} fixed`,
  deductions: "Deductions",
  chooseAll: (cell: string) => `${cell} is the first empty cell: try each digit in turn.`,
  choose: (cell: string, digits: Items, isFewest: boolean) =>
    `Nothing to deduce, so guess in ${cell}, ${isFewest ? "with the fewest candidates" : "the first empty cell"}: ${list(digits, "or")}.`,
  reject: (cell: string, digit: string, peer: string, unit: string) =>
    `Reject ${cell} = ${digit}: ${unit} already has that digit, in ${peer}.`,
  guess: (guess: string, candidates: Items | null) =>
    `Guess ${guess}, ${candidates ? `one of its candidates ${list(candidates)}` : "which clashes with nothing"}, on a copy of the grid.`,
  onlyCandidate: (cell: string, digit: string) =>
    `Deduce ${cell} = ${digit}: its row, column and box hold every other digit.`,
  onlyPlace: (cell: string, digit: string, unit: string) =>
    `Deduce ${cell} = ${digit}: it is the only place left for ${digit} in ${unit}.`,
  noCandidate: (cell: string) => `${cell} has no candidate left`,
  noPlace: (digit: string, unit: string) => `${digit} has no place left in ${unit}`,
  deadEnd: (what: string, guess?: string) =>
    `Dead end: ${what}, so ${guess ? `the guess ${guess} was wrong` : "the clues contradict each other"}.`,
  backtrack: (guess: string, cell: string, left: Items) =>
    `Backtrack: drop the copy with ${guess}; ${cell} has ${left.length ? list(left) : "nothing"} left to try.`,
  solution: (number: number) => `Solution ${num(number)}: every cell is filled, and no digit clashes.`,
  noSolution: "No solution: everything has been tried, and no grid fits these clues.",
  lines: {
    reduce: () => "First reduce this call's grid, in place.",
    forced: ({ value }: LineFacts): string => (value ? "Some cell is forced." : "Reducing can go no further."),
    move: () => "Take that cell and its digit.",
    test: ({ move }: LineFacts) => `Call test to try ${move}, and wait on this line for its answer.`,
    copy: () => "Copy the grid, so that the caller's stays as it is.",
    relay: ({ answer }: LineFacts) => `${answer} comes back to test, which returns it in turn.`,
  },
  fault(fault: Fault, text: Voice): string | undefined {
    if (fault.kind !== "clues-clash") return undefined;
    const [digit, unit, first, second] = clashOf(fault, text, unitEn);
    return `the clue ${digit} is twice in ${unit}: at ${first} and ${second}`;
  },
};

type Words = typeof en;

export const zh: Words = {
  title: "数独",
  board: (size) => `${size}×${size} 数独盘面`,
  invitation: "点击“播放”，或选一格输入提示数。",
  prompt: "轮到你了：选中下一次猜测的格子并输入数字，或点击“回溯”。",
  notADigit: (typed, size) => `"${typed}" 不是 ${size}×${size} 数独的数字；输入 0 表示留空`,
  pad: { name: "数字", blank: "留空", erase: "擦除", done: "完成" },
  unit: unitZh,
  filledCell: (cell, digit, origin) =>
    `${cell}：${digit}，${{ clue: "提示数", guess: "猜测", deduction: "推理所得" }[origin]}`,
  emptyCell: (cell, candidates) =>
    `${cell}：空，${candidates.length ? `候选数 ${candidates.join(" ")}` : "没有候选数"}`,
  marks: { clue: "提示数", deduced: "推理所得", candidate: "候选数", struck: "已删除", reason: "依据" },
  fixed: "已填格数",
  reduceCalls: "reduce 调用次数",
  stackLesson: "每次猜测都有自己的一份盘面副本；化简直接修改这份副本。",
  start: "填满盘面，使每行、每列、每宫的数字都不重复。",
  full: "每一格都已填好，没有任何冲突：无需再搜索。",
  guessDetail: (candidates, fixed) => `，候选数 {${candidates}}，已填 ${fixed} 格`,
  deductions: "推理",
  chooseAll: (cell) => `${cell} 是第一个空格：依次尝试每个数字。`,
  choose: (cell, digits, isFewest) =>
    `无法继续推理，于是在${isFewest ? "候选数最少的" : "第一个空格"} ${cell} 猜测，可选 ${listZh(digits)}。`,
  reject: (cell, digit, peer, where) => `排除 ${cell} = ${digit}：${where}的 ${peer} 已经是这个数字。`,
  guess: (guess, candidates) =>
    `在盘面的副本上猜测 ${guess}${candidates ? `（候选数：${listZh(candidates)}）` : "，它没有任何冲突"}。`,
  onlyCandidate: (cell, digit) => `推出 ${cell} = ${digit}：其他数字都已出现在它所在的行、列或宫里。`,
  onlyPlace: (cell, digit, where) => `推出 ${cell} = ${digit}：${where}里只剩这一格能填 ${digit}。`,
  noCandidate: (cell) => `${cell} 已没有候选数`,
  noPlace: (digit, where) => `${where}里已没有能填 ${digit} 的位置`,
  deadEnd: (what, guess) => `死路：${what}，所以${guess ? `猜测 ${guess} 是错的` : "提示数互相矛盾"}。`,
  backtrack: (guess, cell, left) =>
    `回溯：丢弃 ${guess} 的副本；${cell} ${left.length ? `还可以试 ${listZh(left)}` : "已没有数字可试"}。`,
  solution: (number) => `第 ${num(number)} 个解：每一格都已填好，没有任何冲突。`,
  noSolution: "无解：所有可能都已试过，没有符合这些提示数的填法。",
  lines: {
    reduce: () => "先就地化简这次调用的盘面。",
    forced: ({ value }) => (value ? "有一格的数字已经确定。" : "无法再化简了。"),
    move: () => "取出这一格和它的数字。",
    test: ({ move }) => `调用 test 来尝试 ${move}，并停在这一行等它的结果。`,
    copy: () => "复制盘面，调用者的那一份就不会被改动。",
    relay: ({ answer }) => `${answer} 回到 test，它再把这个值原样返回。`,
  },
  fault(fault, text) {
    if (fault.kind !== "clues-clash") return undefined;
    const [digit, unit, first, second] = clashOf(fault, text, unitZh);
    return `提示数 ${digit} 在${unit}出现了两次：${first} 和 ${second}`;
  },
};

export const ja: Words = {
  title: "数独",
  board: (size) => `${size}×${size}の数独の盤面`,
  invitation: "「再生」を押すか、初期数字を入力しましょう。",
  prompt: "あなたの番です。次に仮置きするマスに数字を入力するか、「バックトラック」を押してください。",
  notADigit: (typed, size) => `"${typed}"は${size}×${size}の数独の数字ではありません。空欄は0で入力します`,
  pad: { name: "数字", blank: "空欄にする", erase: "消す", done: "完了" },
  unit: unitJa,
  filledCell: (cell, digit, origin) =>
    `${cell}：${digit}、${{ clue: "初期数字", guess: "仮置き", deduction: "推論で確定" }[origin]}`,
  emptyCell: (cell, candidates) => `${cell}：空き、${candidates.length ? `候補 ${candidates.join(" ")}` : "候補なし"}`,
  marks: { clue: "初期数字", deduced: "確定", candidate: "候補", struck: "消去済み", reason: "根拠" },
  fixed: "埋まったマス",
  reduceCalls: "reduceの呼び出し",
  stackLesson: "仮置きのたびに盤面をコピーし、絞り込みはそのコピーを直接書き換えます。",
  start: "行・列・ブロックで数字が重複しないように埋めます。",
  full: "すべてのマスが重複なく埋まっています。探索することはもうありません。",
  guessDetail: (candidates, fixed) => `、候補 {${candidates}}、${fixed}マス記入済み`,
  deductions: "確定",
  chooseAll: (cell) => `最初の空きマスは${cell}です。数字を順に試します。`,
  choose: (cell, digits, isFewest) =>
    `もう確定できないので、${isFewest ? "候補が最も少ない" : "最初の空きマス"}${cell}に仮置きします。候補は${listJa(digits)}。`,
  reject: (cell, digit, peer, where) => `${cell} = ${digit}を除外：${where}の${peer}に同じ数字があります。`,
  guess: (guess, candidates) =>
    `盤面のコピーに${guess}を仮置きします${candidates ? `（候補は${listJa(candidates)}）` : "。重複はありません"}。`,
  onlyCandidate: (cell, digit) => `${cell} = ${digit}が確定：ほかの数字はすべて同じ行・列・ブロックにあります。`,
  onlyPlace: (cell, digit, where) => `${cell} = ${digit}が確定：${where}で${digit}が入るのはここだけです。`,
  noCandidate: (cell) => `${cell}に候補がない`,
  noPlace: (digit, where) => `${where}に${digit}の入る場所がない`,
  deadEnd: (what, guess) =>
    `行き止まり：${what}ので、${guess ? `仮置き${guess}は誤りでした` : "初期数字が矛盾しています"}。`,
  backtrack: (guess, cell, left) =>
    `バックトラック：${guess}のコピーを捨てます。${cell}の残りの候補は${left.length ? listJa(left) : "ありません"}。`,
  solution: (number) => `${num(number)}個目の解：すべてのマスが重複なく埋まりました。`,
  noSolution: "解なし：すべて試しましたが、初期数字に合う埋め方はありません。",
  lines: {
    reduce: () => "まず、この呼び出しの盤面を直接絞り込みます。",
    forced: ({ value }) => (value ? "数字が確定するマスがあります。" : "これ以上は絞り込めません。"),
    move: () => "そのマスと数字を取り出します。",
    test: ({ move }) => `${move}を試すためにtestを呼び出し、この行で答えを待ちます。`,
    copy: () => "呼び出し元の盤面が変わらないように、盤面をコピーします。",
    relay: ({ answer }) => `${answer}がtestに戻り、testもそれをそのまま返します。`,
  },
  fault(fault, text) {
    if (fault.kind !== "clues-clash") return undefined;
    const [digit, unit, first, second] = clashOf(fault, text, unitJa);
    return `${unit}で初期数字の${digit}が重複しています（${first}と${second}）`;
  },
};

export const sudokuText = /* @__PURE__ */ catalog("sudoku", en);

/** "row 3", "column c" or "box 5", in the reader's language. */
export const unitName = (unit: Unit, text: Messages): string =>
  sudokuText(text).unit(unit.kind, sudokuNames(text).unit(unit));
