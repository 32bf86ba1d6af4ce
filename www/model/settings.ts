// The attributes other than the position: their values, defaults and errors.

import { numberOrText } from "../core/arguments.js";
import { AXES, type Conventions, LABELS, MARKS } from "../text/conventions.js";
import { InputError, refuse } from "./errors.js";
import type { Attributes, Puzzle } from "./puzzle.js";
import { isName, readStepOrName } from "./steps.js";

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

const LAYOUTS = ["compact", "fill", "panels"] as const;

const SHOWN_ANSWERS = ["solution", "most", "heat-map"] as const;
/** The others would hide what the reader edits, so an edit switches them off. */
export const LASTING_ANSWER = "heat-map";

/** Keyed by attribute name. */
export interface Settings extends Omit<Conventions, "size"> {
  strategy: string;
  "max-solutions": number;
  /** If `at` or `to` is written as a name, it has its default until the figure has found that step. */
  at: number;
  /** Whether Step, Back and Play stop at every line of the listing, and how many lines past `at` to open. */
  "by-line": boolean;
  line: number;
  /** Whether the tree has a leaf for each reject. */
  pruned: boolean;
  to: number;
  loop: boolean;
  autoplay: boolean;
  /** Steps a second; `Infinity` for `max`. */
  speed: number;
  panels: readonly PanelName[];
  layout: readonly (typeof LAYOUTS)[number][];
  /** The strategy to race against. */
  versus: string | null;
  mode: "watch" | "predict";
  /** The moves of an attempt in predict mode. */
  answers: string;
  /** An answer to draw on the board. */
  show: (typeof SHOWN_ANSWERS)[number] | null;
  /** As written; the figure has its squares. */
  highlight: string | null;
  readonly: boolean;
  theme: "light" | "dark" | "auto" | "host";
}
export type SettingName = keyof Settings;

export function defaultSettings(puzzle: Puzzle): Settings {
  return {
    strategy: puzzle.defaultStrategy,
    "max-solutions": 1,
    at: 0,
    "by-line": false,
    line: 0,
    pruned: false,
    to: Infinity,
    loop: false,
    autoplay: false,
    speed: puzzle.defaultSpeed,
    panels: ["controls", "narration"],
    versus: null,
    mode: "watch",
    answers: "",
    show: null,
    highlight: null,
    readonly: false,
    theme: "host",
    labels: null,
    by: "row",
    marks: MARKS,
    layout: [],
  };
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

function numberOr(standIn: number, value: string, name: string): number {
  const step = readStepOrName(value, name);
  return isName(step) ? standIn : step;
}

// React 18 writes `loop={false}` as `loop="false"`.
export const isOn = (value: string): boolean => value !== "false";

export const FLAGS = ["scroll", "loop", "autoplay", "readonly", "by-line", "pruned"];

export const strategyNames = ({ strategies }: Puzzle): string[] => strategies.map(({ name }) => name);

/** The choices that a list of words names, in their own order. Of the `others`, `all` names each and `none` nothing. */
function someOf<T extends string>(name: string, value: string, choices: readonly T[], ...others: string[]): T[] {
  const named = (value.match(/[^\s,]+/g) ?? []).map((word) => oneOf(name, word, [...choices, ...others]));
  return choices.filter((choice) => named.includes(choice) || named.includes("all"));
}

/** How a figure looks and what it calls things. The interface is built anew when one of these changes. */
export const LOOKS = ["by", "labels", "marks", "layout"] as const;

const PARSERS: { [Name in SettingName]: (value: string, name: string, puzzle: Puzzle) => Settings[Name] } = {
  strategy: (value, name, puzzle) => oneOf(name, value, strategyNames(puzzle)),
  "max-solutions": (value, name) => count(name, value, 1, "all"),
  at: (value, name) => numberOr(0, value, name),
  "by-line": isOn,
  line: readStep,
  pruned: isOn,
  to: (value, name) => numberOr(Infinity, value, name),
  loop: isOn,
  autoplay: isOn,
  speed(value, name) {
    const speed = value.trim().toLowerCase() === "max" ? Infinity : numberOrText(value);
    return typeof speed === "number" && speed > 0 ? speed : refuse(name, value, (text) => text.errors.speed);
  },
  panels: (value, name) => someOf(name, value, PANEL_NAMES, "all"),
  versus: (value, name, puzzle) => (value === "" ? null : oneOf(name, value, strategyNames(puzzle))),
  mode: (value, name) => oneOf(name, value, ["watch", "predict"]),
  answers: (value, name) =>
    /^([BHS]|[GJ][\da-z]{1,10})*$/.test(value.trim()) ? value.trim() : refuse(name, value, () => "result().answers"),
  show: (value, name) => (value === "" ? null : oneOf(name, value, SHOWN_ANSWERS)),
  highlight: (value) => value,
  readonly: isOn,
  theme: (value, name) => oneOf(name, value, ["light", "dark", "auto"]),
  labels: (value, name) => (value === "" ? null : oneOf(name, value, LABELS)),
  by(value, name, { mirror }) {
    const by = oneOf(name, value, AXES);
    if (by === "row" || mirror) return by;
    throw new InputError((text) => text.errors.onlyByRow);
  },
  marks: (value, name) => someOf(name, value, MARKS, "all", "none"),
  layout: (value, name) => someOf(name, value, LAYOUTS),
};

export const SETTING_NAMES = Object.keys(PARSERS) as SettingName[];

/** One attribute as a setting; its default if the attribute is absent. Throws a `BackstepError`. */
export function readSetting(name: SettingName, value: string | undefined, puzzle: Puzzle): Partial<Settings> {
  return { [name]: value === undefined ? defaultSettings(puzzle)[name] : PARSERS[name](value, name, puzzle) };
}

/** How an attribute says "no limit". */
const UNLIMITED: Partial<Record<string, string>> = { "max-solutions": "all", speed: "max" };

/** A value, as a script gives it, written as an attribute; undefined for none. */
export function writeValue(name: string, value: unknown): string | undefined {
  if (value === null || value === undefined || value === false) return undefined;
  if (value === Infinity) return UNLIMITED[name] ?? (name === "to" ? undefined : String(value));
  if (!Array.isArray(value)) return value === true ? "" : String(value);
  if (name === "marks" && value.length === 0) return "none";
  // A list of pairs or of words. Bare numbers stay a bare list, which is not to be taken for pairs.
  return value.join(value.some((item) => typeof item === "number") ? "," : " ");
}

/** Those of the named settings that differ from their defaults, as attributes. */
export function writeSettings(settings: Settings, names: readonly SettingName[], puzzle: Puzzle): Attributes {
  const defaults = defaultSettings(puzzle);
  const pairs = names.map((name) => [name, writeValue(name, settings[name]), writeValue(name, defaults[name])]);
  return Object.fromEntries(pairs.filter(([, value, usual]) => value !== undefined && value !== usual));
}
