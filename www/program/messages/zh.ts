// Findings, and the reasons for `unknown`, in Chinese. Model-written.
import type { ProgramWords } from "./en.js";

const UNDO = "调用失败后，要撤销这次猜测。";

export const zh: ProgramWords = {
  atLine: (line, sentence) => (line ? `第 ${line} 行：${sentence}` : sentence),
  queen: (square) => `${square} 的皇后`,
  digit: (digit, cell) => `${cell} 的“${digit}”`,
  units: { row: "行", column: "列", diagonal: "斜线", box: "宫" },
  causes: {
    "builds-on": ({ a, b, unit }) => `${a}与 ${b}在同一${unit}，搜索却继续了下去。请检查你对${unit}的判断。`,
    accepts: ({ a, b, unit }) => `${a}与 ${b}在同一${unit}，这个盘面却被当成了解。请检查你对${unit}的判断。`,
    "changes-clue": ({ a }) => `${a}是题目给定的，你的程序却改动了它。请只填空格。`,
    blocks: ({ a, optionB }) => `这次调用已经放弃，但 ${a}还留在盘面上。它随后挡住了本来可用的 ${optionB}。${UNDO}`,
    stays: ({ a }) => `这次调用已经放弃，但 ${a}还留在盘面上。${UNDO}`,
    skips: ({ optionA }) =>
      `这次调用没有尝试 ${optionA} 就结束了，而它能通向一个解。请检查循环是否遍历了所有选项，以及你的判断是否允许这个选项。`,
    "stops-short": ({ optionA }) => `盘面还没填满，这次调用就报告了成功：它没有尝试 ${optionA}。请检查搜索的终止条件。`,
    abandons: ({ a, optionB }) =>
      `还没有尝试 ${optionB}，${a}就被撤销了，而前者能通向一个解。请确保每次调用都尝试所有选项。`,
    undone: ({ a }) => `盘面已经解出，但 ${a}被撤销，这个解就丢失了。请在撤销之前返回、保存或打印它。`,
    "shared-rows": ({ a }) => `只放了 ${a}，整列却都被填满了，因为所有的行是同一个列表。请为每一行新建一个列表。`,
    "live-board": () => "这里保存的是盘面本身，搜索继续时，保存的解也会跟着变。请保存副本，每一行也要复制。",
    recursion: () => "这个调用不停地重复，却毫无进展。请确保每次调用都放下一步或向前推进，并且最后一次会停下。",
    loop: () => "这个循环永远不会结束。请确保每一轮都会改变循环条件所判断的值。",
    throws: ({ detail }) => `程序因错误而停止。${detail}`,
    syntax: ({ detail }) => `程序无法解析。${detail}`,
  },
  doubts: {
    "no-recursion": () => "这里没有函数调用自身。Backstep 跟踪的是递归搜索的盘面，所以只显示这个程序的调用和代码行。",
    "not-called": () => "搜索函数从未被调用。请为它写一个调用。",
    "no-board": () => "没有哪个变量随每次调用增加一个皇后或数字。如果某个变量保存着盘面，请选择它。",
    "no-size": () => "从程序中看不出盘面的大小。请把它存在名为 n 的变量里。",
    slow: () => "时间用完时程序仍在运行。请试试更小的盘面或更简单的题目。",
    memory: () => "程序占用的内存不断增加，已被停止。",
    "needs-input": () => "程序在等待输入，但没有得到。请填写输入后再运行。",
    unavailable: (name) => `程序需要这里没有的东西：${name}。请去掉那一部分。`,
    "python-2": () => "这看起来是 Python 2，而 Backstep 运行的是 Python 3。请给 print(...) 加上括号，并用 // 做整除。",
    "guessed-call": () => "Backstep 只能猜测如何调用这个程序，而且可能猜错了。请检查这个调用。",
    "several-searches": () => "程序运行了多次搜索，无法全部判定。请只保留一次。",
    variant: () => "程序用到了随机数或自己的规则，所以它跳过的部分可能是有意的。",
    crashed: () => "程序使运行环境崩溃了，很可能是因为递归太深。",
    "no-moves": () => "日志里既没有“place 0 1”这样的行，也没有这个大小的盘面。",
    unseen: () => "程序的答案没有出现在所跟踪的盘面上，所以无法判定它的步骤。",
    unreported: () => "搜索到达了一个解，但不清楚程序是否报告了它。",
    partial: () => "只看到了搜索的一部分。其余部分可能被截断了，也可能是有意略过的。",
    "too-long": () => "搜索太长，无法完整判定。请试试更小的盘面或更简单的题目。",
    "clashing-start": () => "搜索开始之前，盘面就已经违反了规则。",
  },
};
