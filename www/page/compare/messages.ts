// The words of the Compare dialog. The translations are model-written.
import { catalog } from "../../text/catalog.js";
import { count, num } from "../../text/format.js";

const en = {
  action: "Compare",
  lesson: "Lesson: Searching less",
  title: "Compare strategies",
  puzzles: "Puzzles",
  emptyBoards: "Empty boards",
  from: "From n =",
  to: "to",
  badRange: (most: number) => `The sizes must be whole numbers from 1 to ${most}, the smaller first.`,
  examples: (puzzles: number) => `The ${puzzles} examples`,
  brought: (puzzles: number) => `Your ${count(puzzles, "puzzle")}`,
  openFile: "Open file…",
  bringHint: "Or paste or drop your puzzles here.",
  strategies: "Strategies",
  noStrategy: "Choose at least one strategy.",
  cap: "Step cap for each run",
  start: "Compare",
  caption: (puzzles: number, cap: number) =>
    `Guesses to the first solution on ${count(puzzles, "puzzle")}, in at most ${count(cap, "step")} a run.`,
  columns: { strategy: "Strategy", median: "Median", mean: "Mean", largest: "Largest", capped: "Capped" },
  hardest: (name: string) => `Hardest: ${name}`,
  puzzle: (number: number) => `Puzzle ${num(number)}`,
  noneCapped: "No run hit the cap.",
  someCapped: (capped: number, runs: number) =>
    `${num(capped)} of ${count(runs, "run")} hit the cap. Each counts with the guesses made until then, so ≥ marks a lower bound.`,
  cutShort: (done: number, all: number) => `Stopped early: the table has only the first ${num(done)} of ${num(all)}.`,
  damaged: (puzzles: number) => `${count(puzzles, "damaged puzzle was", "damaged puzzles were")} left out:`,
  andMore: (puzzles: number) => `… and ${num(puzzles)} more`,
  saveTable: "Table as CSV",
  saveRuns: "Every run as CSV",
  done: "Done.",
};

export type CompareWords = typeof en;

const zh: CompareWords = {
  action: "比较",
  lesson: "教程：少搜一点",
  title: "比较各策略",
  puzzles: "题目",
  emptyBoards: "空棋盘",
  from: "从 n =",
  to: "到",
  badRange: (most) => `大小必须是 1 到 ${most} 的整数，且小的在前。`,
  examples: (puzzles) => `${puzzles} 道示例`,
  brought: (puzzles) => `你的 ${num(puzzles)} 道题`,
  openFile: "打开文件…",
  bringHint: "也可以把题目粘贴或拖放到这里。",
  strategies: "策略",
  noStrategy: "请至少选择一种策略。",
  cap: "每次运行的步数上限",
  start: "开始比较",
  caption: (puzzles, cap) => `${num(puzzles)} 道题找到第一个解所用的猜测次数，每次运行最多 ${num(cap)} 步。`,
  columns: { strategy: "策略", median: "中位数", mean: "平均", largest: "最大", capped: "达到上限" },
  hardest: (name) => `最难：${name}`,
  puzzle: (number) => `第 ${num(number)} 题`,
  noneCapped: "没有运行达到上限。",
  someCapped: (capped, runs) =>
    `${num(runs)} 次运行中有 ${num(capped)} 次达到上限，按到那时为止的猜测次数计，所以 ≥ 表示下界。`,
  cutShort: (done, all) => `已提前停止：表中只有 ${num(all)} 道题的前 ${num(done)} 道。`,
  damaged: (puzzles) => `已跳过 ${num(puzzles)} 道有误的题：`,
  andMore: (puzzles) => `……还有 ${num(puzzles)} 道`,
  saveTable: "表格存为 CSV",
  saveRuns: "每次运行存为 CSV",
  done: "完成。",
};

const ja: CompareWords = {
  action: "比較",
  lesson: "レッスン：探索を減らす",
  title: "戦略を比較",
  puzzles: "問題",
  emptyBoards: "空の盤",
  from: "n =",
  to: "〜",
  badRange: (most) => `サイズは1から${most}までの整数で、小さいほうを先にしてください。`,
  examples: (puzzles) => `例題${puzzles}問`,
  brought: (puzzles) => `読み込んだ${num(puzzles)}問`,
  openFile: "ファイルを開く…",
  bringHint: "ここに貼り付けやドロップもできます。",
  strategies: "戦略",
  noStrategy: "戦略を1つ以上選んでください。",
  cap: "1回あたりのステップ上限",
  start: "比較する",
  caption: (puzzles, cap) =>
    `${num(puzzles)}問での、最初の解までの仮置きの回数。1回あたり最大${num(cap)}ステップです。`,
  columns: { strategy: "戦略", median: "中央値", mean: "平均", largest: "最大", capped: "打ち切り" },
  hardest: (name) => `最難：${name}`,
  puzzle: (number) => `問題${num(number)}`,
  noneCapped: "上限で打ち切られた実行はありません。",
  someCapped: (capped, runs) =>
    `${num(runs)}回中${num(capped)}回を上限で打ち切りました。そこまでの仮置きの回数で数えるので、≥は下限を表します。`,
  cutShort: (done, all) => `途中で止めました。表は${num(all)}問のうち最初の${num(done)}問だけです。`,
  damaged: (puzzles) => `不備のある${num(puzzles)}問を除きました：`,
  andMore: (puzzles) => `…ほか${num(puzzles)}問`,
  saveTable: "表をCSVで保存",
  saveRuns: "全実行をCSVで保存",
  done: "完了しました。",
};

export const compareText = catalog("compare", en, { zh, ja });
