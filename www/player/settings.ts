// The attributes other than the position: their values, defaults and errors.
import type { Messages } from "../text/en.js";
import { InputError } from "./errors.js";
import type { Puzzle } from "./puzzle.js";

export const PANEL_NAMES = [
  "controls",
  "narration",
  "settings",
  "answers",
  "tree",
  "code",
  "stack",
  "trace",
  "stats",
] as const;
export type PanelName = (typeof PANEL_NAMES)[number];

/** Keyed by attribute name. */
export interface Settings {
  strategy: string;
  "max-solutions": number;
  at: number;
  to: number;
  loop: boolean;
  autoplay: boolean;
  /** Steps a second; `Infinity` for `max`. */
  speed: number;
  panels: readonly PanelName[];
  /** The strategy to race against. */
  versus: string | null;
  mode: "watch" | "predict";
  readonly: boolean;
  theme: "light" | "dark" | "auto" | "host";
}
export type SettingName = keyof Settings;

export type Activity = "watch" | "predict" | "race";

/** An exercise has no rival: predicting wins over racing. */
export function activityOf({ mode, versus }: Settings): Activity {
  return mode === "watch" && versus ? "race" : mode;
}

export function defaultSettings(puzzle: Puzzle): Settings {
  return {
    strategy: puzzle.defaultStrategy,
    "max-solutions": 1,
    at: 0,
    to: Infinity,
    loop: false,
    autoplay: false,
    speed: puzzle.defaultSpeed,
    panels: ["controls", "narration"],
    versus: null,
    mode: "watch",
    readonly: false,
    theme: "host",
  };
}

/** The number that an attribute spells; the text itself if it spells none, for an error to quote. */
export function numberOrText(value: string): number | string {
  return /^\s*[+-]?(\d+\.?\d*|\.\d+)(e\+?\d+)?\s*$/i.test(value) ? Number(value) : value;
}

function refuse(name: string, value: string, wanted: (text: Messages) => string): never {
  const shown = value.length > 24 ? `${value.slice(0, 24)}…` : value;
  throw new InputError((text) => text.errors.attribute(name, wanted(text), shown));
}

export function oneOf<T extends string>(name: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((known) => known === value.trim().toLowerCase());
  return choice ?? refuse(name, value, (text) => text.errors.oneOf(choices));
}

/** A whole number from `min` up, or the word that stands for no limit. */
function count(name: string, value: string, min: number, unlimited?: string): number {
  if (value.trim().toLowerCase() === unlimited) return Infinity;
  const number = numberOrText(value);
  if (typeof number === "number" && Number.isInteger(number) && number >= min) return number;
  return refuse(name, value, (text) => text.errors.wholeNumber(min, unlimited));
}

export const readStep = (value: string, name = "step"): number => count(name, value, 0);

// React 18 writes `loop={false}` as `loop="false"`.
const flag = (value: string): boolean => value !== "false";

const READERS: { [Name in SettingName]: (value: string, puzzle: Puzzle) => Settings[Name] } = {
  strategy: (value, puzzle) => oneOf("strategy", value, puzzle.strategies),
  "max-solutions": (value) => count("max-solutions", value, 1, "all"),
  at: (value) => readStep(value, "at"),
  to: (value) => readStep(value, "to"),
  loop: flag,
  autoplay: flag,
  speed(value) {
    const speed = value.trim().toLowerCase() === "max" ? Infinity : numberOrText(value);
    return typeof speed === "number" && speed > 0 ? speed : refuse("speed", value, (text) => text.errors.speed);
  },
  panels(value) {
    const words = value.split(/[\s,]+/).filter(Boolean);
    const names = words.map((word) => oneOf("panels", word, [...PANEL_NAMES, "all"]));
    return PANEL_NAMES.filter((name) => names.includes(name) || names.includes("all"));
  },
  versus: (value, puzzle) => (value === "" ? null : oneOf("versus", value, puzzle.strategies)),
  mode: (value) => oneOf("mode", value, ["watch", "predict"]),
  readonly: flag,
  theme: (value) => oneOf("theme", value, ["light", "dark", "auto"]),
};

export const SETTING_NAMES = Object.keys(READERS) as SettingName[];

/** One attribute as a setting; its default if the attribute is absent. Throws a `BackstepError`. */
export function readSetting(name: SettingName, value: string | null, puzzle: Puzzle): Partial<Settings> {
  return { [name]: value === null ? defaultSettings(puzzle)[name] : READERS[name](value, puzzle) };
}
