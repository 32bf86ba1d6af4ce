// Every word that an element shows or speaks, in Simplified Chinese. Model-written.
import type { Messages } from "./en.js";
import { faultZh, LINES, unit } from "./faults.zh.js";
import { type Items, num } from "./format.js";

/** "1、2、3"; a long list ends with its length. */
const list = (items: Items): string =>
  items.length > 9 ? `${items.slice(0, 6).join("、")} 等 ${items.length} 个` : items.join("、");

const columns = (cols: Items): string =>
  cols.length > 9 ? `第 ${cols.slice(0, 6).join("、")} 等 ${cols.length} 列` : `第 ${list(cols)} 列`;

export const zh: Messages = {
  languageTag: "zh-Hans",
  sentences: (...sentences) => sentences.join(""),
  asSentence: (message) => `${message}。`,
  close: "关闭",
  spaceKey: "空格",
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
  },
  controls: {
    timeline: "时间轴",
    goToStep: "跳到指定步",
    stepOf: (step, steps, complete) => `第 ${num(step)} 步，${complete ? "共" : "至少"} ${num(steps)} 步`,
    moreMoves: "更多操作",
    speed: "速度",
    speedValue: (speed) => (speed === Infinity ? "最快" : `${num(speed)} 步/秒`),
  },
  counters: ({ guesses, deadEnds, solutions }) => `猜测 ${num(guesses)} · 死路 ${num(deadEnds)} · 解 ${num(solutions)}`,
  settings: {
    preset: "示例",
    ownBoard: "自定义盘面",
    size: "大小",
    strategy: "策略",
    versus: "对手",
    mode: "模式",
    modes: { watch: "观看", predict: "预测", race: "比赛" },
    limit: "解的个数",
    limitValue: (limit) => (limit === Infinity ? "全部" : num(limit)),
  },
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
    depth: (depth) => `深度 ${num(depth)}`,
    solution: (number) => `第 ${num(number)} 个解`,
    stopComment: "返回真值时，整个搜索停止。",
  },
  events: {
    choose: "选择",
    reject: "排除",
    guess: "猜测",
    deduce: "推出",
    "dead-end": "死路",
    backtrack: "回溯",
    solution: "解",
    finished: "结束",
  },
  panels: { growth: "增长", tree: "搜索树", code: "代码", stack: "调用栈", trace: "记录", stats: "统计" },
  tree: {
    help: "搜索树。用方向键在节点间移动，用加号和减号缩放。",
    empty: "每猜测一次，树上就多一个节点。",
    noGuess: "这次搜索无需猜测，所以树上只有根节点。",
    zoomIn: "放大",
    zoomOut: "缩小",
    fit: "显示全部",
    overview: "总览：横向为步数，纵向为深度",
    step: (step) => `第 ${num(step)} 步`,
  },
  stack: {
    notStarted: "还没有任何调用。",
    allReturned: "所有调用都已返回。",
    reducing: "化简中",
    tried: "已尝试",
    current: "正在尝试",
    left: "待尝试",
  },
  trace: {
    notStarted: "接下来的步骤：",
    guessDetail: (candidates, fixed) => `，候选数 {${candidates}}，已填 ${fixed} 格`,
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
    deductions: "推理",
    gallery: (shown, hasMore) =>
      shown === 0 ? "找到的解会显示在这里。" : hasMore ? `前 ${shown} 个解：` : "目前找到的解：",
    solutionLink: (number, step) => `第 ${number} 个解，在第 ${num(step)} 步`,
  },
  answers: {
    blocked: "盘面有冲突，因此无解。",
    unknown: "还不知道是否有解。",
    noSolution: "无解。",
    noCompletion: "这些皇后无法补全。",
    solutions: (amount, isExact) => `此盘面${isExact ? "恰好" : "至少"}有 ${num(amount)} 个解。`,
    completions: (amount, isExact) => `这些皇后${isExact ? "恰好" : "至少"}有 ${num(amount)} 种补全方法。`,
    ruinedBy: (clue) => `无解：是提示数 ${clue} 造成的。`,
    differ: (cells, names) => `其中两个解在${names.length ? ` ${list(names)} ` : `标出的 ${cells} 格`}上不同。`,
    differsHere: "两个解在此格不同",
    most: (queens, isProved) => `${isProved ? "最多" : "至少"}能放 ${queens} 个。`,
    heatOf: (amount) => `出现在 ${num(amount)} 种补全中`,
    countLimit: (n) => `计数最多支持 n = ${n}。`,
    displays: { solve: "求解", most: "尽量多放", heatMap: "热力图" },
    countAll: "全部数完",
    goOn: "继续计算",
    cancel: "取消",
  },
  transfer: {
    open: "打开…",
    title: "打开、粘贴或复制题目",
    text: "题目文本",
    shortcut: "也可以直接粘贴或拖放到盘面上。",
    openFile: "打开文件",
    load: "载入",
    copyPuzzle: "复制题目",
    copySolution: "复制它的解",
    line: "单行",
    grid: "方阵",
    copied: "已复制。",
    notCopied: "浏览器拒绝了复制。文本如下：",
    picker: "文件中的题目",
    number: "题目编号",
    previous: "上一题",
    next: "下一题",
    closePicker: "关闭列表",
    untitled: (number) => `第 ${num(number)} 题`,
    damaged: (puzzles, first) => `有 ${num(puzzles)} 道题无法读取${puzzles > 1 ? "，例如" : ""}：${first}`,
    unreadable: (file) => `无法读取文件 "${file}"`,
    oneFile: "一次只能打开一个文件",
    noSquares: "文本中没有格子坐标",
  },
  keyHelp: {
    title: "快捷键",
    paste: "粘贴、复制题目",
    move: "盘面上：移动",
    enter: "盘面上：编辑",
    leave: "离开盘面",
  },
  predict: {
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
    score: (right, total) => `得分：${num(right)} / ${num(total)}`,
    result: (right, total) => `${num(total)} 步中你一次答对了 ${num(right)} 步。`,
  },
  race: {
    start: (first, second) => `“${first}”对“${second}”，双方每次各走一步。点击“播放”。`,
    running: (step, first, second) =>
      `${num(step)} 步之后，“${first.name}”猜了 ${num(first.guesses)} 次，“${second.name}”猜了 ${num(second.guesses)} 次。`,
    ahead: ({ name, step, guesses }, other) =>
      `“${name}”用 ${num(guesses)} 次猜测、${num(step)} 步完成；“${other}”还在搜索。`,
    won: (winner, loser) =>
      `“${winner.name}”猜了 ${num(winner.guesses)} 次（${num(winner.step)} 步），“${loser.name}”猜了 ${num(loser.guesses)} 次（${num(loser.step)} 步）。`,
    tie: (first, second) =>
      `双方都猜了 ${num(first.guesses)} 次：“${first.name}”用了 ${num(first.step)} 步，“${second.name}”用了 ${num(second.step)} 步。`,
    noSolution: "无解。",
    growth: (limit) => `在空棋盘上找到${limit === Infinity ? "全部" : ` ${num(limit)} 个`}解所需的猜测次数（对数刻度）`,
  },

  queens: {
    title: "N 皇后",
    board: (n) => `${n}×${n} 棋盘`,
    invitation: "点击“播放”，或先放一个皇后。",
    pasteHint: "格子坐标，如 4,1 3,3 或 b4 d5",
    prompt: "轮到你了：点击搜索接下来要尝试的格子，或点击“回溯”。",
    strategies: {
      plain: { name: "朴素回溯", summary: "逐行搜索：尝试每一格，排除受攻击的格子。" },
      skip: { name: "跳过受攻击格", summary: "逐行搜索：只尝试不受任何皇后攻击的格子。" },
      lookahead: { name: "前向检查", summary: "逐行搜索，但只要有一行没有安全格就立即回溯。" },
      fewest: { name: "最少优先", summary: "做前向检查，并且总是先填安全格最少的一行。" },
    },
    presets: {
      first: "4 皇后：第一次回溯",
      lucky: "5 皇后：一次也没猜错",
      impossible: "3 皇后：无解",
      classic: "8 皇后：经典问题",
      nauck: "Nauck 1850 年的题目",
      long: "20 皇后：漫长的搜索",
      huge: "30 皇后：庞大的搜索",
    },
    square: (row, col, state) =>
      `第 ${row} 行第 ${col} 列：${{ free: "安全", attacked: "受攻击", given: "给定的皇后", guess: "猜测的皇后" }[state]}`,
    row: (row) => `第 ${row} 行`,
    noFreeSquare: (row) => `第 ${row} 行没有安全格`,
    placed: "已放皇后",
    stackLesson: (queens) => `所有调用共用同一个皇后列表：\n${queens}`,
    start: (n) => `放置 ${n} 个皇后，使它们互不攻击。`,
    chooseAll: (row) => `第 ${row} 行是最上面的空行：依次尝试它的每一格。`,
    choose: (row, cols, isFewest) =>
      isFewest
        ? `第 ${row} 行的安全格最少，所以先填它：${columns(cols)}。`
        : `轮到第 ${row} 行，圆圈标出了它的安全格：${columns(cols)}。`,
    reject: (square, queen, line) => `排除 ${square}：它与 ${queen} 的皇后在${LINES[line]}上，会受到攻击。`,
    guess: (square, row, which) =>
      `猜测：把皇后放在 ${square}，${
        which === "safe"
          ? "这一格不受攻击"
          : `这是第 ${row} 行${{ only: "唯一的", first: "的第一个", next: "的下一个" }[which]}安全格`
      }。`,
    deadEnd: (row, guess) =>
      `死路：第 ${row} 行没有安全格，所以${guess ? `猜测 ${guess} 是错的` : "给定的皇后无法补全成解"}。`,
    backtrack: (square, row, left) =>
      `回溯：拿走 ${square} 的皇后；第 ${row} 行${left.length ? `还可以试${columns(left)}` : "已没有格子可试"}。`,
    solution: (number, n) => `第 ${num(number)} 个解：棋盘上有 ${n} 个皇后，互不攻击。`,
    noSolution: (n) => `无解：所有可能都已试过，${n}×${n} 的棋盘放不下 ${n} 个皇后。`,
    noCompletion: "无解：所有可能都已试过，给定的皇后无法补全成解。",
  },

  sudoku: {
    title: "数独",
    board: (size) => `${size}×${size} 数独盘面`,
    invitation: "点击“播放”，或选一格输入提示数。",
    pasteHint: "一行数字、盘面、电子表格单元格、数组、链接或题目列表",
    prompt: "轮到你了：选中下一次猜测的格子并输入数字，或点击“回溯”。",
    strategies: {
      plain: { name: "朴素回溯", summary: "在第一个空格里尝试每个数字，排除有冲突的。" },
      reduce: { name: "化简", summary: "先填好只剩一个候选数的格子，再在第一个空格里猜测。" },
      fewest: { name: "最少优先", summary: "先化简，再在候选数最少的格子里猜测。" },
      hidden: { name: "隐性唯一数", summary: "同“最少优先”；某数字在一行、一列或一宫里只剩一个位置时，也直接填入。" },
    },
    presets: {
      tiny: "4×4：最小的数独",
      small: "6×6：猜几次",
      easy: "简单：无需猜测",
      medium: "中等：会猜错几次",
      several: "多解",
      inkala: "困难：Inkala 2012 年的题目",
      antiBruteForce: "专克暴力搜索",
      impossible: "Norvig 的无解题",
      large: "16×16",
    },
    notADigit: (typed, size) => `"${typed}" 不是 ${size}×${size} 数独的数字；输入 0 表示留空`,
    pad: { name: "数字", blank: "留空", erase: "擦除", done: "完成" },
    unit,
    filledCell: (cell, digit, origin) =>
      `${cell}：${digit}，${{ clue: "提示数", guess: "猜测", deduction: "推理所得" }[origin]}`,
    emptyCell: (cell, candidates) =>
      `${cell}：空，${candidates.length ? `候选数 ${candidates.join(" ")}` : "没有候选数"}`,
    fixed: "已填格数",
    reduceCalls: "reduce 调用次数",
    stackLesson: "每次猜测都有自己的一份盘面副本；化简直接修改这份副本。",
    start: "填满盘面，使每行、每列、每宫的数字都不重复。",
    chooseAll: (cell) => `${cell} 是第一个空格：依次尝试每个数字。`,
    choose: (cell, digits, isFewest) =>
      `无法继续推理，于是在${isFewest ? "候选数最少的" : "第一个空格"} ${cell} 猜测，可选 ${list(digits)}。`,
    reject: (cell, digit, peer, where) => `排除 ${cell} = ${digit}：${where}的 ${peer} 已经是这个数字。`,
    guess: (guess, candidates) =>
      `在盘面的副本上猜测 ${guess}${candidates ? `（候选数：${list(candidates)}）` : "，它没有任何冲突"}。`,
    onlyCandidate: (cell, digit) => `推出 ${cell} = ${digit}：其他数字都已出现在它所在的行、列或宫里。`,
    onlyPlace: (cell, digit, where) => `推出 ${cell} = ${digit}：${where}里只剩这一格能填 ${digit}。`,
    noCandidate: (cell) => `${cell} 已没有候选数`,
    noPlace: (digit, where) => `${where}里已没有能填 ${digit} 的位置`,
    deadEnd: (what, guess) => `死路：${what}，所以${guess ? `猜测 ${guess} 是错的` : "提示数互相矛盾"}。`,
    backtrack: (guess, cell, left) =>
      `回溯：丢弃 ${guess} 的副本；${cell} ${left.length ? `还可以试 ${list(left)}` : "已没有数字可试"}。`,
    solution: (number) => `第 ${num(number)} 个解：每一格都已填好，没有任何冲突。`,
    noSolution: "无解：所有可能都已试过，没有符合这些提示数的填法。",
  },

  errors: {
    engineUnavailable:
      "Backstep 无法启动 WebAssembly。如果本站设置了内容安全策略（CSP），请在 script-src 中加入 'wasm-unsafe-eval'；" +
      "否则请使用已启用 WebAssembly 的新版浏览器。",
    attribute: (name, wanted, got) => `${name} 必须是${wanted}，实际为 "${got}"`,
    oneOf: (choices) => ` ${choices.join("、")} 之一`,
    wholeNumber: (min, word) => `不小于 ${min} 的整数${word ? `或 ${word}` : ""}`,
    speed: "大于 0 的每秒步数或 max",
  },
  fault: faultZh,
};
