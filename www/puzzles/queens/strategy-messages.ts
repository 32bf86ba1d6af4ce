// The names of the queens strategies, which only the whole script shows. The translations are model-written.
import { catalog } from "../../text/catalog.js";

/** `row` is what a table calls the line that a call fills. */
const english = (row: string, Row: string) => ({
  plain: {
    name: "Plain",
    textbook: "backtracking",
    summary: `${Row} by ${row}: try every square, and reject the attacked ones.`,
  },
  skip: {
    name: "Skip attacked",
    textbook: "legal values only",
    summary: `${Row} by ${row}: try only the squares that no queen attacks.`,
  },
  lookahead: {
    name: "Look ahead",
    textbook: "forward checking",
    summary: `${Row} by ${row}, but back up as soon as any ${row} has no free square.`,
  },
  fewest: {
    name: "Fewest first",
    textbook: "MRV",
    summary: `Look ahead, and always fill the ${row} with the fewest free squares.`,
  },
  backjump: {
    name: "Jump back",
    textbook: "backjumping, CBJ",
    summary: "As Plain, but go straight back to the latest queen that is to blame.",
  },
  arc: {
    name: "Propagate",
    textbook: "arc consistency, MAC",
    summary: `Look ahead, and rule out each square that would leave another ${row} nothing.`,
  },
  least: {
    name: "Kindest first",
    textbook: "MRV + LCV",
    summary: "As Fewest first, trying first the square that attacks the fewest free ones.",
  },
});

type Words = ReturnType<typeof english>;

const chinese = (row: string): Words => ({
  plain: { name: "朴素回溯", textbook: "时序回溯", summary: `逐${row}搜索：尝试每一格，排除受攻击的格子。` },
  skip: { name: "跳过受攻击格", textbook: "只试合法值", summary: `逐${row}搜索：只尝试不受任何皇后攻击的格子。` },
  lookahead: { name: "前向检查", textbook: "FC", summary: `逐${row}搜索，但只要有一${row}没有安全格就立即回溯。` },
  fewest: { name: "最少优先", textbook: "MRV", summary: `做前向检查，并且总是先填安全格最少的一${row}。` },
  backjump: {
    name: "回跳",
    textbook: "冲突导向回跳 CBJ",
    summary: "同“朴素回溯”，但直接退回到导致冲突的最近一个皇后。",
  },
  arc: { name: "约束传播", textbook: "弧相容 MAC", summary: `做前向检查，并删除会使另一${row}无处可放的格子。` },
  least: { name: "最小代价优先", textbook: "MRV + LCV", summary: "同“最少优先”，但先试攻击安全格最少的格子。" },
});

const japanese = (row: string): Words => ({
  plain: {
    name: "単純",
    textbook: "バックトラック法",
    summary: `1${row}ずつすべてのマスを試し、利きのあるマスは除外します。`,
  },
  skip: {
    name: "利きを避ける",
    textbook: "無矛盾な値のみ",
    summary: `1${row}ずつ、どのクイーンの利きもないマスだけを試します。`,
  },
  lookahead: {
    name: "先読み",
    textbook: "前方チェック",
    summary: `1${row}ずつ進め、置けるマスのない${row}ができたらすぐに戻ります。`,
  },
  fewest: {
    name: "最少候補優先",
    textbook: "MRV",
    summary: `先読みしながら、置けるマスが最も少ない${row}から埋めます。`,
  },
  backjump: {
    name: "ジャンプで戻る",
    textbook: "バックジャンプ CBJ",
    summary: "単純と同様ですが、失敗の原因となった最も新しいクイーンまで一気に戻ります。",
  },
  arc: {
    name: "制約伝播",
    textbook: "アーク整合 MAC",
    summary: `先読みに加え、ほかの${row}に置けなくなるマスを消去します。`,
  },
  least: {
    name: "最小コスト優先",
    textbook: "MRV + LCV",
    summary: "最少候補優先に加え、奪う候補が最も少ないマスから試します。",
  },
});

/** By the figure's `by`. */
export const strategiesText = catalog(
  "queens-strategies",
  { row: english("row", "Row"), column: english("column", "Column") },
  { zh: { row: chinese("行"), column: chinese("列") }, ja: { row: japanese("行"), column: japanese("列") } },
);
