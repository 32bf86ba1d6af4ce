// The words of predict mode. The translations are model-written.
import { catalog } from "../../text/catalog.js";
import { count, type Items, list, listJa, listZh, num } from "../../text/format.js";

const en = {
  next: "What comes next?",
  guessed: (guess: string) => `guess ${guess}`,
  backtracked: (guess: string) => `backtrack from ${guess}`,
  made: (isRight: boolean, move: string, deductions: number) =>
    `${isRight ? "Right" : "The move was"}: ${move}${deductions > 0 ? `, and ${count(deductions, "deduction")} followed` : ""}.`,
  tooEarly: (slot: string) => `Too early to backtrack: ${slot} still has an option to try.`,
  taken: "That place is already filled.",
  deadEnd: (guess: string, what: string) => `${guess} is legal, but ${what}: this is a dead end.`,
  alreadyTried: (guess: string) => `${guess} is legal, but the search has already tried it.`,
  notFirst: (guess: string) => `${guess} is legal, but an earlier option comes first.`,
  exhausted: (guess: string, slot: string) => `${guess} is legal, but ${slot} has nothing left to try.`,
  elsewhere: (guess: string, slot: string) => `${guess} is legal, but this strategy works on ${slot} first.`,
  misfit: "some of the answers do not fit this search",
  score: (right: number, total: number) => `Score: ${num(right)} of ${num(total)}`,
  result: (right: number, total: number) => `You had ${num(right)} of ${num(total)} right at the first try.`,
  hintLeft: (slot: string, options: Items) => `The search is on ${slot}, and can still try ${list(options)}.`,
  hintNone: (slot: string) => `The search is on ${slot}, and has nothing left to try there.`,
};

type Words = typeof en;

export const zh: Words = {
  next: "下一步是什么？",
  guessed: (guess) => `猜测 ${guess}`,
  backtracked: (guess) => `从 ${guess} 回溯`,
  made: (isRight, move, deductions) =>
    `${isRight ? "正确" : "这一步是"}：${move}${deductions > 0 ? `，随后推出了 ${num(deductions)} 格` : ""}。`,
  tooEarly: (slot) => `还不到回溯的时候：${slot} 还有选项可试。`,
  taken: "这一格已经被占用了。",
  deadEnd: (guess, what) => `${guess} 符合规则，但${what}：这是一条死路。`,
  alreadyTried: (guess) => `${guess} 符合规则，但搜索已经试过它了。`,
  notFirst: (guess) => `${guess} 符合规则，但要先试排在它前面的选项。`,
  exhausted: (guess, slot) => `${guess} 符合规则，但 ${slot} 已没有选项可试。`,
  elsewhere: (guess, slot) => `${guess} 符合规则，但这个策略先处理 ${slot}。`,
  misfit: "有些作答与这次搜索对不上",
  score: (right, total) => `得分：${num(right)} / ${num(total)}`,
  result: (right, total) => `${num(total)} 个决策中你一次答对了 ${num(right)} 个。`,
  hintLeft: (slot, options) => `搜索正在处理 ${slot}，还可以试 ${listZh(options)}。`,
  hintNone: (slot) => `搜索正在处理 ${slot}，那里已没有选项可试。`,
};

export const ja: Words = {
  next: "次の一手は？",
  guessed: (guess) => `${guess}を仮置き`,
  backtracked: (guess) => `${guess}からバックトラック`,
  made: (isRight, move, deductions) =>
    `${isRight ? "正解" : "答え"}：${move}${deductions > 0 ? `（続いて${num(deductions)}マスが確定）` : ""}。`,
  tooEarly: (slot) => `バックトラックには早すぎます。${slot}に試す候補が残っています。`,
  taken: "そのマスはすでに埋まっています。",
  deadEnd: (guess, what) => `${guess}はルール上は置けますが、${what}ので行き止まりです。`,
  alreadyTried: (guess) => `${guess}はルール上は置けますが、すでに試しました。`,
  notFirst: (guess) => `${guess}はルール上は置けますが、先に試す候補があります。`,
  exhausted: (guess, slot) => `${guess}はルール上は置けますが、${slot}にはもう試す候補がありません。`,
  elsewhere: (guess, slot) => `${guess}はルール上は置けますが、この戦略は先に${slot}を埋めます。`,
  misfit: "この探索に合わない解答があります",
  score: (right, total) => `スコア：${num(right)} / ${num(total)}`,
  result: (right, total) => `${num(total)}手中${num(right)}手を一度で当てました。`,
  hintLeft: (slot, options) => `探索は${slot}にいます。まだ試せる候補は${listJa(options)}です。`,
  hintNone: (slot) => `探索は${slot}にいますが、もう試せる候補がありません。`,
};

export const predictText = /* @__PURE__ */ catalog("predict", en);
