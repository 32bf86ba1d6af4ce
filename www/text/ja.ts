// The words that every element has, in Japanese. Model-written.
import { USUAL } from "./conventions.js";
import type { Messages } from "./en.js";
import { faultJa } from "./faults.ja.js";
import { num } from "./format.js";

export const ja: Messages = {
  language: "ja",
  languageTag: "ja",
  conventions: USUAL,
  sentences: (...sentences) => sentences.join(""),
  asSentence: (message) => `${message}。`,
  close: "閉じる",
  spaceKey: "スペース",
  highlighted: "強調表示",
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
    leaveRange: "探索全体",
  },
  controls: {
    range: (from, to) => `ステップ${num(from)}〜${to === Infinity ? "" : num(to)}`,
    timeline: "タイムライン",
    goToStep: "ステップへ移動",
    stepOf: (step, steps, complete) => `ステップ ${num(step)} / ${num(steps)}${complete ? "" : "以上"}`,
    moreMoves: "その他の操作",
    speed: "速度",
    speedValue: (speed) => (speed === Infinity ? "最速" : `${num(speed)}/秒`),
  },
  counters: ({ guesses, deadEnds, solutions }) =>
    `仮置き ${num(guesses)} · 行き止まり ${num(deadEnds)} · 解 ${num(solutions)}`,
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
    byLine: "一行ずつ",
    byLineHint: "進むときも戻るときも、1行ごとに止まります",
    solution: (number) => `${num(number)}個目の解`,
    stopComment: "真を返すと探索全体が止まる。",
  },
  events: {
    choose: "選択",
    reject: "除外",
    guess: "仮置き",
    deduce: "確定",
    eliminate: "候補を消去",
    "dead-end": "行き止まり",
    backtrack: "バックトラック",
    solution: "解",
    finished: "終了",
  },
  panelTabs: "パネル",
  panels: {
    growth: "増え方",
    output: "出力",
    tree: "探索木",
    code: "コード",
    stack: "スタック",
    trace: "履歴",
    stats: "統計",
  },
  tree: {
    help: "探索木。矢印キーでノード間を移動し、プラスとマイナスで拡大・縮小します。",
    empty: "仮置きのたびに、この木にノードが増えます。",
    noGuess: "仮置きが不要だったので、この木は根だけです。",
    zoomIn: "拡大",
    zoomOut: "縮小",
    fit: "全体を表示",
    overview: "全体図：横はステップ、縦は深さ",
    pruned: "除外した候補を、刈った葉として表示",
    step: (step) => `ステップ${num(step)}`,
  },
  stack: {
    notStarted: "呼び出しはまだありません。",
    allReturned: "すべての呼び出しから戻りました。",
    returns: (value) => `${value}を返す`,
    gets: (value) => `${value}を受け取る`,
    tried: "試行済み",
    current: "試行中",
    left: "未試行",
  },
  trace: {
    notStarted: "これからのステップ：",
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
    gallery: (shown, hasMore) =>
      shown === 0 ? "見つかった解がここに並びます。" : hasMore ? `最初の${shown}個の解：` : "これまでに見つかった解：",
    solutionLink: (number, step) => `${number}個目の解（ステップ${num(step)}）`,
  },
  copying: {
    title: "テキストとしてコピー",
    from: "履歴の開始ステップ",
    to: "終了ステップ",
    candidates: "盤面の候補",
  },
  keyHelp: {
    title: "キー操作",
    paste: "問題の貼り付け・コピー",
    move: "盤面：移動",
    enter: "盤面：編集",
    leave: "盤面から出る",
  },

  errors: {
    engineUnavailable:
      "BackstepはWebAssemblyを起動できませんでした。このサイトにコンテンツセキュリティポリシーがある場合は、script-srcに " +
      "'wasm-unsafe-eval' を追加してください。ない場合は、WebAssemblyが有効な最新のブラウザーをお使いください。",
    needsScript: (what, script) => `このスクリプトには${what}が含まれていません。使うには${script}を読み込んでください`,
    onlyByRow: 'by="column"はNクイーン専用です。このパズルは行ごとに1マスずつ探索します',
    moreClashes: "ほかにも衝突があります。盤面に印を付けました",
    takesNoEdits: "盤面はいま解答だけを受け付けます。別の問題は読み込めません",
    attribute: (name, wanted, got) => `${name}には${wanted}を指定してください（指定された値："${got}"）`,
    oneOf: (choices) => `${choices.join("、")}のいずれか`,
    wholeNumber: (min, word) => `${min}以上の整数${word ? `または${word}` : ""}`,
    step: (events) => `0以上の整数、end、またはguess:1のような名前（${events.join("、")}のいずれかを1から数えます）`,
    neverReached: (what, last, isCut) => {
      const [type, times] = last.split(":");
      return `${what}には到達しません。この探索${times ? `の${type}は${times}回` : `は${last}ステップ`}で${isCut ? "、max-solutionsで止まりま" : ""}す`;
    },
    ruledOut: (what, setting) => `${setting}では、${what}には到達しません`,
    backwards: "toがatより前にあります。入れ替えてください",
    noFigure: (id) => `for="${id}"には、このページにある図のidを指定してください`,
    lines: (types) => `guess:7 backtrack:9-10のようなリスト（ステップは${types.join("、")}）`,
    noCode:
      "このリストには<pre>も<code>もありません。手前の<p>を閉じ、Markdownではタグをそれぞれ単独の行に書いてください",
    noLine: (line, lines) => `linesは${line}行目を指していますが、コードは${lines}行です`,
    squares: "3,1、b4、r4c2のようなマス",
    offBoard: (square, size, first) =>
      `highlight="${square}"は${size}×${size}の盤面の外です。数の組は0,0から、マスの名前はr${first}c${first}から数えます`,
    speed: "0より大きい毎秒のステップ数またはmax",
  },
  fault: faultJa,
};
