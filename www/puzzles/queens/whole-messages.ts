// The words for queens that only the whole script has. The translations are model-written.
import { catalog } from "../../text/catalog.js";

const en = {
  noSquares: "the text holds no squares",
  pasteHint: "Squares such as 4,1 3,3 or b4 d5, a drawn board, FEN, or each row’s column",
  presets: {
    first: "4 queens: a first backtrack",
    lucky: "5 queens: no wrong guess",
    impossible: "3 queens: no solution",
    classic: "8 queens: the classic",
    nauck: "Nauck’s puzzle of 1850",
    long: "20 queens: a long search",
    huge: "30 queens: a huge search",
    backjump: "Where jumping back pays",
    arc: "Where propagating pays",
    least: "Where the kindest square pays",
  },
};

export type WholeWords = typeof en;

const zh: WholeWords = {
  noSquares: "文本中没有格子坐标",
  pasteHint: "格子坐标（如 4,1 3,3 或 b4 d5）、画出的棋盘、FEN，或每行皇后所在的列",
  presets: {
    first: "4 皇后：第一次回溯",
    lucky: "5 皇后：一次也没猜错",
    impossible: "3 皇后：无解",
    classic: "8 皇后：经典问题",
    nauck: "Nauck 1850 年的题目",
    long: "20 皇后：漫长的搜索",
    huge: "30 皇后：庞大的搜索",
    backjump: "回跳大显身手",
    arc: "约束传播大显身手",
    least: "最小代价优先大显身手",
  },
};

const ja: WholeWords = {
  noSquares: "テキストにマスの座標がありません",
  pasteHint: "4,1 3,3 や b4 d5 のようなマスの座標、盤の図、FEN、各行の列のリスト",
  presets: {
    first: "4クイーン：初めてのバックトラック",
    lucky: "5クイーン：失敗なし",
    impossible: "3クイーン：解なし",
    classic: "8クイーン：定番の問題",
    nauck: "ナウクの問題（1850年）",
    long: "20クイーン：長い探索",
    huge: "30クイーン：膨大な探索",
    backjump: "ジャンプが効く配置",
    arc: "制約伝播が効く配置",
    least: "最小コスト優先が効く配置",
  },
};

export const wholeText = catalog("queens-whole", en, { zh, ja });
