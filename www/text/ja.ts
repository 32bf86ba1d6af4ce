// Every word that an element shows or speaks, in Japanese. Model-written.
import type { Messages } from "./en.js";
import { faultJa, LINES, unit } from "./faults.ja.js";
import { type Items, num } from "./format.js";

/** "1、2、3"; a long list ends with the number left out. */
const list = (items: Items): string =>
  items.length > 9 ? `${items.slice(0, 6).join("、")}ほか${items.length - 6}個` : items.join("、");

export const ja: Messages = {
  languageTag: "ja",
  sentences: (...sentences) => sentences.join(""),
  asSentence: (message) => `${message}。`,
  close: "閉じる",
  spaceKey: "スペース",
  clashing: (cell) => `${cell}、衝突あり`,

  commands: {
    play: "再生",
    pause: "停止",
    step: "進む",
    back: "戻る",
    reset: "最初へ",
    over: "ステップオーバー",
    out: "ステップアウト",
    nextGuess: "次の仮置き",
    nextDeadEnd: "次の行き止まり",
    nextSolution: "次の解",
    end: "最後へ",
    backtrack: "バックトラック",
    hint: "ヒント",
    skip: "パス",
    keepSearching: "探索を続ける",
    faster: "速く",
    slower: "遅く",
    undo: "元に戻す",
    redo: "やり直す",
    clear: "クリア",
    restore: "復元",
  },
  controls: {
    timeline: "タイムライン",
    goToStep: "ステップへ移動",
    stepOf: (step, steps, complete) => `ステップ ${num(step)} / ${num(steps)}${complete ? "" : "以上"}`,
    moreMoves: "その他の操作",
    speed: "速度",
    speedValue: (speed) => (speed === Infinity ? "最速" : `${num(speed)}/秒`),
  },
  counters: ({ guesses, deadEnds, solutions }) =>
    `仮置き ${num(guesses)} · 行き止まり ${num(deadEnds)} · 解 ${num(solutions)}`,
  settings: {
    preset: "例題",
    ownBoard: "自作の盤面",
    size: "サイズ",
    strategy: "戦略",
    versus: "対戦相手",
    mode: "モード",
    modes: { watch: "見る", predict: "予想", race: "競争" },
    limit: "解の数",
    limitValue: (limit) => (limit === Infinity ? "すべて" : num(limit)),
  },
  narration: {
    blocked: "衝突を解消すると探索を始められます。",
    travelling: (step) => `移動中（ステップ${num(step)}）… 停止するとここで止まります。`,
    rushing: "探索中… 停止すると1ステップずつ確認できます。",
    finished: (outcome, { solutions, guesses }) =>
      outcome === "limit"
        ? `仮置き${guesses ? `${num(guesses)}回` : "なし"}で解を${num(solutions)}個見つけ、上限に達したので止まりました。`
        : `すべて試しました。解はちょうど${num(solutions)}個です。`,
  },

  code: {
    listing: "ソースコード",
    language: "プログラミング言語",
    rest: "準備と補助関数",
    copy: "コピー",
    copyHint: "そのまま実行できるプログラム全体をコピー",
    copied: "コピー済み",
    copyFailed: "コピー失敗",
    depth: (depth) => `深さ ${num(depth)}`,
    solution: (number) => `${num(number)}個目の解`,
    stopComment: "真を返すと探索全体が止まる。",
  },
  events: {
    choose: "選択",
    reject: "除外",
    guess: "仮置き",
    deduce: "確定",
    "dead-end": "行き止まり",
    backtrack: "バックトラック",
    solution: "解",
    finished: "終了",
  },
  panels: { growth: "増え方", tree: "探索木", code: "コード", stack: "スタック", trace: "履歴", stats: "統計" },
  tree: {
    help: "探索木。矢印キーでノード間を移動し、プラスとマイナスで拡大・縮小します。",
    empty: "仮置きのたびに、この木にノードが増えます。",
    noGuess: "仮置きが不要だったので、この木は根だけです。",
    zoomIn: "拡大",
    zoomOut: "縮小",
    fit: "全体を表示",
    overview: "全体図：横はステップ、縦は深さ",
    step: (step) => `ステップ${num(step)}`,
  },
  stack: {
    notStarted: "呼び出しはまだありません。",
    allReturned: "すべての呼び出しから戻りました。",
    reducing: "絞り込み中",
    tried: "試行済み",
    current: "試行中",
    left: "未試行",
  },
  trace: {
    notStarted: "これからのステップ：",
    guessDetail: (candidates, fixed) => `、候補 {${candidates}}、${fixed}マス記入済み`,
    deadEnd: (what) => `行き止まり：${what}`,
    finished: { exhausted: "終了：すべて試行済み", limit: "終了：上限に到達" },
  },
  stats: {
    steps: "ステップ",
    depth: "深さ",
    guesses: "仮置き",
    backtracks: "バックトラック",
    deadEnds: "行き止まり",
    solutions: "解",
    rejections: "除外",
    deductions: "確定",
    gallery: (shown, hasMore) =>
      shown === 0 ? "見つかった解がここに並びます。" : hasMore ? `最初の${shown}個の解：` : "これまでに見つかった解：",
    solutionLink: (number, step) => `${number}個目の解（ステップ${num(step)}）`,
  },
  answers: {
    blocked: "衝突があるため解はありません。",
    unknown: "解があるかどうかはまだ分かりません。",
    noSolution: "解はありません。",
    noCompletion: "この配置からは完成できません。",
    solutions: (amount, isExact) => `この盤面の解は${isExact ? "ちょうど" : "少なくとも"}${num(amount)}個です。`,
    completions: (amount, isExact) =>
      `この配置の完成形は${isExact ? "ちょうど" : "少なくとも"}${num(amount)}通りです。`,
    ruinedBy: (clue) => `解なし：初期数字${clue}を入れたことで解けなくなりました。`,
    differ: (cells, names) => `うち2つは${names.length ? list(names) : `印の${cells}マス`}が異なります。`,
    differsHere: "2つの解で異なるマス",
    most: (queens, isProved) => `${isProved ? "最大" : "少なくとも"}${queens}個置けます。`,
    heatOf: (amount) => `${num(amount)}通りの完成形に含まれる`,
    countLimit: (n) => `数えられるのは n = ${n} までです。`,
    displays: { solve: "解く", most: "できるだけ多く置く", heatMap: "ヒートマップ" },
    countAll: "すべて数える",
    goOn: "続ける",
    cancel: "中止",
  },
  transfer: {
    open: "開く…",
    title: "問題の読み込みとコピー",
    text: "問題のテキスト",
    shortcut: "盤面に直接貼り付けやドロップもできます。",
    openFile: "ファイルを開く",
    load: "読み込む",
    copyPuzzle: "問題をコピー",
    copySolution: "解をコピー",
    line: "1行で",
    grid: "盤面の形で",
    copied: "コピーしました。",
    notCopied: "ブラウザーがコピーを拒否しました。テキストは次のとおりです：",
    picker: "ファイル内の問題",
    number: "問題番号",
    previous: "前の問題",
    next: "次の問題",
    closePicker: "リストを閉じる",
    untitled: (number) => `問題 ${num(number)}`,
    damaged: (puzzles, first) => `${num(puzzles)}問を読み込めませんでした${puzzles > 1 ? "。たとえば" : ""}：${first}`,
    unreadable: (file) => `ファイル"${file}"を読み込めませんでした`,
    oneFile: "一度に開けるファイルは1つだけです",
    noSquares: "テキストにマスの座標がありません",
  },
  keyHelp: {
    title: "キー操作",
    paste: "問題の貼り付け・コピー",
    move: "盤面：移動",
    enter: "盤面：編集",
    leave: "盤面から出る",
  },
  predict: {
    next: "次の一手は？",
    guessed: (guess) => `${guess}を仮置き`,
    backtracked: (guess) => `${guess}からバックトラック`,
    made: (isRight, move, deductions) =>
      `${isRight ? "正解" : "答え"}：${move}${deductions > 0 ? `（続いて${num(deductions)}マスが確定）` : ""}。`,
    tooEarly: (slot) => `バックトラックにはまだ早すぎます。${slot}に試す候補が残っています。`,
    taken: "そのマスはすでに埋まっています。",
    deadEnd: (guess, what) => `${guess}はルール上は置けますが、${what}ので行き止まりです。`,
    alreadyTried: (guess) => `${guess}はルール上は置けますが、すでに試しました。`,
    notFirst: (guess) => `${guess}はルール上は置けますが、先に試す候補があります。`,
    exhausted: (guess, slot) => `${guess}はルール上は置けますが、${slot}にはもう試す候補がありません。`,
    elsewhere: (guess, slot) => `${guess}はルール上は置けますが、この戦略は先に${slot}を埋めます。`,
    score: (right, total) => `スコア：${num(right)} / ${num(total)}`,
    result: (right, total) => `${num(total)}手中${num(right)}手を一度で当てました。`,
  },
  race: {
    start: (first, second) => `「${first}」対「${second}」。1ステップずつ同時に進みます。「再生」を押してください。`,
    running: (step, first, second) =>
      `${num(step)}ステップ時点の仮置きは「${first.name}」が${num(first.guesses)}回、「${second.name}」が${num(second.guesses)}回です。`,
    ahead: ({ name, step, guesses }, other) =>
      `「${name}」は仮置き${num(guesses)}回、${num(step)}ステップで終了。「${other}」は探索中です。`,
    won: (winner, loser) =>
      `仮置きは「${winner.name}」が${num(winner.guesses)}回（${num(winner.step)}ステップ）、「${loser.name}」が${num(loser.guesses)}回（${num(loser.step)}ステップ）でした。`,
    tie: (first, second) =>
      `仮置きはどちらも${num(first.guesses)}回。「${first.name}」は${num(first.step)}ステップ、「${second.name}」は${num(second.step)}ステップでした。`,
    noSolution: "解なし。",
    growth: (limit) =>
      `空の盤で${limit === Infinity ? "すべての解" : `${num(limit)}個の解`}を見つけるまでの仮置きの回数（対数目盛）`,
  },

  queens: {
    title: "Nクイーン",
    board: (n) => `${n}×${n}のチェス盤`,
    invitation: "「再生」を押すか、先に1個置いてみましょう。",
    pasteHint: "4,1 3,3 や b4 d5 のようなマスの座標",
    prompt: "あなたの番です。探索が次に試すマスを選ぶか、「バックトラック」を押してください。",
    strategies: {
      plain: { name: "単純", summary: "1行ずつすべてのマスを試し、利きのあるマスは除外します。" },
      skip: { name: "利きを避ける", summary: "1行ずつ、どのクイーンの利きもないマスだけを試します。" },
      lookahead: { name: "先読み", summary: "1行ずつ進め、置けるマスのない行ができたらすぐに戻ります。" },
      fewest: { name: "最少候補優先", summary: "先読みしながら、置けるマスが最も少ない行から埋めます。" },
    },
    presets: {
      first: "4クイーン：初めてのバックトラック",
      lucky: "5クイーン：失敗なし",
      impossible: "3クイーン：解なし",
      classic: "8クイーン：定番の問題",
      nauck: "ナウクの問題（1850年）",
      long: "20クイーン：長い探索",
      huge: "30クイーン：膨大な探索",
    },
    square: (row, col, state) =>
      `行${row}、列${col}：${{ free: "置けるマス", attacked: "利きあり", given: "初期配置のクイーン", guess: "仮置きのクイーン" }[state]}`,
    row: (row) => `行${row}`,
    noFreeSquare: (row) => `行${row}に置けるマスがない`,
    placed: "置いたクイーン",
    stackLesson: (queens) => `すべての呼び出しが1つのリストを共有します：\n${queens}`,
    start: (n) => `互いに取られないようにクイーンを${n}個置きます。`,
    chooseAll: (row) => `クイーンのない一番上の行は行${row}です。各マスを順に試します。`,
    choose: (row, cols, isFewest) =>
      isFewest
        ? `次は、置けるマスが最も少ない行${row}です。候補は列${list(cols)}。`
        : `次は行${row}です。置けるマスは丸印の列${list(cols)}。`,
    reject: (square, queen, line) => `${square}を除外：${queen}のクイーンと${LINES[line]}にあり、取られてしまいます。`,
    guess: (square, row, which) =>
      `${square}にクイーンを仮置きします。${
        which === "safe"
          ? "どの利きもないマス"
          : `行${row}の${{ only: "唯一", first: "最初", next: "次" }[which]}の候補`
      }です。`,
    deadEnd: (row, guess) =>
      `行き止まり：行${row}に置けるマスがないので、${guess ? `仮置き${guess}は誤りでした` : "この初期配置からは完成できません"}。`,
    backtrack: (square, row, left) =>
      `バックトラック：${square}のクイーンを外します。行${row}の残りの候補は${left.length ? `列${list(left)}` : "ありません"}。`,
    solution: (number, n) => `${num(number)}個目の解：${n}個のクイーンが互いに取られずに並びました。`,
    noSolution: (n) => `解なし：すべて試しましたが、${n}×${n}の盤にクイーン${n}個は置けません。`,
    noCompletion: "解なし：すべて試しましたが、この初期配置からは完成できません。",
  },

  sudoku: {
    title: "数独",
    board: (size) => `${size}×${size}の数独の盤面`,
    invitation: "「再生」を押すか、初期数字を入力しましょう。",
    pasteHint: "1行の数字、盤面、表計算のセル、配列、リンク、問題のリスト",
    prompt: "あなたの番です。次に仮置きするマスに数字を入力するか、「バックトラック」を押してください。",
    strategies: {
      plain: { name: "単純", summary: "最初の空きマスですべての数字を試し、重複するものは除外します。" },
      reduce: { name: "絞り込み", summary: "候補が1つのマスを埋めてから、最初の空きマスに仮置きします。" },
      fewest: { name: "最少候補優先", summary: "絞り込んでから、候補が最も少ないマスに仮置きします。" },
      hidden: {
        name: "隠れシングル",
        summary: "最少候補優先に加え、行・列・ブロックで入る場所が1つの数字も確定します。",
      },
    },
    presets: {
      tiny: "4×4：最小の数独",
      small: "6×6：仮置きが数回",
      easy: "初級：仮置き不要",
      medium: "中級：仮置きに数回失敗",
      several: "解が複数ある問題",
      inkala: "上級：インカラの問題（2012年）",
      antiBruteForce: "総当たり泣かせの問題",
      impossible: "ノーヴィグの解けない問題",
      large: "16×16",
    },
    notADigit: (typed, size) => `"${typed}"は${size}×${size}の数独の数字ではありません。空欄は0で入力します`,
    pad: { name: "数字", blank: "空欄にする", erase: "消す", done: "完了" },
    unit,
    filledCell: (cell, digit, origin) =>
      `${cell}：${digit}、${{ clue: "初期数字", guess: "仮置き", deduction: "推論で確定" }[origin]}`,
    emptyCell: (cell, candidates) =>
      `${cell}：空き、${candidates.length ? `候補 ${candidates.join(" ")}` : "候補なし"}`,
    fixed: "埋まったマス",
    reduceCalls: "reduceの呼び出し",
    stackLesson: "仮置きのたびに盤面をコピーし、絞り込みはそのコピーを直接書き換えます。",
    start: "行・列・ブロックで数字が重複しないように埋めます。",
    chooseAll: (cell) => `最初の空きマスは${cell}です。数字を順に試します。`,
    choose: (cell, digits, isFewest) =>
      `もう確定できないので、${isFewest ? "候補が最も少ない" : "最初の空きマス"}${cell}に仮置きします。候補は${list(digits)}。`,
    reject: (cell, digit, peer, where) => `${cell} = ${digit}を除外：${where}の${peer}に同じ数字があります。`,
    guess: (guess, candidates) =>
      `盤面のコピーに${guess}を仮置きします${candidates ? `（候補は${list(candidates)}）` : "。重複はありません"}。`,
    onlyCandidate: (cell, digit) => `${cell} = ${digit}が確定：ほかの数字はすべて同じ行・列・ブロックにあります。`,
    onlyPlace: (cell, digit, where) => `${cell} = ${digit}が確定：${where}で${digit}が入るのはここだけです。`,
    noCandidate: (cell) => `${cell}に候補がない`,
    noPlace: (digit, where) => `${where}に${digit}の入る場所がない`,
    deadEnd: (what, guess) =>
      `行き止まり：${what}ので、${guess ? `仮置き${guess}は誤りでした` : "初期数字が矛盾しています"}。`,
    backtrack: (guess, cell, left) =>
      `バックトラック：${guess}のコピーを捨てます。${cell}の残りの候補は${left.length ? list(left) : "ありません"}。`,
    solution: (number) => `${num(number)}個目の解：すべてのマスが重複なく埋まりました。`,
    noSolution: "解なし：すべて試しましたが、初期数字に合う埋め方はありません。",
  },

  errors: {
    engineUnavailable:
      "BackstepはWebAssemblyを起動できませんでした。このサイトにコンテンツセキュリティポリシーがある場合は、script-srcに " +
      "'wasm-unsafe-eval' を追加してください。ない場合は、WebAssemblyが有効な最新のブラウザーをお使いください。",
    attribute: (name, wanted, got) => `${name}には${wanted}を指定してください（指定された値："${got}"）`,
    oneOf: (choices) => `${choices.join("、")}のいずれか`,
    wholeNumber: (min, word) => `${min}以上の整数${word ? `または${word}` : ""}`,
    speed: "0より大きい毎秒のステップ数またはmax",
  },
  fault: faultJa,
};
