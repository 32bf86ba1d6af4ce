// The engine's errors in Simplified Chinese. Model-written.
import type { Expected, Fault } from "../core/index.js";
import { valueName } from "./format.js";

const EXPECTED: Record<Expected, string> = {
  object: "对象",
  text: "字符串",
  "text-or-bytes": "字符串或 Uint8Array",
  squares: "由整数对 [行, 列] 组成的列表",
  milliseconds: "不小于 0 的毫秒数",
  function: "函数",
  signal: "AbortSignal 对象",
};

const actually = (got: string): string =>
  `，实际为${valueName(got, { array: "数组", object: "对象", function: "函数" }) ?? ` ${got}`}`;

export function faultZh(fault: Fault): string | undefined {
  switch (fault.kind) {
    case "wrong-type":
      return `${fault.name} 必须是${EXPECTED[fault.expected]}${actually(fault.got)}`;
    case "whole-number":
      return `${fault.name} 必须是不小于 ${fault.min} 的整数${actually(fault.got)}`;
    case "too-large":
      return `${fault.name} 最大为 ${fault.max}${actually(fault.got)}`;
    case "one-of":
      return `${fault.name} 必须是 ${fault.choices.join("、")} 之一${actually(fault.got)}`;
    case "freed":
      return "这次搜索已被释放";
    case "givens-clash":
      return `${fault.cells.map((cell) => `(${cell})`).join("、")} 上给定的棋子违反了规则`;
    case "needs-whole-script":
      return "这个脚本只能读取由数字和点写成的单行或简单盘面；其他格式请使用 backstep.js";
    case "text-too-large":
      return `题目文本超过了 ${fault.mebibytes} MiB 的上限；请拆分`;
    case "no-puzzle":
      return "文本中没有题目";
    case "binary-file":
      return "这是二进制文件，或是编码未知的文本；请另存为 UTF-8 编码的文本或 CSV";
    case "several-puzzles":
      return `文本中有 ${fault.count} 道题；请只提供一道`;
    case "unreadable-link":
      return `无法从文本第 ${fault.line} 行的链接中读出标准数独；请直接粘贴盘面`;
    case "cell-count":
      return `文本第 ${fault.line} 行有 ${fault.count} 格；数独应有 16、36、81、144 或 256 格`;
    case "row-length":
      return `文本第 ${fault.line} 行有 ${fault.count} 格，而其他行有 ${fault.expected} 格`;
    case "row-count":
      return `从文本第 ${fault.line} 行开始的盘面有 ${fault.count} 行，应为 ${fault.expected} 行`;
    case "grid-shape":
      return `从文本第 ${fault.line} 行开始的盘面有 ${fault.rows} 行 ${fault.columns} 列；数独应是边长为 4、6、9、12 或 16 的正方形`;
    case "bad-symbol":
      return `文本第 ${fault.line} 行的 ${fault.symbol} 不是 ${fault.size}×${fault.size} 数独的数字或空格符号`;
    case "unclear-edge":
      return `文本第 ${fault.line} 行的盘面有一个空行或空列，它可能属于盘面，也可能只是留白；请检查是否缺行，并把空格填成 0`;
    case "unclear-labels":
      return `文本第 ${fault.line} 行的盘面的首行或首列是连续的编号：它可能是标号（那么盘面缺一行或一列），也可能是提示数；请补全盘面，或把题目写成一行`;
    case "tall-boxes":
      return `文本第 ${fault.line} 行的 ${fault.size}×${fault.size} 数独的宫是竖长的，而这里的宫是横长的；请把行和列互换`;
    case "board-size":
      return `这些皇后画在 ${fault.size}×${fault.size} 的棋盘上，但棋盘大小是 ${fault.n}`;
    case "column-count":
      return `这 ${fault.count} 个数可能是每行皇后所在的列，但棋盘有 ${fault.n} 行；请每行给出一个数，或写成“行,列”（如 4,1 3,3）`;
    case "unclear-columns":
      return `列表中既没有 0 也没有 ${fault.n}，列号可能从 0 开始，也可能从 1 开始；请写成“行,列”（如 4,1 3,3）`;
    case "bad-seed":
      return `seed 必须是文本或整数${actually(fault.got)}`;
    case "no-such-givens":
      return `${fault.n}×${fault.n} 的棋盘没有需要回溯的解；请把 n 设为 4 或更大`;
    case "no-such-sudoku":
      return "4×4 数独都只需 reduce；想要更难的题，请选更大的盘面";
    case "none-generated":
      return `尝试 ${fault.attempts} 次仍未生成这样的题；请换一个 seed`;
    default:
      return undefined;
  }
}
