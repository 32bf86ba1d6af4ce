// The words for Sudoku that only the whole script has. The translations are model-written.
import { catalog } from "../../text/catalog.js";

const en = {
  hint: {
    where: (unit: string) => `Look at ${unit}.`,
    nakedSingle: (cell: string) => `Naked single: ${cell} has only one candidate left.`,
    hiddenSingle: (cell: string, unit: string) => `Hidden single: in ${unit}, one digit fits only in ${cell}.`,
    guess: "No technique here leads to a digit: only a guess would help.",
    unsolvable: "These clues have no solution, so a hint would mislead. Take one back first.",
    full: "The grid is full: nothing is left to find.",
  },
  pasteHint: "A line of digits, a grid, spreadsheet cells, an array, a link or a list of puzzles",
  presets: {
    tiny: "4×4: the smallest",
    small: "6×6: a few guesses",
    easy: "Easy: needs no guess",
    medium: "Medium: a few wrong guesses",
    several: "Several solutions",
    inkala: "Hard: Inkala’s puzzle of 2012",
    antiBruteForce: "Built to beat brute force",
    impossible: "Norvig’s impossible puzzle",
    large: "16×16",
    backjump: "Where jumping back pays",
    least: "Where the kindest digit pays",
    logic: "Where logic needs no guess",
  },
};

export type WholeWords = typeof en;

const zh: WholeWords = {
  hint: {
    where: (unit) => `请看${unit}。`,
    nakedSingle: (cell) => `显性唯一数：${cell} 只剩一个候选数。`,
    hiddenSingle: (cell, unit) => `隐性唯一数：在${unit}，有一个数字只能填在 ${cell}。`,
    guess: "这里的技巧都推不出数字，只能猜测。",
    unsolvable: "这些数字无解，提示只会误导。请先去掉一个。",
    full: "盘面已填满，没有可提示的了。",
  },
  pasteHint: "一行数字、盘面、电子表格单元格、数组、链接或题目列表",
  presets: {
    tiny: "4×4：最小的数独",
    small: "6×6：猜几次",
    easy: "简单：无需猜测",
    medium: "中等：会猜错几次",
    several: "多解",
    inkala: "困难：Inkala 2012 年的题目",
    antiBruteForce: "专克暴力搜索",
    impossible: "Norvig 的无解题",
    large: "16×16",
    backjump: "回跳大显身手",
    least: "最小代价优先大显身手",
    logic: "逻辑推理无需猜测",
  },
};

const ja: WholeWords = {
  hint: {
    where: (unit) => `${unit}を見てください。`,
    nakedSingle: (cell) => `ネイキッドシングル：${cell}の候補は1つだけです。`,
    hiddenSingle: (cell, unit) => `隠れシングル：${unit}に、${cell}にしか入らない数字があります。`,
    guess: "どの手筋でも数字は決まりません。仮置きするしかありません。",
    unsolvable: "この盤面には解がなく、ヒントは役に立ちません。先に数字を1つ消してください。",
    full: "盤面はすべて埋まっています。",
  },
  pasteHint: "1行の数字、盤面、表計算のセル、配列、リンク、問題のリスト",
  presets: {
    tiny: "4×4：最小の数独",
    small: "6×6：仮置きが数回",
    easy: "初級：仮置き不要",
    medium: "中級：仮置きに数回失敗",
    several: "解が複数ある問題",
    inkala: "上級：インカラの問題（2012年）",
    antiBruteForce: "総当たり泣かせの問題",
    impossible: "ノーヴィグの解けない問題",
    large: "16×16",
    backjump: "ジャンプが効く問題",
    least: "最小コスト優先が効く問題",
    logic: "論理なら仮置き不要",
  },
};

export const wholeText = catalog("sudoku-whole", en, { zh, ja });
