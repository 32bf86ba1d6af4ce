// The engine's errors in Japanese. Model-written.
import type { Expected, Fault } from "../core/index.js";
import { valueName } from "./format.js";

const EXPECTED: Record<Expected, string> = {
  object: "オブジェクト",
  text: "文字列",
  "text-or-bytes": "文字列またはUint8Array",
  squares: "整数の組 [行, 列] のリスト",
  milliseconds: "0以上のミリ秒数",
  function: "関数",
  signal: "AbortSignal",
};

function mustBe({ name, got }: { name: string; got: string }, wanted: string): string {
  const value = valueName(got, { array: "配列", object: "オブジェクト", function: "関数" }) ?? got;
  return `${name}には${wanted}を指定してください（指定された値：${value}）`;
}

export function faultJa(fault: Fault): string | undefined {
  switch (fault.kind) {
    case "wrong-type":
      return mustBe(fault, EXPECTED[fault.expected]);
    case "whole-number":
      return mustBe(fault, `${fault.min}以上の整数`);
    case "too-large":
      return mustBe(fault, `${fault.max}以下の値`);
    case "one-of":
      return mustBe(fault, `${fault.choices.join("、")}のいずれか`);
    case "freed":
      return "この探索はすでに解放されています";
    case "givens-clash":
      return `${fault.cells.map((cell) => `(${cell})`).join("、")}の初期配置がルールに反しています`;
    case "needs-whole-script":
      return "このスクリプトが読めるのは、数字と点で書いた1行または単純な盤面だけです。ほかの形式にはbackstep.jsを使ってください";
    case "text-too-large":
      return `問題のテキストが上限の${fault.mebibytes} MiBを超えています。分割してください`;
    case "no-puzzle":
      return "テキストに問題が含まれていません";
    case "binary-file":
      return "これはバイナリファイルか、文字コードが不明なテキストです。UTF-8のテキストかCSVで保存してください";
    case "several-puzzles":
      return `テキストに問題が${fault.count}問含まれています。1問だけ指定してください`;
    case "unreadable-link":
      return `${fault.line}行目のリンクからは通常の数独を読み取れません。盤面そのものを貼り付けてください`;
    case "cell-count":
      return `${fault.line}行目は${fault.count}マスです。数独のマスの数は16、36、81、144、256のいずれかです`;
    case "row-length":
      return `${fault.line}行目は${fault.count}マスですが、ほかの行は${fault.expected}マスです`;
    case "row-count":
      return `${fault.line}行目から始まる盤面は${fault.count}行ですが、${fault.expected}行必要です`;
    case "grid-shape":
      return `${fault.line}行目から始まる盤面は${fault.rows}行${fault.columns}列です。数独は一辺が4、6、9、12、16マスの正方形です`;
    case "bad-symbol":
      return `${fault.line}行目の${fault.symbol}は、${fault.size}×${fault.size}の数独の数字でも空欄の記号でもありません`;
    case "unclear-edge":
      return `${fault.line}行目の盤面の空の行または列は、盤面の端とも余白とも読めます。行が欠けていないか確かめ、空欄を0で埋めてください`;
    case "unclear-labels":
      return `${fault.line}行目の盤面は最初の行または列が連番です。見出し（その場合は行か列が足りません）とも初期数字とも読めます。足りない部分を補うか、問題を1行で書いてください`;
    case "tall-boxes":
      return `${fault.line}行目の${fault.size}×${fault.size}の数独はブロックが縦長ですが、ここでは横長のブロックだけを扱います。行と列を入れ替えてください`;
    case "board-size":
      return `クイーンは${fault.size}×${fault.size}の盤に描かれていますが、盤の大きさは${fault.n}です`;
    case "column-count":
      return `${fault.count}個の数は各行の列とも読めますが、盤は${fault.n}行あります。各行に1つずつ書くか、4,1 3,3のように「行,列」で書いてください`;
    case "unclear-columns":
      return `リストに0も${fault.n}もないため、列を0から数えるのか1から数えるのか分かりません。4,1 3,3のように「行,列」で書いてください`;
    case "bad-seed":
      return mustBe({ ...fault, name: "seed" }, "文字列か整数");
    case "no-such-givens":
      return `${fault.n}×${fault.n}の盤にはバックトラックの要る解がありません。nを4以上にしてください`;
    case "no-such-sudoku":
      return "4×4の数独はすべてreduceで解けます。難しい問題には大きいサイズを選んでください";
    case "none-generated":
      return `${fault.attempts}回試しても問題を作れませんでした。別のseedを試してください`;
    default:
      return undefined;
  }
}
