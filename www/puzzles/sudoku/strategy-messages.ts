// The names of the Sudoku strategies, which only the whole script shows. The translations are model-written.
import { catalog } from "../../text/catalog.js";

const en = {
  plain: {
    name: "Plain",
    textbook: "backtracking",
    summary: "Try every digit in the first empty cell, and reject those that clash.",
  },
  reduce: {
    name: "Reduce",
    textbook: "AC-3",
    summary: "Fill each cell that has one candidate, then guess in the first empty cell.",
  },
  fewest: {
    name: "Fewest first",
    textbook: "AC-3 + MRV",
    summary: "Reduce, then guess in the cell with the fewest candidates.",
  },
  hidden: {
    name: "Hidden singles",
    textbook: "AC-3 + MRV",
    summary: "As Fewest first, and also place a digit that has one place left in a row, column or box.",
  },
  backjump: {
    name: "Jump back",
    textbook: "backjumping, CBJ",
    summary: "As Plain, but go straight back to the latest guess that is to blame.",
  },
  least: {
    name: "Kindest first",
    textbook: "MRV + LCV",
    summary: "As Fewest first, trying first the digit that takes the fewest candidates away.",
  },
  logic: {
    name: "Logic",
    textbook: "a person’s techniques",
    summary: "As Hidden singles, and strike candidates by pointing, pairs, triples and X-wings.",
  },
};

const zh: typeof en = {
  plain: { name: "朴素回溯", textbook: "时序回溯", summary: "在第一个空格里尝试每个数字，排除有冲突的。" },
  reduce: { name: "化简", textbook: "AC-3", summary: "先填好只剩一个候选数的格子，再在第一个空格里猜测。" },
  fewest: { name: "最少优先", textbook: "AC-3 + MRV", summary: "先化简，再在候选数最少的格子里猜测。" },
  hidden: {
    name: "隐性唯一数",
    textbook: "AC-3 + MRV",
    summary: "同“最少优先”；某数字在一行、一列或一宫里只剩一个位置时，也直接填入。",
  },
  backjump: {
    name: "回跳",
    textbook: "冲突导向回跳 CBJ",
    summary: "同“朴素回溯”，但直接退回到导致冲突的最近一次猜测。",
  },
  least: { name: "最小代价优先", textbook: "MRV + LCV", summary: "同“最少优先”，但先试删除候选数最少的数字。" },
  logic: {
    name: "逻辑推理",
    textbook: "人工解题技巧",
    summary: "同“隐性唯一数”，再用区块、数对、三数组和 X 翼删除候选数。",
  },
};

const ja: typeof en = {
  plain: {
    name: "単純",
    textbook: "バックトラック法",
    summary: "最初の空きマスですべての数字を試し、重複するものは除外します。",
  },
  reduce: {
    name: "絞り込み",
    textbook: "AC-3",
    summary: "候補が1つのマスを埋めてから、最初の空きマスに仮置きします。",
  },
  fewest: {
    name: "最少候補優先",
    textbook: "AC-3 + MRV",
    summary: "絞り込んでから、候補が最も少ないマスに仮置きします。",
  },
  hidden: {
    name: "隠れシングル",
    textbook: "AC-3 + MRV",
    summary: "最少候補優先に加え、行・列・ブロックで入る場所が1つの数字も確定します。",
  },
  backjump: {
    name: "ジャンプで戻る",
    textbook: "バックジャンプ CBJ",
    summary: "単純と同様ですが、失敗の原因となった最も新しい仮置きまで一気に戻ります。",
  },
  least: {
    name: "最小コスト優先",
    textbook: "MRV + LCV",
    summary: "最少候補優先に加え、奪う候補が最も少ない数字から試します。",
  },
  logic: {
    name: "論理",
    textbook: "人間の解法",
    summary: "隠れシングルに加え、ポインティング・同盟・Xウイングで候補を消去します。",
  },
};

export const strategiesText = catalog("sudoku-strategies", en, { zh, ja });
