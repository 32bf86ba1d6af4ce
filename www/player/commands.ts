// Everything that a button or a key can do.
import type { Target } from "../core/index.js";
import type { Messages } from "../text/en.js";
import type { Player } from "./player.js";
import { activityOf } from "./settings.js";

export type CommandName = Exclude<keyof Messages["commands"], "pause">;

export interface Command {
  /** Values of `KeyboardEvent.key`, letters in upper case; the first is the one that is shown. */
  keys: readonly string[];
  run(player: Player): void;
  isEnabled(player: Player): boolean;
}

type Commands = Partial<Record<CommandName, Command>>;

export const SPEEDS = [0.5, 1, 2, 4, 8, 20, 100, 1000, 10_000, Infinity];

const canSearch = (player: Player): boolean => player.playback !== null;
const canGoOn = (player: Player): boolean => player.playback?.isAtEnd === false;
const canEdit = (player: Player): boolean => !player.settings.readonly;

function changeSpeed(keys: string[], pick: (speed: number) => number | undefined): Command {
  return {
    keys,
    run: (player) => player.choose({ speed: pick(player.settings.speed) ?? player.settings.speed }),
    isEnabled: canSearch,
  };
}

function jump(key: string, target: Target): Command {
  return { keys: [key], run: (player) => player.playback?.runTo(target), isEnabled: canGoOn };
}

// No key is a letter from A to G: those are digits in a large Sudoku.
const WATCHING = {
  play: {
    keys: [" ", "P"],
    run: ({ playback }) => (playback?.isPlaying || playback?.isBusy ? playback.pause() : playback?.play()),
    isEnabled: canSearch,
  },
  step: { keys: ["ArrowRight", "]"], run: (player) => player.playback?.step(), isEnabled: canGoOn },
  back: { keys: ["ArrowLeft", "["], run: (player) => player.playback?.back(), isEnabled: ({ view }) => view.step > 0 },
  reset: { keys: ["R", "Home"], run: (player) => void player.playback?.seek(0), isEnabled: canSearch },
  over: jump("O", "over"),
  out: jump("U", "out"),
  nextGuess: jump("N", "guess"),
  nextDeadEnd: jump("X", "dead-end"),
  nextSolution: jump("S", "solution"),
  end: jump("End", "end"),
  faster: changeSpeed(["+", "="], (speed) => SPEEDS.find((other) => other > speed)),
  slower: changeSpeed(["-"], (speed) => SPEEDS.findLast((other) => other < speed)),
} satisfies Commands;

const ALWAYS = {
  keepSearching: { keys: ["K"], run: (player) => player.keepSearching(), isEnabled: (player) => player.isAtLimit },
  undo: {
    keys: ["Ctrl+Z"],
    run: (player) => player.undo(),
    isEnabled: (player) => canEdit(player) && player.edits.canUndo,
  },
  redo: { keys: ["Ctrl+Y", "Ctrl+Shift+Z"], run: (player) => player.redo(), isEnabled: canEdit },
  clear: {
    keys: [],
    run: (player) => player.clear(),
    isEnabled: (player) => canEdit(player) && player.givens.cells.some(Boolean),
  },
  restore: { keys: [], run: (player) => player.restore("reader"), isEnabled: (player) => player.canRestore },
} satisfies Commands;

const canAnswer = (player: Player): boolean => player.exercise?.isOver === false;

const PREDICTING: Commands = {
  backtrack: {
    keys: ["Backspace", "Delete"],
    run: (player) => player.exercise?.answer("backtrack"),
    isEnabled: canAnswer,
  },
  hint: { keys: ["H"], run: (player) => player.exercise?.hint(), isEnabled: canAnswer },
  skip: { keys: ["S", "]"], run: (player) => player.exercise?.skip(), isEnabled: canAnswer },
  reset: { keys: WATCHING.reset.keys, run: (player) => player.exercise?.restart(), isEnabled: canSearch },
};

/** The commands of the player's present activity. */
export function commandsOf(player: Player): Commands {
  return { ...(activityOf(player.settings) === "predict" ? PREDICTING : WATCHING), ...ALWAYS };
}

/** A key as it is shown to the reader. */
export function keyName(key: string, text: Messages): string {
  return { " ": text.spaceKey, ArrowRight: "→", ArrowLeft: "←" }[key] ?? key;
}
