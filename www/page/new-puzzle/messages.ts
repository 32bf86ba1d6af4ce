// The words of the New puzzle button and its dialog. The translations are model-written.
import { catalog } from "../../text/catalog.js";

const en = {
  title: "New puzzle",
  size: "Size",
  difficulty: "Difficulty",
  grades: {
    reduce: { name: "Easy", note: "Some cell always has one candidate left." },
    hidden: { name: "Medium", note: "Also needs hidden singles: a digit with one place left." },
    logic: { name: "Hard", note: "Also needs logic: pointing, pairs, triples or an X-wing." },
    guess: { name: "Fiendish", note: "None of these is enough: it takes a guess." },
  },
  onlyEasy: "Every 4×4 Sudoku is easy.",
  made: "Done.",
};

type Words = typeof en;

const zh: Words = {
  title: "新题目",
  size: "大小",
  difficulty: "难度",
  grades: {
    reduce: { name: "简单", note: "总有一格只剩一个候选数。" },
    hidden: { name: "中等", note: "还要用隐性唯一数：只剩一个位置的数字。" },
    logic: { name: "困难", note: "还要用区块、数对、三数组或 X 翼。" },
    guess: { name: "极难", note: "这些技巧都不够，必须猜测。" },
  },
  onlyEasy: "4×4 数独都是简单的。",
  made: "完成。",
};

const ja: Words = {
  title: "新しい問題",
  size: "サイズ",
  difficulty: "難易度",
  grades: {
    reduce: { name: "初級", note: "候補が1つだけのマスがいつもあります。" },
    hidden: { name: "中級", note: "置き場所が1つだけの数字も探します。" },
    logic: { name: "上級", note: "ポインティング・同盟・Xウイングのどれかも使います。" },
    guess: { name: "最上級", note: "どの手筋でも足りず、仮置きが要ります。" },
  },
  onlyEasy: "4×4の数独はすべて初級です。",
  made: "完了しました。",
};

export const newPuzzleText = catalog("new-puzzle", en, { zh, ja });
