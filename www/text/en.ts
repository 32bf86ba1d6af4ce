// Every word that an element shows or speaks, in English. Other languages have this table's type.
import { ENGINE_UNAVAILABLE } from "../core/error.js";
import type { Fault, Line, Outcome, Stats, Unit } from "../core/index.js";
import { type Items, num } from "./format.js";

const count = (amount: number, one: string, many = `${one}s`): string => `${num(amount)} ${amount === 1 ? one : many}`;

/** "1, 2 and 3"; a long list ends "and 5 more". */
function list(items: Items, conjunction = "and"): string {
  if (items.length > 9) return `${items.slice(0, 6).join(", ")} and ${items.length - 6} more`;
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}` : items.join();
}

const columns = (cols: Items): string => `${cols.length === 1 ? "column" : "columns"} ${list(cols)}`;

/** How far one side of a race has got. */
export interface Standing {
  name: string;
  step: number;
  guesses: number;
}

export const en = {
  languageTag: "en",
  sentences: (...sentences: string[]) => sentences.join(" "),
  /** An error message as a sentence. One that opens with an attribute's name keeps that name's case. */
  asSentence: (message: string) =>
    `${message.replace(/^(the|this|line|chess) /, (word) => word.charAt(0).toUpperCase() + word.slice(1))}.`,
  close: "Close",
  spaceKey: "Space",
  clashing: (cell: string) => `${cell}, clashes`,

  commands: {
    play: "Play",
    pause: "Pause",
    step: "Step",
    back: "Back",
    reset: "Reset",
    over: "Step over",
    out: "Step out",
    nextGuess: "Next guess",
    nextDeadEnd: "Next dead end",
    nextSolution: "Next solution",
    end: "Go to the end",
    backtrack: "Backtrack",
    hint: "Hint",
    skip: "Skip",
    keepSearching: "Keep searching",
    faster: "Faster",
    slower: "Slower",
    undo: "Undo",
    redo: "Redo",
    clear: "Clear",
    restore: "Restore",
  },
  controls: {
    timeline: "Timeline",
    goToStep: "Go to step",
    stepOf: (step: number, steps: number, complete: boolean) =>
      `Step ${num(step)} of ${complete ? "" : "at least "}${num(steps)}`,
    moreMoves: "More moves",
    speed: "Speed",
    speedValue: (speed: number) => (speed === Infinity ? "Max" : `${num(speed)} / s`),
  },
  counters: ({ guesses, deadEnds, solutions }: Stats) =>
    [count(guesses, "guess", "guesses"), count(deadEnds, "dead end"), count(solutions, "solution")].join(" · "),
  settings: {
    preset: "Example",
    ownBoard: "Your own board",
    size: "Size",
    strategy: "Strategy",
    versus: "Against",
    mode: "Mode",
    modes: { watch: "Watch", predict: "Predict", race: "Race" },
    limit: "Solutions",
    limitValue: (limit: number) => (limit === Infinity ? "All" : num(limit)),
  },
  narration: {
    blocked: "Mend the clash to start the search.",
    travelling: (step: number) => `On the way, at step ${num(step)}… Pause to stop here.`,
    rushing: "Searching… Pause to see what a single step does.",
    finished: (outcome: Outcome, { solutions, guesses }: Stats) =>
      outcome === "limit"
        ? `Found ${count(solutions, "solution")} with ${guesses ? count(guesses, "guess", "guesses") : "no guess"}, and stopped at the limit.`
        : `Everything has been tried: there ${solutions === 1 ? "is" : "are"} exactly ${count(solutions, "solution")}.`,
  },

  code: {
    listing: "Code listing",
    language: "Programming language",
    rest: "Set-up and helpers",
    copy: "Copy",
    copyHint: "Copy the whole program, ready to run",
    copied: "Copied",
    copyFailed: "Could not copy",
    depth: (depth: number) => `depth ${num(depth)}`,
    solution: (number: number) => `solution ${num(number)}`,
    /** A comment in the listings, of at most 43 characters. */
    stopComment: "A true result stops the whole search.",
  },
  events: {
    choose: "choose",
    reject: "reject",
    guess: "guess",
    deduce: "deduce",
    "dead-end": "dead end",
    backtrack: "backtrack",
    solution: "solution",
    finished: "finished",
  },
  panels: { growth: "Growth", tree: "Tree", code: "Code", stack: "Stack", trace: "Trace", stats: "Stats" },
  tree: {
    help: "Search tree. The arrow keys go from node to node; plus and minus zoom.",
    empty: "Each guess adds a node to this tree.",
    noGuess: "This search needed no guess, so its tree is just the root.",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Show all",
    overview: "Overview: steps across, depth down",
    step: (step: number) => `step ${num(step)}`,
  },
  stack: {
    notStarted: "No call is open yet.",
    allReturned: "Every call has returned.",
    reducing: "reducing",
    tried: "tried",
    current: "trying",
    left: "left to try",
  },
  trace: {
    notStarted: "The steps to come:",
    guessDetail: (candidates: string, fixed: number) => ` of {${candidates}}, ${fixed} fixed`,
    deadEnd: (what: string) => `dead end: ${what}`,
    finished: { exhausted: "finished: everything tried", limit: "finished: limit reached" },
  },
  stats: {
    steps: "Steps",
    depth: "Depth",
    guesses: "Guesses",
    backtracks: "Backtracks",
    deadEnds: "Dead ends",
    solutions: "Solutions",
    rejections: "Rejections",
    deductions: "Deductions",
    gallery: (shown: number, hasMore: boolean): string =>
      shown === 0
        ? "Solutions appear here as they are found."
        : hasMore
          ? `The first ${shown} solutions:`
          : "Solutions found so far:",
    solutionLink: (number: number, step: number) => `Solution ${number}, at step ${num(step)}`,
  },
  answers: {
    blocked: "No solution while the givens clash.",
    unknown: "Not known yet whether there is a solution.",
    noSolution: "No solution.",
    noCompletion: "These queens have no completion.",
    solutions: (amount: number, isExact: boolean) =>
      `This board has ${isExact ? "exactly" : "at least"} ${count(amount, "solution")}.`,
    completions: (amount: number, isExact: boolean) =>
      `These queens have ${isExact ? "exactly" : "at least"} ${count(amount, "completion")}.`,
    ruinedBy: (clue: string) => `No solution: the clue ${clue} made it unsolvable.`,
    differ: (cells: number, names: Items) =>
      `Two of them differ in ${names.length ? list(names) : `the ${cells} marked cells`}.`,
    differsHere: "two solutions differ here",
    most: (queens: number, isProved: boolean) =>
      `At ${isProved ? "most" : "least"} ${queens} ${queens === 1 ? "fits" : "fit"}.`,
    heatOf: (amount: number) => `in ${count(amount, "completion")}`,
    countLimit: (n: number) => `Counting goes up to n = ${n}.`,
    displays: { solve: "Solve", most: "As many as possible", heatMap: "Heat map" },
    countAll: "Count all",
    goOn: "Go on",
    cancel: "Cancel",
  },
  transfer: {
    open: "Open…",
    title: "Open, paste or copy a puzzle",
    text: "Puzzle text",
    shortcut: "You can also paste or drop onto the board.",
    openFile: "Open file",
    load: "Load",
    copyPuzzle: "Copy the puzzle",
    copySolution: "Copy its solution",
    line: "As a line",
    grid: "As a grid",
    copied: "Copied.",
    notCopied: "The browser refused to copy. Here is the text:",
    picker: "Puzzle in the file",
    number: "Puzzle number",
    previous: "Previous puzzle",
    next: "Next puzzle",
    closePicker: "Close the list",
    untitled: (number: number) => `Puzzle ${num(number)}`,
    damaged: (puzzles: number, first: string) =>
      `${count(puzzles, "puzzle")} could not be read${puzzles > 1 ? ". In the first," : ":"} ${first}`,
    unreadable: (file: string) => `the file "${file}" could not be read`,
    oneFile: "this takes one file at a time",
    noSquares: "the text holds no squares",
  },
  keyHelp: {
    title: "Keys",
    paste: "Paste, copy the puzzle",
    move: "On the board: move",
    enter: "On the board: edit",
    leave: "Leave the board",
  },
  predict: {
    next: "What comes next?",
    guessed: (guess: string) => `guess ${guess}`,
    backtracked: (guess: string) => `backtrack from ${guess}`,
    made: (isRight: boolean, move: string, deductions: number) =>
      `${isRight ? "Right" : "The move was"}: ${move}${deductions > 0 ? `, and ${count(deductions, "deduction")} followed` : ""}.`,
    tooEarly: (slot: string) => `Too early to backtrack: ${slot} still has an option to try.`,
    taken: "That place is already filled.",
    deadEnd: (guess: string, what: string) => `${guess} is legal, but ${what}: this is a dead end.`,
    alreadyTried: (guess: string) => `${guess} is legal, but the search has already tried it.`,
    notFirst: (guess: string) => `${guess} is legal, but an earlier option comes first.`,
    exhausted: (guess: string, slot: string) => `${guess} is legal, but ${slot} has nothing left to try.`,
    elsewhere: (guess: string, slot: string) => `${guess} is legal, but this strategy works on ${slot} first.`,
    score: (right: number, total: number) => `Score: ${num(right)} of ${num(total)}`,
    result: (right: number, total: number) => `You had ${num(right)} of ${num(total)} right at the first try.`,
  },
  race: {
    start: (first: string, second: string) => `${first} against ${second}, one step each at a time. Press Play.`,
    running: (step: number, first: Standing, second: Standing) =>
      `After ${count(step, "step")}, ${first.name} has made ${count(first.guesses, "guess", "guesses")} and ${second.name} ${num(second.guesses)}.`,
    ahead: ({ name, step, guesses }: Standing, other: string) =>
      `${name} finished with ${count(guesses, "guess", "guesses")} in ${count(step, "step")}; ${other} goes on.`,
    won: (winner: Standing, loser: Standing) =>
      `${winner.name} needed ${count(winner.guesses, "guess", "guesses")} and ${loser.name} ${num(loser.guesses)}, in ${num(winner.step)} and ${num(loser.step)} steps.`,
    tie: (first: Standing, second: Standing) =>
      `Both needed ${count(first.guesses, "guess", "guesses")}: ${first.name} in ${count(first.step, "step")} and ${second.name} in ${num(second.step)}.`,
    noSolution: "No solution.",
    growth: (limit: number) =>
      `Guesses to find ${limit === Infinity ? "every solution" : count(limit, "solution")} on an empty board (log scale)`,
  },

  queens: {
    title: "N-queens",
    board: (n: number) => `${n} by ${n} chessboard`,
    invitation: "Press Play, or put down a queen first.",
    pasteHint: "Squares such as 4,1 3,3 or b4 d5",
    prompt: "Your turn: pick the square that the search tries next, or press Backtrack.",
    strategies: {
      plain: { name: "Plain", summary: "Row by row: try every square, and reject the attacked ones." },
      skip: { name: "Skip attacked", summary: "Row by row: try only the squares that no queen attacks." },
      lookahead: { name: "Look ahead", summary: "Row by row, but back up as soon as any row has no free square." },
      fewest: { name: "Fewest first", summary: "Look ahead, and always fill the row with the fewest free squares." },
    },
    presets: {
      first: "4 queens: a first backtrack",
      lucky: "5 queens: no wrong guess",
      impossible: "3 queens: no solution",
      classic: "8 queens: the classic",
      nauck: "Nauck’s puzzle of 1850",
      long: "20 queens: a long search",
      huge: "30 queens: a huge search",
    },
    square: (row: number, col: number, state: "free" | "attacked" | "given" | "guess") =>
      `Row ${row}, column ${col}: ${{ free: "free", attacked: "attacked", given: "given queen", guess: "guessed queen" }[state]}`,
    row: (row: number) => `row ${row}`,
    noFreeSquare: (row: number) => `row ${row} has no free square`,
    placed: "Queens placed",
    stackLesson: (list: string) => `All calls share one list of queens:\n${list}`,
    start: (n: number) => `Place ${count(n, "queen")} so that none attacks another.`,
    chooseAll: (row: number) => `Row ${row} is the topmost without a queen: try each of its squares in turn.`,
    choose: (row: number, cols: Items, isFewest: boolean) =>
      isFewest
        ? `Row ${row} is next, since no row has fewer free squares: ${columns(cols)}.`
        : `Row ${row} is next, and rings mark its free squares: ${columns(cols)}.`,
    reject: (square: string, queen: string, line: Line) =>
      `Reject ${square}: the queen on ${queen} attacks it along a ${line}.`,
    guess: (square: string, row: number, which: "safe" | "only" | "first" | "next") =>
      `Guess a queen on ${square}, ${which === "safe" ? "which no queen attacks" : `the ${which} free square of row ${row}`}.`,
    deadEnd: (row: number, guess?: string) =>
      `Dead end: row ${row} has no free square, so ${guess ? `the guess ${guess} was wrong` : "the given queens cannot be completed"}.`,
    backtrack: (square: string, row: number, left: Items) =>
      `Backtrack: lift the queen from ${square}; row ${row} has ${left.length ? columns(left) : "nothing"} left to try.`,
    solution: (number: number, n: number) =>
      `Solution ${num(number)}: ${count(n, "queen")} on the board, and none attacks another.`,
    noSolution: (n: number) =>
      `No solution: everything has been tried, and ${n} queens do not fit on a ${n}×${n} board.`,
    noCompletion: "No solution: everything has been tried, and the given queens cannot be completed.",
  },

  sudoku: {
    title: "Sudoku",
    board: (size: number) => `${size} by ${size} Sudoku grid`,
    invitation: "Press Play, or pick a cell and type clues.",
    pasteHint: "A line of digits, a grid, spreadsheet cells, an array, a link or a list of puzzles",
    prompt: "Your turn: pick the cell of the next guess and type its digit, or press Backtrack.",
    strategies: {
      plain: { name: "Plain", summary: "Try every digit in the first empty cell, and reject those that clash." },
      reduce: { name: "Reduce", summary: "Fill each cell that has one candidate, then guess in the first empty cell." },
      fewest: { name: "Fewest first", summary: "Reduce, then guess in the cell with the fewest candidates." },
      hidden: {
        name: "Hidden singles",
        summary: "As Fewest first, and also place a digit that has one place left in a row, column or box.",
      },
    },
    presets: {
      tiny: "4×4: the smallest",
      small: "6×6: a few guesses",
      easy: "Easy: needs no guess",
      medium: "Medium: a few wrong guesses",
      several: "Several solutions",
      inkala: "Hard: Inkala’s puzzle of 2012",
      antiBruteForce: "Built to beat brute force",
      impossible: "Norvig’s impossible puzzle",
      large: "16×16",
    },
    notADigit: (typed: string, size: number) =>
      `"${typed}" is not a digit of this ${size}×${size} Sudoku; type 0 to leave a cell empty`,
    pad: { name: "Digits", blank: "Leave empty", erase: "Erase", done: "Done" },
    unit: ({ kind, index }: Unit) => `${kind} ${index + 1}`,
    filledCell: (cell: string, digit: string, origin: "clue" | "guess" | "deduction") => `${cell}: ${digit}, ${origin}`,
    emptyCell: (cell: string, candidates: Items) =>
      `${cell}: empty, ${candidates.length ? `candidates ${candidates.join(" ")}` : "no candidate"}`,
    fixed: "Cells fixed",
    reduceCalls: "Calls of reduce",
    stackLesson: "Each guess gets its own copy of the grid; reducing changes that copy in place.",
    start: "Fill the grid so that no row, column or box repeats a digit.",
    chooseAll: (cell: string) => `${cell} is the first empty cell: try each digit in turn.`,
    choose: (cell: string, digits: Items, isFewest: boolean) =>
      `Nothing to deduce, so guess in ${cell}, ${isFewest ? "with the fewest candidates" : "the first empty cell"}: ${list(digits, "or")}.`,
    reject: (cell: string, digit: string, peer: string, unit: string) =>
      `Reject ${cell} = ${digit}: ${unit} already has that digit, in ${peer}.`,
    guess: (guess: string, candidates: Items | null) =>
      `Guess ${guess}, ${candidates ? `one of its candidates ${list(candidates)}` : "which clashes with nothing"}, on a copy of the grid.`,
    onlyCandidate: (cell: string, digit: string) =>
      `Deduce ${cell} = ${digit}: its row, column and box hold every other digit.`,
    onlyPlace: (cell: string, digit: string, unit: string) =>
      `Deduce ${cell} = ${digit}: it is the only place left for ${digit} in ${unit}.`,
    noCandidate: (cell: string) => `${cell} has no candidate left`,
    noPlace: (digit: string, unit: string) => `${digit} has no place left in ${unit}`,
    deadEnd: (what: string, guess?: string) =>
      `Dead end: ${what}, so ${guess ? `the guess ${guess} was wrong` : "the clues contradict each other"}.`,
    backtrack: (guess: string, cell: string, left: Items) =>
      `Backtrack: drop the copy with ${guess}; ${cell} has ${left.length ? list(left) : "nothing"} left to try.`,
    solution: (number: number) => `Solution ${num(number)}: every cell is filled, and no digit clashes.`,
    noSolution: "No solution: everything has been tried, and no grid fits these clues.",
  },

  errors: {
    engineUnavailable: ENGINE_UNAVAILABLE,
    attribute: (name: string, wanted: string, got: string) => `${name} must be ${wanted}; got "${got}"`,
    oneOf: (choices: Items) => `one of ${choices.join(", ")}`,
    wholeNumber: (min: number, word?: string) => `a whole number, ${min} or more${word ? `, or ${word}` : ""}`,
    speed: "a number of steps a second above 0, or max",
  },
  /** The engine's errors come with their English message. */
  fault: (_fault: Fault, english: string) => english,
};

export type Messages = typeof en;
