// The words for jumps, costs and eliminations in any puzzle. The translations are model-written.
import { catalog } from "../text/catalog.js";
import { count, type Items, list, listJa, listZh } from "../text/format.js";

/** More guesses than this are counted, and left to the board to show. */
const MOST_NAMED = 3;

const culprits = (guesses: Items): string =>
  guesses.length > MOST_NAMED ? `the ${guesses.length} ringed guesses` : list(guesses) || "the givens alone";
const culpritsZh = (guesses: Items): string =>
  guesses.length > MOST_NAMED ? `圈出的 ${guesses.length} 个猜测` : listZh(guesses) || "初始盘面";
const culpritsJa = (guesses: Items): string =>
  guesses.length > MOST_NAMED ? `丸で囲んだ${guesses.length}個の仮置き` : listJa(guesses) || "初期配置";

const en = {
  toBlame: "to blame",
  jump: "jump",
  cost: "cost",
  ruledOut: "ruled out",
  eliminations: "Eliminations",
  accuse: (move: string, culprit?: string) =>
    `Reject ${move}: ${culprit ? `blame ${culprit}, the oldest guess that it clashes with` : "it clashes with a given, so no guess is to blame"}.`,
  deadEnd: (what: string, guesses: Items) => `Dead end: ${what}. The blame lies with ${culprits(guesses)}.`,
  jumpOver: (guess: string, slot: string, guesses: Items) =>
    `Jump over ${guess}: the blame lies with ${culprits(guesses)}, so nothing else in ${slot} can help.`,
  land: (guess: string, slot: string, hasMore: boolean) =>
    `The jump lands on ${guess}, the latest guess to blame: take it back. ${hasMore ? "Go on" : "Nothing is left"} in ${slot}.`,
  choose: (slot: string) => `Next is ${slot}, with the fewest options. Each costs what it takes from the rest.`,
  guess: (guess: string, cost: number, next?: string, nextCost?: number) =>
    `Guess ${guess}, the ${next ? "kindest" : "last one"} left: it takes ${count(cost, "option")} from the rest${next ? (cost === nextCost ? `, as would ${next}` : `, and ${next} would take ${nextCost}`) : ""}.`,
  skipped: (move: string, slot: string, guesses: Items) =>
    `${move} is legal, but the blame lies with ${culprits(guesses)}, so the search jumps over ${slot}.`,
  dearer: (move: string, cost: number, least: number) =>
    `${move} is legal, but it takes ${count(cost, "option")} from the rest, and another takes only ${least}.`,
  tied: (move: string) => `${move} is as kind as any, but on a tie an earlier option comes first.`,
  gone: (move: string) => `${move} clashes with nothing, but it has been ruled out.`,
};

type Words = typeof en;

export const zh: Words = {
  toBlame: "冲突来源",
  jump: "回跳",
  cost: "代价",
  ruledOut: "已删除",
  eliminations: "删除次数",
  accuse: (move, culprit) =>
    `排除 ${move}：${culprit ? `归咎于 ${culprit}，这是与它冲突的最早的猜测` : "它与初始盘面冲突，不怪任何猜测"}。`,
  deadEnd: (what, guesses) => `死路：${what}。冲突来源：${culpritsZh(guesses)}。`,
  jumpOver: (guess, slot, guesses) => `跳过 ${guess}：冲突来源是 ${culpritsZh(guesses)}，${slot} 换别的也没用。`,
  land: (guess, slot, hasMore) =>
    `回跳到 ${guess}，它是冲突来源中最近的猜测：撤销它。${slot} ${hasMore ? "继续尝试" : "已没有选项可试"}。`,
  choose: (slot) => `${slot} 的选项最少，所以先填它。每个选项都有代价：会让别处失去几个选项。`,
  guess: (guess, cost, next, nextCost) =>
    `猜测 ${guess}，${next ? "余下的选项中它代价最小" : "这是最后一个选项"}：别处失去 ${cost} 个选项${next ? `，${next} 则是 ${nextCost} 个` : ""}。`,
  skipped: (move, slot, guesses) => `${move} 符合规则，但冲突来源是 ${culpritsZh(guesses)}，所以搜索跳过 ${slot}。`,
  dearer: (move, cost, least) => `${move} 符合规则，但它的代价是 ${cost}，另一个选项只有 ${least}。`,
  tied: (move) => `${move} 的代价也最小，但代价相同时先试排在前面的选项。`,
  gone: (move) => `${move} 没有任何冲突，但它已被删除。`,
};

export const ja: Words = {
  toBlame: "失敗の原因",
  jump: "ジャンプ",
  cost: "コスト",
  ruledOut: "消去済み",
  eliminations: "消去",
  accuse: (move, culprit) =>
    `${move}を除外：${culprit ? `衝突する最も古い仮置き${culprit}を原因とします` : "初期配置と衝突するので、仮置きは原因ではありません"}。`,
  deadEnd: (what, guesses) => `行き止まり：${what}。原因は${culpritsJa(guesses)}です。`,
  jumpOver: (guess, slot, guesses) =>
    `${guess}を飛び越えます：原因は${culpritsJa(guesses)}なので、${slot}を変えても無駄です。`,
  land: (guess, slot, hasMore) =>
    `原因のうち最も新しい${guess}までジャンプし、取り消します。${slot}${hasMore ? "の続きを試します" : "にはもう候補がありません"}。`,
  choose: (slot) => `次は、候補が最も少ない${slot}です。各候補のコストは、ほかの場所から奪う候補の数です。`,
  guess: (guess, cost, next, nextCost) =>
    `${next ? "残りでコストが最小" : "最後の候補"}の${guess}を仮置きします。奪う候補は${cost}個${next ? `（${next}なら${nextCost}個）` : ""}です。`,
  skipped: (move, slot, guesses) =>
    `${move}はルール上は置けますが、原因は${culpritsJa(guesses)}なので、探索は${slot}を飛び越えます。`,
  dearer: (move, cost, least) => `${move}はルール上は置けますが、コストが${cost}です。コスト${least}の候補があります。`,
  tied: (move) => `${move}もコストは最小ですが、同点なら先に試す候補があります。`,
  gone: (move) => `${move}は何とも衝突しませんが、すでに消去されています。`,
};

export const ideasText = /* @__PURE__ */ catalog("ideas", en);
