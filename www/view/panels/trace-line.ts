// One step as a line of a trace.
import type { AnyEntry, Placement } from "../../core/index.js";
import { ideasText } from "../../ideas/messages.js";
import type { Session } from "../../model/session.js";
import type { Messages } from "../../text/en.js";
import { num } from "../../text/format.js";

type Reader = Pick<Session, "puzzle" | "takesAnswers">;

/** With its number, and indented by its depth: a row of a trace as plain text. */
export const traceRow = (entry: AnyEntry, session: Reader, text: Messages): string =>
  `${String(entry.step).padStart(6)}  ${"  ".repeat(entry.depth)}${traceLine(entry, session, text)}`;

/** In an exercise it names no options and no jump, which would tell the moves to come. */
export function traceLine(entry: AnyEntry, { puzzle: { notation }, takesAnswers }: Reader, text: Messages): string {
  const { event } = entry;
  const kind = text.events[event.type];
  const words = ideasText(text);
  const names = (moves: Placement[]) => moves.map((move) => notation.guess(move, text)).join(", ");
  const blames = (guesses?: Placement[]) => (guesses?.length ? `; ${words.toBlame}: ${names(guesses)}` : "");
  switch (event.type) {
    case "choose": {
      const slot = `${kind} ${notation.slot({ row: event.row, col: event.col ?? null }, text)}`;
      if (takesAnswers) return slot;
      return `${slot} {${event.options.map((option) => notation.option(option, text)).join(" ")}}${event.costs ? `; ${words.cost}: ${event.costs.join(" ")}` : ""}`;
    }
    case "guess":
      return `${kind} ${notation.guess(event, text)}${notation.guessDetail?.(entry, text) ?? ""}`;
    case "eliminate":
      return `${kind} ${names(event.removes)}: ${notation.pattern?.(event.reason, text) ?? event.reason.rule}`;
    case "reject":
      return `${kind} ${names([event])}${blames(event.culprits)}`;
    case "backtrack":
      if (takesAnswers || !event.jump) return `${kind} ${names([event])}`;
      // A jump tells its set once, where it starts.
      return `${kind} ${names([event])}, ${words.jump}${blames(event.jump.from === entry.depth + 1 ? event.culprits : [])}`;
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
