// What is said of a line that is no step, by the line's mark. The translations are model-written.
import type { LineWords } from "../../model/puzzle.js";
import { catalog } from "../../text/catalog.js";

const en = {
  call: ({ callee }) => `Call ${callee}, and wait on this line for its answer.`,
  start: ({ call }) => `A new call begins, with variables of its own: ${call}.`,
  stuck: ({ value }) => (value ? "Some empty place can no longer be filled." : "No dead end shows yet."),
  full: ({ value }) => (value ? "The board is full." : "The board is not full, so go on."),
  slot: ({ slot }) => `Pick where to guess: ${slot}.`,
  loop: ({ value, variable }) => (value ? `The loop moves on: ${variable}.` : "The loop has nothing left to try."),
  safe: ({ value, move }) => `${move} is ${value ? "safe" : "not safe, so pass it over"}.`,
  failure: ({ call, answer }) => `${call} has tried everything, and returns ${answer}.`,
  answer: ({ call, answer, variable }) =>
    `${answer} comes back to the line where ${call} was waiting, still with ${variable}.`,
  success: ({ call, answer }) => `${call} returns ${answer} too, and takes nothing back.`,
  progress: ({ value }) => `${value ? "Something" : "Nothing"} more can be worked out without a guess.`,
  single: ({ value }) => (value ? "Some cell is forced." : "No cell is forced, but there is a pattern."),
  blame: () => "This call blames no guess yet.",
  stop: ({ value }) => (value ? "The search is over." : "The search goes on: this is a set of guesses to blame."),
  spared: ({ value, move }) =>
    `${move} is ${value ? "not in that set, so jump over it" : "in that set, so no jump passes it"}.`,
  merge: () => "This call takes on the rest of the blame.",
  pass: ({ call, answer }) => `${call} skips its other options, and returns ${answer} as it is.`,
} satisfies LineWords;

type Words = Record<keyof typeof en, LineWords[string]>;

export const zh: Words = {
  call: ({ callee }) => `调用 ${callee}，并停在这一行等它的结果。`,
  start: ({ call }) => `一次新的调用开始了，它有自己的变量：${call}。`,
  stuck: ({ value }) => (value ? "有一处空位已经无法填上。" : "还看不出死路。"),
  full: ({ value }) => (value ? "盘面已经填满。" : "盘面还没填满，继续。"),
  slot: ({ slot }) => `选定猜测的位置：${slot}。`,
  loop: ({ value, variable }) => (value ? `循环继续：${variable}。` : "循环已经没有可试的了。"),
  safe: ({ value, move }) => `${move} ${value ? "是安全的" : "不安全，跳过"}。`,
  failure: ({ call, answer }) => `${call} 已全部试过，返回 ${answer}。`,
  answer: ({ call, answer, variable }) => `${answer} 回到 ${call} 等待的那一行，这里仍然是 ${variable}。`,
  success: ({ call, answer }) => `${call} 也返回 ${answer}，什么都不撤销。`,
  progress: ({ value }) => (value ? "不用猜测，还能继续推理。" : "不猜测就推不出更多了。"),
  single: ({ value }) => (value ? "有一格的数字已经确定。" : "没有能确定的格子，但有可用的结构。"),
  blame: () => "这次调用还没有冲突来源。",
  stop: ({ value }) => (value ? "搜索结束了。" : "搜索继续：返回的是冲突来源的集合。"),
  spared: ({ value, move }) => `${move} ${value ? "不在这个集合里，跳过它" : "在这个集合里，不能跳过"}。`,
  merge: () => "这次调用接过其余的冲突来源。",
  pass: ({ call, answer }) => `${call} 跳过其他选项，原样返回 ${answer}。`,
};

export const ja: Words = {
  call: ({ callee }) => `${callee}を呼び出し、この行で答えを待ちます。`,
  start: ({ call }) => `自分専用の変数を持つ、新しい呼び出し${call}が始まります。`,
  stuck: ({ value }) => (value ? "もう埋められない場所があります。" : "行き止まりはまだ見えません。"),
  full: ({ value }) => (value ? "盤面が埋まりました。" : "盤面はまだ埋まっていないので、先へ進みます。"),
  slot: ({ slot }) => `仮置きする場所を選びます：${slot}。`,
  loop: ({ value, variable }) => (value ? `ループが進みます：${variable}。` : "ループで試すものはもうありません。"),
  safe: ({ value, move }) => `${move}は${value ? "安全です" : "安全でないので飛ばします"}。`,
  failure: ({ call, answer }) => `${call}はすべて試し終えたので、${answer}を返します。`,
  answer: ({ call, answer, variable }) => `${call}が待っていた行に${answer}が戻ります。${variable}のままです。`,
  success: ({ call, answer }) => `${call}も、何も取り消さずに${answer}を返します。`,
  progress: ({ value }) => (value ? "仮置きせずに、まだ推論できます。" : "仮置きせずにできる推論はもうありません。"),
  single: ({ value }) =>
    value ? "数字が確定するマスがあります。" : "確定するマスはありませんが、パターンがあります。",
  blame: () => "この呼び出しには、失敗の原因がまだありません。",
  stop: ({ value }) => (value ? "探索は終わりです。" : "探索は続きます。戻り値は失敗の原因の集合です。"),
  spared: ({ value, move }) => `${move}はこの集合に${value ? "ないので、飛び越えます" : "あるので、飛び越えません"}。`,
  merge: () => "この呼び出しが残りの原因を引き継ぎます。",
  pass: ({ call, answer }) => `${call}は残りの候補を飛ばし、${answer}をそのまま返します。`,
};

export const watchText = /* @__PURE__ */ catalog<Words>("watch", en);
