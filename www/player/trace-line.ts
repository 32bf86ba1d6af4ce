// One step as a line of a trace.
import type { Entry } from "../core/index.js";
import type { Messages } from "../text/en.js";
import { num } from "../text/format.js";
import type { Puzzle } from "./puzzle.js";

export function traceLine(entry: Entry, puzzle: Puzzle, text: Messages): string {
  const { event } = entry;
  const kind = text.events[event.type];
  const names = (options: number[]) => options.map(puzzle.nameOption).join(" ");
  switch (event.type) {
    case "choose":
      return `${kind} ${puzzle.nameSlot(event.row, event.col ?? null, text)} {${names(event.options)}}`;
    case "guess":
      return `${kind} ${puzzle.nameGuess(event)}${event.digit ? text.trace.guessDetail(names(entry.options), entry.filled) : ""}`;
    case "dead-end":
      return text.trace.deadEnd(puzzle.nameDeadEnd(event, text));
    case "solution":
      return `${kind} ${num(entry.solutions)}`;
    case "finished":
      return text.trace.finished[event.outcome];
    default:
      return `${kind} ${puzzle.nameGuess(event)}`;
  }
}
