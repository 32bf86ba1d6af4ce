// The words that every element has, in English. A puzzle or an activity keeps its own words in its folder.

import { ENGINE_UNAVAILABLE } from "../core/error.js";
import type { Fault, Outcome, Stats } from "../core/index.js";
import { catalog, type Language } from "./catalog.js";
import { USUAL, type Voice } from "./conventions.js";
import { count, type Items, num } from "./format.js";

export const en = {
  language: "en" as Language,
  languageTag: "en",
  /** A figure's `text` has that figure's. */
  conventions: USUAL,
  sentences: (...sentences: string[]) => sentences.join(" "),
  /** An error message as a sentence. One that opens with an attribute's name keeps that name's case. */
  asSentence: (message: string) =>
    `${message.replace(/^(an?|the|there|this|line|chess) /, (word) => word.charAt(0).toUpperCase() + word.slice(1))}.`,
  close: "Close",
  spaceKey: "Space",
  highlighted: "highlighted",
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
    leaveRange: "Whole search",
  },
  controls: {
    range: (from: number, to: number) =>
      to === Infinity ? `Steps from ${num(from)}` : `Steps ${num(from)}–${num(to)}`,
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
    byLine: "By line",
    byLineHint: "Step and Back stop at every line",
    solution: (number: number) => `solution ${num(number)}`,
    /** A comment in the listings, of at most 43 characters. */
    stopComment: "A true result stops the whole search.",
  },
  events: {
    choose: "choose",
    reject: "reject",
    guess: "guess",
    deduce: "deduce",
    eliminate: "eliminate",
    "dead-end": "dead end",
    backtrack: "backtrack",
    solution: "solution",
    finished: "finished",
  },
  panelTabs: "Panels",
  panels: {
    growth: "Growth",
    output: "Output",
    tree: "Tree",
    code: "Code",
    stack: "Stack",
    trace: "Trace",
    stats: "Stats",
  },
  tree: {
    help: "Search tree. The arrow keys go from node to node; plus and minus zoom.",
    empty: "Each guess adds a node to this tree.",
    noGuess: "This search needed no guess, so its tree is just the root.",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Show all",
    overview: "Overview: steps across, depth down",
    pruned: "Show rejects as pruned leaves",
    step: (step: number) => `step ${num(step)}`,
  },
  stack: {
    notStarted: "No call is open yet.",
    allReturned: "Every call has returned.",
    returns: (value: string) => `returns ${value}`,
    gets: (value: string) => `gets ${value}`,
    tried: "tried",
    current: "trying",
    left: "left to try",
  },
  trace: {
    notStarted: "The steps to come:",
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
    gallery: (shown: number, hasMore: boolean): string =>
      shown === 0
        ? "Solutions appear here as they are found."
        : hasMore
          ? `The first ${shown} solutions:`
          : "Solutions found so far:",
    solutionLink: (number: number, step: number) => `Solution ${number}, at step ${num(step)}`,
  },
  copying: { title: "Copy as text", from: "Trace from step", to: "to step", candidates: "Candidates on the board" },
  keyHelp: {
    title: "Keys",
    paste: "Paste, copy the puzzle",
    move: "On the board: move",
    enter: "On the board: edit",
    leave: "Leave the board",
  },

  errors: {
    engineUnavailable: ENGINE_UNAVAILABLE,
    needsScript: (what: string, script: string) => `this script does not have ${what}; load ${script} for that`,
    onlyByRow: 'by="column" is for queens; this puzzle is searched cell by cell, in rows',
    moreClashes: "there are more clashes, marked on the board",
    takesNoEdits: "the board takes answers now, and no other puzzle",
    attribute: (name: string, wanted: string, got: string) => `${name} must be ${wanted}; got "${got}"`,
    oneOf: (choices: Items) => `one of ${choices.join(", ")}`,
    wholeNumber: (min: number, word?: string) => `a whole number, ${min} or more${word ? `, or ${word}` : ""}`,
    step: (events: Items) =>
      `a whole number, 0 or more, or end, or a name such as guess:1, which counts one of ${events.join(", ")} from 1`,
    /** `last` is the last step of that kind, as a number or a name; `guess:0` if there is none. */
    neverReached: (what: string, last: string, isCut: boolean) => {
      const [type, times] = last.split(":");
      const has = times ? count(Number(times), `${type} step`) : count(Number(last), "step");
      return `${what} is never reached: this search has ${has}${isCut ? ", and stops at max-solutions" : ""}`;
    },
    ruledOut: (what: string, setting: string) => `${what} is never reached with ${setting}`,
    backwards: "to comes before at; swap them",
    noFigure: (id: string) => `for="${id}" must be the id of a figure on this page`,
    lines: (types: Items) => `a list such as guess:7 backtrack:9-10, for the steps ${types.join(", ")}`,
    noCode:
      "this listing holds no <pre> or <code>; close any <p> before it, and in Markdown put its tags on lines of their own",
    noLine: (line: number, lines: number) => `lines names line ${line}, but the code has ${count(lines, "line")}`,
    squares: "squares such as 3,1 or b4 or r4c2",
    offBoard: (square: string, size: number, first: number) =>
      `highlight="${square}" is off the ${size}×${size} board; pairs count from 0,0 and cells from r${first}c${first}`,
    speed: "a number of steps a second above 0, or max",
  },
  /** The engine's errors come with their English message. */
  fault: (_fault: Fault): string | undefined => undefined,
};

export type Messages = typeof en;

const commonText = catalog("common", en);

/** English, if the language's script is not loaded. */
export const messagesIn = (language: Language): Messages => commonText({ language });

/** The words of a figure. They keep up with its conventions, which change with the board's size. */
export const textOf = (holder: { figure: Voice }, language: Language = "en"): Messages => ({
  ...messagesIn(language),
  get conventions() {
    return holder.figure.conventions;
  },
});
