// One step as a line of a trace.
import type { AnyEntry } from "../../core/index.js";
import type { Puzzle } from "../../model/puzzle.js";
import type { Messages } from "../../text/en.js";
import { num } from "../../text/format.js";

export function traceLine(entry: AnyEntry, { notation }: Puzzle, text: Messages): string {
  const { event } = entry;
  const kind = text.events[event.type];
  switch (event.type) {
    case "choose":
      return `${kind} ${notation.slot({ row: event.row, col: event.col ?? null }, text)} {${event.options.map((option) => notation.option(option, text)).join(" ")}}`;
    case "guess":
      return `${kind} ${notation.guess(event, text)}${notation.guessDetail?.(entry, text) ?? ""}`;
    case "eliminate":
      return `${kind} ${event.removes.map((gone) => notation.guess(gone, text)).join(", ")}`;
    case "dead-end":
      return text.trace.deadEnd(notation.deadEnd(event, text));
    case "solution":
      return `${kind} ${num(entry.solutions)}`;
    case "finished":
      return text.trace.finished[event.outcome];
    default:
      return `${kind} ${notation.guess(event, text)}`;
  }
}
