// The words of the `answers` panel. The translations are model-written.
import { catalog } from "../../text/catalog.js";
import { count, type Items, list, listJa, listZh, num } from "../../text/format.js";

const some = (amount: number, things: string, isMarked: boolean) =>
  isMarked ? `the ${amount} marked ${things}` : `${amount} ${things}`;

const en = {
  hint: {
    ask: "Hint",
    next: "Next",
    done: "OK",
    enter: (value: string) => `Enter ${value}`,
    close: "Close the hint",
    shown: "The board shows a hint, from the clues alone.",
    blocked: "No hint while the clues clash. Mend the marked ones first.",
  },
  blocked: "No solution while the givens clash.",
  unknown: "Not known yet whether there is a solution.",
  noSolution: "No solution.",
  noCompletion: "These queens have no completion.",
  solutions: (amount: number, isExact: boolean) =>
    `This board has ${isExact ? "exactly" : "at least"} ${count(amount, "solution")}.`,
  completions: (amount: number, isExact: boolean) =>
    `These queens have ${isExact ? "exactly" : "at least"} ${count(amount, "completion")}.`,
  /** `names` is empty for a long list. */
  cluesToBlame: (amount: number, names: Items, isMarked: boolean) =>
    amount === 1
      ? `Removing the clue ${names[0]} would make it solvable.`
      : `Removing any one of ${names.length ? list(names, "or") : some(amount, "clues", isMarked)} would make it solvable.`,
  queensToBlame: (amount: number, names: Items, isMarked: boolean) =>
    `Removing ${names.length ? list(names, "or") : `any one of ${some(amount, "queens", isMarked)}`} would allow one.`,
  noClueToBlame: "No single clue is to blame.",
  noQueenToBlame: "No single queen is to blame.",
  cluesUntried: "Not every clue has been checked yet.",
  queensUntried: "Not every queen has been checked yet.",
  clueToBlame: "removing this clue would make the puzzle solvable",
  queenToBlame: "removing this queen would allow a completion",
  cellList: (names: Items, more: number) => `${names.join(", ")}${more ? ` and ${more} more` : ""}`,
  differ: (cells: number, names: Items, isMarked: boolean) =>
    `Two of them differ in ${names.length ? list(names) : some(cells, "cells", isMarked)}.`,
  differsHere: "two solutions differ here",
  most: (queens: number, isProved: boolean) =>
    `At ${isProved ? "most" : "least"} ${queens} ${queens === 1 ? "fits" : "fit"}.`,
  heatOf: (amount: number) => `in ${count(amount, "completion")}`,
  countLimit: (n: number) => `Counting goes up to n = ${n}.`,
  /** `time` is null beyond a century. */
  wouldTake: (time: string | null) => `Counting takes ${time ? `about ${time}` : "centuries"}.`,
  timeLeft: (percent: number, time: string | null) =>
    `${percent ? `${percent}% done` : "Under 1%"}, ${time ? `about ${time}` : "centuries"} left.`,
  progress: "Progress",
  solutionShown: (isOnly: boolean) =>
    `This is ${isOnly ? "the only" : "a"} solution, found without stepping through the search.`,
  mostShown: (queens: number, isProved: boolean) =>
    isProved
      ? `This is a largest placement: ${count(queens, "queen")}, with none attacked.`
      : `This is the largest placement found so far: ${count(queens, "queen")}, with none attacked.`,
  cannotShow: (name: string, names: Items) => `show can be ${list(names, "or")} for this puzzle; got "${name}"`,
  heatMapLimit: (n: number) => `the heat map goes up to n = ${n}`,
  nothingToShow: "this puzzle has no solution to show",
  noneFound: "no solution has been found to show yet",
  displays: { solution: "Solve", most: "As many as possible", "heat-map": "Heat map" },
  countAll: "Count all",
  goOn: "Go on",
  cancel: "Cancel",
};

export type AnswersWords = typeof en;

const zh: AnswersWords = {
  hint: {
    ask: "提示",
    next: "继续",
    done: "好",
    enter: (value) => `填入 ${value}`,
    close: "关闭提示",
    shown: "盘面上是提示，只依据给定的数字。",
    blocked: "数字有冲突，无法提示。请先改正标出的数字。",
  },
  blocked: "盘面有冲突，因此无解。",
  unknown: "还不知道是否有解。",
  noSolution: "无解。",
  noCompletion: "这些皇后无法补全。",
  solutions: (amount, isExact) => `此盘面${isExact ? "恰好" : "至少"}有 ${num(amount)} 个解。`,
  completions: (amount, isExact) => `这些皇后${isExact ? "恰好" : "至少"}有 ${num(amount)} 种补全方法。`,
  cluesToBlame: (amount, names, isMarked) =>
    amount === 1
      ? `去掉提示数 ${names[0]} 就有解。`
      : `去掉${names.length ? ` ${listZh(names)} ` : `${isMarked ? "标出的" : "某"} ${amount} 个提示数`}中的任意一个就有解。`,
  queensToBlame: (amount, names, isMarked) =>
    amount === 1
      ? `拿走 ${names[0]} 就能补全。`
      : `拿走${names.length ? ` ${listZh(names)} ` : `${isMarked ? "标出的" : "某"} ${amount} 个皇后`}中的任意一个就能补全。`,
  noClueToBlame: "只去掉一个提示数仍然无解。",
  noQueenToBlame: "只拿走一个皇后仍然无法补全。",
  cluesUntried: "还有提示数尚未检查。",
  queensUntried: "还有皇后尚未检查。",
  clueToBlame: "去掉这个提示数就有解",
  queenToBlame: "拿走这个皇后就能补全",
  cellList: (names, more) => `${names.join("、")}${more ? `，另有 ${more} 个` : ""}`,
  differ: (cells, names, isMarked) =>
    `其中两个解在${names.length ? ` ${listZh(names)} ` : `${isMarked ? "标出的" : ""} ${cells} 格`}上不同。`,
  differsHere: "两个解在此格不同",
  most: (queens, isProved) => `${isProved ? "最多" : "至少"}能放 ${queens} 个。`,
  heatOf: (amount) => `出现在 ${num(amount)} 种补全中`,
  countLimit: (n) => `计数最多支持 n = ${n}。`,
  wouldTake: (time) => `全部数完${time ? `约需 ${time}` : "需要上百年"}。`,
  timeLeft: (percent, time) =>
    `已完成${percent ? ` ${percent}` : "不到 1"}%，${time ? `约剩 ${time}` : "还需上百年"}。`,
  progress: "进度",
  solutionShown: (isOnly) => `这是${isOnly ? "唯一的" : "一个"}解，直接求得，没有逐步搜索。`,
  mostShown: (queens, isProved) => `这是${isProved ? "" : "目前找到的"}最多的放法：${queens} 个皇后互不攻击。`,
  cannotShow: (name, names) => `此谜题的 show 只能是 ${listZh(names)}；收到的是“${name}”`,
  heatMapLimit: (n) => `热力图最多支持 n = ${n}`,
  nothingToShow: "此题无解，没有可显示的解",
  noneFound: "还没有找到可显示的解",
  displays: { solution: "求解", most: "尽量多放", "heat-map": "热力图" },
  countAll: "全部数完",
  goOn: "继续计算",
  cancel: "取消",
};

const ja: AnswersWords = {
  hint: {
    ask: "ヒント",
    next: "次へ",
    done: "OK",
    enter: (value) => `${value}を入力`,
    close: "ヒントを閉じる",
    shown: "盤面は、初期数字だけから導いたヒントです。",
    blocked: "数字が衝突しているため、ヒントは出せません。印の付いた数字を直してください。",
  },
  blocked: "衝突があるため解はありません。",
  unknown: "解があるかどうかはまだ分かりません。",
  noSolution: "解はありません。",
  noCompletion: "この配置からは完成できません。",
  solutions: (amount, isExact) => `この盤面の解は${isExact ? "ちょうど" : "少なくとも"}${num(amount)}個です。`,
  completions: (amount, isExact) => `この配置の完成形は${isExact ? "ちょうど" : "少なくとも"}${num(amount)}通りです。`,
  cluesToBlame: (amount, names, isMarked) =>
    amount === 1
      ? `初期数字${names[0]}を消せば解けます。`
      : `${names.length ? listJa(names) : `${isMarked ? "印の" : "ある"}${amount}個の初期数字`}のどれか1つを消せば解けます。`,
  queensToBlame: (amount, names, isMarked) =>
    amount === 1
      ? `${names[0]}を取り除けば完成できます。`
      : `${names.length ? listJa(names) : `${isMarked ? "印の" : "ある"}${amount}個のクイーン`}のどれか1つを取り除けば完成できます。`,
  noClueToBlame: "初期数字を1つ消すだけでは解けません。",
  noQueenToBlame: "クイーンを1つ取り除くだけでは完成できません。",
  cluesUntried: "まだ調べていない初期数字があります。",
  queensUntried: "まだ調べていないクイーンがあります。",
  clueToBlame: "この初期数字を消せば解けます",
  queenToBlame: "このクイーンを取り除けば完成できます",
  cellList: (names, more) => `${names.join("、")}${more ? `ほか${more}個` : ""}`,
  differ: (cells, names, isMarked) =>
    `うち2つは${names.length ? listJa(names) : `${isMarked ? "印の" : ""}${cells}マス`}が異なります。`,
  differsHere: "2つの解で異なるマス",
  most: (queens, isProved) => `${isProved ? "最大" : "少なくとも"}${queens}個置けます。`,
  heatOf: (amount) => `${num(amount)}通りの完成形に含まれる`,
  countLimit: (n) => `数えられるのはn = ${n}までです。`,
  wouldTake: (time) => `すべて数えると${time ? `約${time}` : "100年以上"}かかります。`,
  timeLeft: (percent, time) => `${percent ? `${percent}%完了` : "1%未満"}、残り${time ? `約${time}` : "100年以上"}。`,
  progress: "進み具合",
  solutionShown: (isOnly) => `これが${isOnly ? "唯一の解" : "解の1つ"}です。探索を進めずに求めました。`,
  mostShown: (queens, isProved) =>
    `これが${isProved ? "" : "今のところ"}最大の配置です。${queens}個のクイーンは互いに取られません。`,
  cannotShow: (name, names) => `このパズルのshowに使えるのは${listJa(names)}です（指定された値：「${name}」）`,
  heatMapLimit: (n) => `ヒートマップはn = ${n}までです`,
  nothingToShow: "このパズルには表示できる解がありません",
  noneFound: "表示できる解はまだ見つかっていません",
  displays: { solution: "解く", most: "できるだけ多く置く", "heat-map": "ヒートマップ" },
  countAll: "すべて数える",
  goOn: "続ける",
  cancel: "中止",
};

export const answersText = catalog("answers", en, { zh, ja });
