// The words for queens. The translations are model-written.

import type { Fault, Line } from "../../core/index.js";
import { catalog, type Language } from "../../text/catalog.js";
import type { Voice } from "../../text/conventions.js";
import { count, type Items, list, listJa, listZh, num } from "../../text/format.js";
import { queensNames } from "./names.js";

/** What a table calls the search's rows and columns: by column, these change places. */
type Nouns = Record<"row" | "column" | "topmost", string>;

const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
const several = (noun: string, labels: Items): string => `${noun}${labels.length === 1 ? "" : "s"} ${list(labels)}`;
const severalZh = (noun: string, labels: Items): string =>
  labels.length > 9
    ? `第 ${labels.slice(0, 6).join("、")} 等 ${labels.length} ${noun}`
    : `第 ${listZh(labels)} ${noun}`;

/** The engine words a clash of the position on screen, so its squares need no turning. */
const clashing = ({ first, second }: Fault & { kind: "queens-clash" }, { conventions }: Voice): string[] =>
  [first, second].map((square) => queensNames({ conventions: { ...conventions, by: "row" } }).square(...square));

const LINES_ZH: Record<Line, string> = { row: "同一行", column: "同一列", diagonal: "同一条斜线" };
const LINES_JA: Record<Line, string> = { row: "同じ行", column: "同じ列", diagonal: "同じ斜めの線上" };

const english = ({ row, column, topmost }: Nouns) => ({
  title: "N-queens",
  board: (n: number) => `${n} by ${n} chessboard`,
  invitation: "Press Play, or put down a queen first.",
  prompt: "Your turn: pick the square that the search tries next, or press Backtrack.",
  square: (down: string, across: string, state: "free" | "attacked" | "given" | "guess") =>
    `Row ${down}, column ${across}: ${{ free: "free", attacked: "attacked", given: "given queen", guess: "guessed queen" }[state]}`,
  row: (slot: string) => `${row} ${slot}`,
  noFreeSquare: (slot: string) => `${row} ${slot} has no free square`,
  placed: "Queens placed",
  marks: { given: "given", left: "still to try", attacked: "attacked" },
  stackLesson: (list: string) => `All calls share one list of queens:\n${list}`,
  start: (n: number) => `Place ${count(n, "queen")} so that none attacks another.`,
  full: (n: number) => `${count(n, "queen")} on the board, and none attacks another: nothing is left to search for.`,
  chooseAll: (slot: string) =>
    `${capital(row)} ${slot} is the ${topmost} without a queen: try each of its squares in turn.`,
  choose: (slot: string, cols: Items, isFewest: boolean, isRinged: boolean) =>
    isFewest
      ? `${capital(row)} ${slot} is next, since no ${row} has fewer free squares: ${several(column, cols)}.`
      : `${capital(row)} ${slot} is next, ${isRinged ? "and rings mark" : "with"} its free squares${isRinged ? ":" : " in"} ${several(column, cols)}.`,
  reject: (square: string, queen: string, line: Line) =>
    `Reject ${square}: the queen on ${queen} attacks it along a ${line}.`,
  guess: (square: string, slot: string, which: "safe" | "only" | "first" | "next") =>
    `Guess a queen on ${square}, ${which === "safe" ? "which no queen attacks" : `the ${which} free square of ${row} ${slot}`}.`,
  deadEnd: (slot: string, guess?: string) =>
    `Dead end: ${row} ${slot} has no free square, so ${guess ? `the guess ${guess} was wrong` : "the given queens cannot be completed"}.`,
  backtrack: (square: string, slot: string, left: Items) =>
    `Backtrack: lift the queen from ${square}; ${row} ${slot} has ${left.length ? several(column, left) : "nothing"} left to try.`,
  solution: (number: number, n: number) =>
    `Solution ${num(number)}: ${count(n, "queen")} on the board, and none attacks another.`,
  noSolution: (n: number) => `No solution: everything has been tried, and ${n} queens do not fit on a ${n}×${n} board.`,
  noCompletion: "No solution: everything has been tried, and the given queens cannot be completed.",
});

type Words = ReturnType<typeof english>;

const en = {
  row: /* @__PURE__ */ english({ row: "row", column: "column", topmost: "topmost" }),
  column: /* @__PURE__ */ english({ row: "column", column: "row", topmost: "leftmost" }),
  fault: (fault: Fault, text: Voice): string | undefined =>
    fault.kind === "queens-clash"
      ? `the queens at ${list(clashing(fault, text))} attack each other along a ${fault.line}`
      : undefined,
};

const chinese = ({ row, column, topmost }: Nouns): Words => ({
  title: "N 皇后",
  board: (n) => `${n}×${n} 棋盘`,
  invitation: "点击“播放”，或先放一个皇后。",
  prompt: "轮到你了：点击搜索接下来要尝试的格子，或点击“回溯”。",
  square: (down, across, state) =>
    `第 ${down} 行第 ${across} 列：${{ free: "安全", attacked: "受攻击", given: "给定的皇后", guess: "猜测的皇后" }[state]}`,
  row: (slot) => `第 ${slot} ${row}`,
  noFreeSquare: (slot) => `第 ${slot} ${row}没有安全格`,
  placed: "已放皇后",
  marks: { given: "给定", left: "待尝试", attacked: "受攻击" },
  stackLesson: (queens) => `所有调用共用同一个皇后列表：\n${queens}`,
  start: (n) => `放置 ${n} 个皇后，使它们互不攻击。`,
  full: (n) => `棋盘上已有 ${n} 个皇后，互不攻击：无需再搜索。`,
  chooseAll: (slot) => `第 ${slot} ${row}是${topmost}的空${row}：依次尝试它的每一格。`,
  choose: (slot, cols, isFewest, isRinged) =>
    isFewest
      ? `第 ${slot} ${row}的安全格最少，所以先填它：${severalZh(column, cols)}。`
      : `轮到第 ${slot} ${row}，${isRinged ? "圆圈标出了它的安全格：" : "它的安全格在"}${severalZh(column, cols)}。`,
  reject: (square, queen, line) => `排除 ${square}：它与 ${queen} 的皇后在${LINES_ZH[line]}上，会受到攻击。`,
  guess: (square, slot, which) =>
    `猜测：把皇后放在 ${square}，${
      which === "safe"
        ? "这一格不受攻击"
        : `这是第 ${slot} ${row}${{ only: "唯一的", first: "的第一个", next: "的下一个" }[which]}安全格`
    }。`,
  deadEnd: (slot, guess) =>
    `死路：第 ${slot} ${row}没有安全格，所以${guess ? `猜测 ${guess} 是错的` : "给定的皇后无法补全成解"}。`,
  backtrack: (square, slot, left) =>
    `回溯：拿走 ${square} 的皇后；第 ${slot} ${row}${left.length ? `还可以试${severalZh(column, left)}` : "已没有格子可试"}。`,
  solution: (number, n) => `第 ${num(number)} 个解：棋盘上有 ${n} 个皇后，互不攻击。`,
  noSolution: (n) => `无解：所有可能都已试过，${n}×${n} 的棋盘放不下 ${n} 个皇后。`,
  noCompletion: "无解：所有可能都已试过，给定的皇后无法补全成解。",
});

export const zh: typeof en = {
  row: /* @__PURE__ */ chinese({ row: "行", column: "列", topmost: "最上面" }),
  column: /* @__PURE__ */ chinese({ row: "列", column: "行", topmost: "最左边" }),
  fault(fault, text) {
    switch (fault.kind) {
      case "off-board":
        return `给定的皇后 ${fault.square} 不在 ${fault.n}×${fault.n} 的棋盘上；行号和列号的范围是 0 到 ${fault.n - 1}`;
      case "unreadable-square":
        return `${fault.text} 不是有效的格子；请写成“行,列”（如 4,1）或国际象棋坐标（如 b4）`;
      case "chess-needs-small-board":
        return `${fault.square} 这样的国际象棋坐标只适用于 n 不超过 ${fault.max} 的棋盘；请写成“行,列”`;
      case "queens-clash":
        return `${clashing(fault, text).join(" 和 ")} 的皇后在${LINES_ZH[fault.line]}上，会互相攻击`;
      default:
        return undefined;
    }
  },
};

const japanese = ({ row, column, topmost }: Nouns): Words => ({
  title: "Nクイーン",
  board: (n) => `${n}×${n}のチェス盤`,
  invitation: "「再生」を押すか、先に1個置いてみましょう。",
  prompt: "あなたの番です。探索が次に試すマスを選ぶか、「バックトラック」を押してください。",
  square: (down, across, state) =>
    `行${down}、列${across}：${{ free: "置けるマス", attacked: "利きあり", given: "初期配置のクイーン", guess: "仮置きのクイーン" }[state]}`,
  row: (slot) => `${row}${slot}`,
  noFreeSquare: (slot) => `${row}${slot}に置けるマスがない`,
  placed: "置いたクイーン",
  marks: { given: "初期配置", left: "未試行", attacked: "利きあり" },
  stackLesson: (queens) => `すべての呼び出しが1つのリストを共有します：\n${queens}`,
  start: (n) => `互いに取られないようにクイーンを${n}個置きます。`,
  full: (n) => `${n}個のクイーンが互いに取られずに並んでいます。探索することはもうありません。`,
  chooseAll: (slot) => `クイーンのない${topmost}の${row}は${row}${slot}です。各マスを順に試します。`,
  choose: (slot, cols, isFewest, isRinged) =>
    isFewest
      ? `次は、置けるマスが最も少ない${row}${slot}です。候補は${column}${listJa(cols)}。`
      : `次は${row}${slot}です。置けるマスは${isRinged ? "丸印の" : ""}${column}${listJa(cols)}。`,
  reject: (square, queen, line) => `${square}を除外：${queen}のクイーンと${LINES_JA[line]}にあり、取られてしまいます。`,
  guess: (square, slot, which) =>
    `${square}にクイーンを仮置きします。${
      which === "safe"
        ? "どの利きもないマス"
        : `${row}${slot}の${{ only: "唯一", first: "最初", next: "次" }[which]}の候補`
    }です。`,
  deadEnd: (slot, guess) =>
    `行き止まり：${row}${slot}に置けるマスがないので、${guess ? `仮置き${guess}は誤りでした` : "この初期配置からは完成できません"}。`,
  backtrack: (square, slot, left) =>
    `バックトラック：${square}のクイーンを外します。${row}${slot}の残りの候補は${left.length ? `${column}${listJa(left)}` : "ありません"}。`,
  solution: (number, n) => `${num(number)}個目の解：${n}個のクイーンが互いに取られずに並びました。`,
  noSolution: (n) => `解なし：すべて試しましたが、${n}×${n}の盤にクイーン${n}個は置けません。`,
  noCompletion: "解なし：すべて試しましたが、この初期配置からは完成できません。",
});

export const ja: typeof en = {
  row: /* @__PURE__ */ japanese({ row: "行", column: "列", topmost: "一番上" }),
  column: /* @__PURE__ */ japanese({ row: "列", column: "行", topmost: "一番左" }),
  fault(fault, text) {
    switch (fault.kind) {
      case "off-board":
        return `初期配置のクイーン${fault.square}は${fault.n}×${fault.n}の盤の外にあります。行と列は0から${fault.n - 1}までです`;
      case "unreadable-square":
        return `${fault.text}はマスとして読めません。4,1のような「行,列」か、b4のようなチェスの座標で書いてください`;
      case "chess-needs-small-board":
        return `${fault.square}のようなチェスの座標はn = ${fault.max}までしか使えません。「行,列」で書いてください`;
      case "queens-clash":
        return `${clashing(fault, text).join("と")}のクイーンが${LINES_JA[fault.line]}にあり、互いに取り合います`;
      default:
        return undefined;
    }
  },
};

const tables = /* @__PURE__ */ catalog("queens", en);

export function queensText(text: Voice & { language: Language }): Words & Pick<typeof en, "fault"> {
  const { fault, [text.conventions.by]: words } = tables(text);
  return { ...words, fault };
}
