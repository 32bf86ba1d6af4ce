// Every word that only the full page shows, in English. It stays out of the embed script.
import { count, num } from "../../text/format.js";
import { homeworkEn } from "../homework/messages/en.js";

export const pageEn = {
  languageName: "English",
  title: "Backstep: watch a search guess and back up",
  tagline: "Watch a search guess and back up.",
  puzzles: "Puzzles",
  lesson: "Lesson",
  greeting:
    "Place 4 queens so that none attacks another. The first is down, and attacks the shaded squares. Press Play.",
  /** The button that leads from each view to the other. */
  views: { calm: "More tools", full: "Fewer tools" },
  present: "Present",
  leavePresenting: "Leave the presentation",
  clicker: (action: string) => `Clicker: ${action}`,
  menu: "Menu",
  close: "Close",
  language: "Language",
  theme: "Theme",
  themes: { auto: "System theme", light: "Light", dark: "Dark" },
  unknownPuzzle: (name: string) => `This link is damaged: there is no puzzle called "${name}".`,
  unknownSetting: (name: string) => `This link is damaged: there is no setting called "${name}".`,

  code: {
    title: "Your code",
    notLoaded: "The editor could not be loaded. Check the connection, and open this tab again.",
    badLink: {
      damaged: "This link is damaged, or was cut short, so its code cannot be read. Your own draft is as it was.",
      newer: "This link was made by a newer Backstep, so its code cannot be read. Your own draft is as it was.",
    },
    shareNote: "The link holds your code and its settings. It runs only when its reader presses Run.",
    embedNote: "The embed code needs code.js and the folder python/, both from dist/, beside your page.",
    tooLong: "This text is too long for a link.",
  },

  homework: homeworkEn,

  share: {
    title: "Share",
    moment: "What to share",
    thisStep: (step: number) => `This step (${num(step)})`,
    inForce: (range: string) => `${range}, as on screen`,
    loop: "A loop of steps",
    exercise: "An exercise of steps",
    from: "From step",
    to: "To step",
    badRange: "The steps must be whole numbers, 0 or more, and the last must come after the first.",
    beyondEnd: (last: number) => `The search ends at step ${num(last)}, so the range cannot go further.`,
    withAnswers: "With the answers so far, and their score",
    panels: "Panels to embed",
    panelNames: { controls: "Controls", narration: "Sentence", settings: "Settings", answers: "Answers" },
    copyLink: "Copy link",
    copyEmbed: "Copy embed code",
    copyIframe: "Copy iframe code",
    downloadHtml: "Download as HTML",
    embedCode: "Embed code",
    scriptNote: "The embed code needs this file beside your page:",
    publicScriptNote: "The embed code loads this file from this site. You can also host a copy:",
    copied: "Copied.",
    notCopied: "The browser refused to copy. The text is selected in the box: copy it from there.",
    export: "Export",
    board: "Board",
    tree: "Tree",
    animation: "Animation",
    animationNote: (most: number) => `The steps of the loop, at most ${num(most)}`,
    playedNote: (last: number) => `Only the steps played so far, up to step ${num(last)}`,
    withTree: "with the tree",
    trace: "Trace",
    traceOf: (strategy: string) => `Trace: ${strategy}`,
    traceNote: (most: number) => `From the start, at most ${count(most, "step")}`,
    text: "Text",
    working: "Working…",
    cancel: "Cancel",
    cancelled: "Cancelled.",
    failed: (cause: string) => `The export failed, and nothing was saved (${cause}).`,
    replaced: "The board changed during the export, so nothing was saved.",
    saved: (file: string) => `Saved ${file}.`,
    tooManyFrames: (frames: number, most: number) =>
      `An animation holds at most ${num(most)} steps, and this loop has ${num(frames)}.`,
    notPlayed: (last: number) =>
      `The exercise is at step ${num(last)}. An animation must start before that, or it would give answers away.`,
    blocked: "Mend the clash on the board first: there is no search to export.",
    scriptMissing: (script: string) => `The script ${script} could not be loaded, so nothing was saved.`,
    traceCut: (steps: number) => `Cut off after ${count(steps, "step")}; the search goes on.`,
  },
};

export type PageMessages = typeof pageEn;
export type ShareWords = PageMessages["share"];
