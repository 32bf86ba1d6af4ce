// The words of the settings panel. The translations are model-written.
import { catalog } from "../text/catalog.js";
import { count, num } from "../text/format.js";

const en = {
  preset: "Example",
  ownBoard: "Your own board",
  making: "Making the puzzle…",
  size: "Size",
  strategy: "Strategy",
  mode: "Mode",
  modes: { watch: "Watch", predict: "Predict", race: "Race" } as Record<string, string>,
  labels: "Labels",
  labelNames: { 0: "From 0", 1: "From 1", chess: "Chess", none: "None" },
  by: "Search by",
  axes: { row: "Row", column: "Column" },
  limit: "Solutions",
  limitValue: (limit: number) => (limit === Infinity ? "All" : num(limit)),
  badSize: (most: number, got: string) => `Size must be a whole number from 1 to ${most}; got "${got}"`,
  setAside: (givens: number) =>
    `${count(givens, "given does", "givens do")} not fit this size. Change the size back, and ${givens === 1 ? "it returns" : "they return"}.`,
};

type Words = typeof en;

const zh: Words = {
  preset: "示例",
  ownBoard: "自定义盘面",
  making: "正在出题…",
  size: "大小",
  strategy: "策略",
  mode: "模式",
  modes: { watch: "观看", predict: "预测", race: "比赛" },
  labels: "坐标",
  labelNames: { 0: "从 0 起", 1: "从 1 起", chess: "棋谱式", none: "不显示" },
  by: "搜索方向",
  axes: { row: "逐行", column: "逐列" },
  limit: "解的个数",
  limitValue: (limit) => (limit === Infinity ? "全部" : num(limit)),
  badSize: (most, got) => `大小必须是 1 到 ${most} 的整数，实际为 "${got}"`,
  setAside: (givens) => `有 ${num(givens)} 个给定的格子放不进这个大小。改回原来的大小即可找回。`,
};

const ja: Words = {
  preset: "例題",
  ownBoard: "自作の盤面",
  making: "問題を作成中…",
  size: "サイズ",
  strategy: "戦略",
  mode: "モード",
  modes: { watch: "見る", predict: "予想", race: "競争" },
  labels: "座標",
  labelNames: { 0: "0から", 1: "1から", chess: "チェス", none: "なし" },
  by: "探索の向き",
  axes: { row: "行ごと", column: "列ごと" },
  limit: "解の数",
  limitValue: (limit) => (limit === Infinity ? "すべて" : num(limit)),
  badSize: (most, got) => `サイズには1から${most}までの整数を指定してください（指定された値："${got}"）`,
  setAside: (givens) => `初期配置のうち${num(givens)}個はこのサイズに入りません。サイズを戻すと元に戻ります。`,
};

export const settingsText = catalog("settings", en, { zh, ja });
