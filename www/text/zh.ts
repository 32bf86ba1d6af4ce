// The words that every element has, in Simplified Chinese. Model-written.
import { USUAL } from "./conventions.js";
import type { Messages } from "./en.js";
import { faultZh } from "./faults.zh.js";
import { num } from "./format.js";

export const zh: Messages = {
  language: "zh",
  languageTag: "zh-Hans",
  conventions: USUAL,
  sentences: (...sentences) => sentences.join(""),
  asSentence: (message) => `${message}。`,
  close: "关闭",
  spaceKey: "空格",
  highlighted: "已标出",
  clashing: (cell) => `${cell}，有冲突`,

  commands: {
    play: "播放",
    pause: "暂停",
    step: "单步",
    back: "后退",
    reset: "重置",
    over: "单步跳过",
    out: "单步跳出",
    nextGuess: "下一次猜测",
    nextDeadEnd: "下一条死路",
    nextSolution: "下一个解",
    end: "跳到结尾",
    backtrack: "回溯",
    hint: "提示",
    skip: "跳过",
    keepSearching: "继续搜索",
    faster: "加快",
    slower: "减慢",
    undo: "撤销",
    redo: "重做",
    clear: "清空",
    restore: "还原",
    leaveRange: "完整搜索",
  },
  controls: {
    range: (from, to) => (to === Infinity ? `从第 ${num(from)} 步起` : `第 ${num(from)}–${num(to)} 步`),
    timeline: "时间轴",
    goToStep: "跳到指定步",
    stepOf: (step, steps, complete) => `第 ${num(step)} 步，${complete ? "共" : "至少"} ${num(steps)} 步`,
    moreMoves: "更多操作",
    speed: "速度",
    speedValue: (speed) => (speed === Infinity ? "最快" : `${num(speed)} 步/秒`),
  },
  counters: ({ guesses, deadEnds, solutions }) => `猜测 ${num(guesses)} · 死路 ${num(deadEnds)} · 解 ${num(solutions)}`,
  narration: {
    blocked: "请先消除冲突，再开始搜索。",
    travelling: (step) => `正在跳转，已到第 ${num(step)} 步……暂停即可停在这里。`,
    rushing: "正在搜索……暂停即可查看每一步做了什么。",
    finished: (outcome, { solutions, guesses }) =>
      outcome === "limit"
        ? `${guesses ? `经过 ${num(guesses)} 次猜测` : "无需猜测"}，找到 ${num(solutions)} 个解；已达上限，搜索停止。`
        : `所有可能都已试过：恰好有 ${num(solutions)} 个解。`,
  },

  code: {
    listing: "代码清单",
    language: "编程语言",
    rest: "初始化与辅助函数",
    copy: "复制",
    copyHint: "复制可直接运行的完整程序",
    copied: "已复制",
    copyFailed: "复制失败",
    byLine: "逐行",
    byLineHint: "“单步”和“后退”在每一行都停下",
    solution: (number) => `第 ${num(number)} 个解`,
    stopComment: "返回真值时，整个搜索停止。",
  },
  events: {
    choose: "选择",
    reject: "排除",
    guess: "猜测",
    deduce: "推出",
    eliminate: "删去候选",
    "dead-end": "死路",
    backtrack: "回溯",
    solution: "解",
    finished: "结束",
  },
  panelTabs: "面板",
  panels: {
    growth: "增长",
    output: "输出",
    tree: "搜索树",
    code: "代码",
    stack: "调用栈",
    trace: "记录",
    stats: "统计",
  },
  tree: {
    help: "搜索树。用方向键在节点间移动，用加号和减号缩放。",
    empty: "每猜测一次，树上就多一个节点。",
    noGuess: "这次搜索无需猜测，所以树上只有根节点。",
    zoomIn: "放大",
    zoomOut: "缩小",
    fit: "显示全部",
    overview: "总览：横向为步数，纵向为深度",
    pruned: "把排除的选项画成剪掉的叶子",
    step: (step) => `第 ${num(step)} 步`,
  },
  stack: {
    notStarted: "还没有任何调用。",
    allReturned: "所有调用都已返回。",
    returns: (value) => `返回 ${value}`,
    gets: (value) => `收到 ${value}`,
    tried: "已尝试",
    current: "正在尝试",
    left: "待尝试",
  },
  trace: {
    notStarted: "接下来的步骤：",
    deadEnd: (what) => `死路：${what}`,
    finished: { exhausted: "结束：已全部试过", limit: "结束：已达上限" },
  },
  stats: {
    steps: "步数",
    depth: "深度",
    guesses: "猜测",
    backtracks: "回溯",
    deadEnds: "死路",
    solutions: "解",
    rejections: "排除",
    gallery: (shown, hasMore) =>
      shown === 0 ? "找到的解会显示在这里。" : hasMore ? `前 ${shown} 个解：` : "目前找到的解：",
    solutionLink: (number, step) => `第 ${number} 个解，在第 ${num(step)} 步`,
  },
  copying: { title: "复制为文本", from: "记录的起始步", to: "结束步", candidates: "盘面上的候选数" },
  keyHelp: {
    title: "快捷键",
    paste: "粘贴、复制题目",
    move: "盘面上：移动",
    enter: "盘面上：编辑",
    leave: "离开盘面",
  },

  errors: {
    engineUnavailable:
      "Backstep 无法启动 WebAssembly。如果本站设置了内容安全策略（CSP），请在 script-src 中加入 'wasm-unsafe-eval'；" +
      "否则请使用已启用 WebAssembly 的新版浏览器。",
    needsScript: (what, script) => `当前脚本不含 ${what}；如需使用，请加载 ${script}`,
    onlyByRow: 'by="column" 只适用于 N 皇后；这个谜题按行逐格搜索',
    moreClashes: "还有更多冲突，已在盘面上标出",
    takesNoEdits: "盘面现在只接受作答，不能换成别的题目",
    attribute: (name, wanted, got) => `${name} 必须是${wanted}，实际为 "${got}"`,
    oneOf: (choices) => ` ${choices.join("、")} 之一`,
    wholeNumber: (min, word) => `不小于 ${min} 的整数${word ? `或 ${word}` : ""}`,
    step: (events) => `不小于 0 的整数、end，或 guess:1 这样的名称（${events.join("、")} 之一，从 1 数起）`,
    neverReached: (what, last, isCut) => {
      const [type, times] = last.split(":");
      return `搜索不会到达 ${what}：它共有 ${times ? `${times} 个 ${type} 步骤` : `${last} 步`}${isCut ? "，并在 max-solutions 处停止" : ""}`;
    },
    backwards: "to 在 at 之前，请对调",
    noFigure: (id) => `for="${id}" 必须是本页某个图的 id`,
    lines: (types) => ` guess:7 backtrack:9-10 这样的列表，步骤可以是 ${types.join("、")}`,
    noLine: (line, lines) => `lines 指向第 ${line} 行，但代码只有 ${lines} 行`,
    squares: " 3,1、b4 或 r4c2 这样的格子",
    offBoard: (square, size, first) =>
      `highlight="${square}" 不在 ${size}×${size} 的盘面上；数对从 0,0 数起，格名从 r${first}c${first} 数起`,
    speed: "大于 0 的每秒步数或 max",
  },
  fault: faultZh,
};
