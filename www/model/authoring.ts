// Reads an element's attributes and text into a figure's data. Only what has changed is read again.
import { attempt } from "./errors.js";
import type { Figure, FigureData, Source } from "./figure.js";
import { NO_SQUARES, readHighlight } from "./highlight.js";
import type { Attributes } from "./puzzle.js";
import { readSetting, SETTING_NAMES, type SettingName } from "./settings.js";
import { sameSearch, specOf } from "./spec.js";
import { isName, readStepOrName } from "./steps.js";

/** A setting whose text means something only on the author's board, or in their search. */
interface Dependent {
  /** Whether the same text still has the same meaning. */
  holds(now: FigureData, before: FigureData): boolean;
  /** Keeps that meaning in `data`. Throws a `BackstepError`. */
  resolve(data: FigureData, text: string | undefined): void;
}

const authorsSearch = ({ authored, origin }: FigureData) => specOf(authored, origin);

const rangeEnd = (end: "at" | "to"): Dependent => ({
  holds: (now, before) => sameSearch(authorsSearch(now), authorsSearch(before)),
  resolve(data, text = "0") {
    const step = readStepOrName(text, end);
    data.sought = { ...data.sought, [end]: isName(step) ? step : undefined };
  },
});

const DEPENDENTS: Partial<Record<SettingName, Dependent>> = {
  at: rangeEnd("at"),
  to: rangeEnd("to"),
  highlight: {
    holds: (now, before) => now.origin.size === before.origin.size && now.authored.labels === before.authored.labels,
    resolve(data, text) {
      // Squares that were read for another board may be off this one, so an error leaves none.
      data.squares = NO_SQUARES;
      if (text) data.squares = readHighlight(text, data);
    },
  },
};

/** A changed setting overrules the reader's choice, and a changed position all their edits. */
export function rewritten({ puzzle, data: before }: Figure, attributes: Attributes, content: string): FigureData {
  const data = {
    ...before,
    written: { ...before.written },
    faults: { ...before.faults },
    chosen: { ...before.chosen },
  };

  function take(source: Source, text: string | undefined, holds: boolean, read: (isNew: boolean) => void): void {
    const isNew = text !== before.written[source];
    if (!isNew && (holds || text === undefined)) return;
    data.written[source] = text;
    data.faults[source] = attempt(() => read(isNew)) ?? undefined;
  }

  function takeSetting(name: SettingName): void {
    const [text, dependent] = [attributes[name], DEPENDENTS[name]];
    take(name, text, dependent?.holds(data, before) ?? true, (isNew) => {
      data.authored = { ...data.authored, ...readSetting(name, text, puzzle) };
      dependent?.resolve(data, text);
      if (isNew) delete data.chosen[name];
      if (name === "max-solutions") data.extraSolutions = 0;
    });
  }

  const { format } = puzzle;
  const ownContent = format.readsContent?.(attributes) ? content : "";
  for (const name of SETTING_NAMES) if (!DEPENDENTS[name]) takeSetting(name);
  take("position", JSON.stringify([format.attributes.map((name) => attributes[name]), ownContent.trim()]), true, () => {
    data.positionThen = data.position;
    const position = format.read(attributes, ownContent);
    Object.assign(data, { origin: position, position, past: [], future: [], extraSolutions: 0 });
  });
  for (const name of SETTING_NAMES) if (DEPENDENTS[name]) takeSetting(name);
  return data;
}
