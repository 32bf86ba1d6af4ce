// An exercise's search in words: its summary, its rules and its moves.
import type { Decision } from "../../../activities/predict/decision.js";
import { predictText } from "../../../activities/predict/messages.js";
import type { Placement } from "../../../core/index.js";
import type { Figure } from "../../../model/figure.js";
import { strategyLabel } from "../../../model/puzzle.js";
import { type Messages, textOf } from "../../../text/en.js";
import type { ViewContext } from "./view.js";

export const textFor = (figure: Figure, { language }: Pick<ViewContext, "language">): Messages =>
  textOf({ figure }, language);

/** The puzzle, its size and the strategy, in a line. */
export function summaryOf(figure: Figure, context: Pick<ViewContext, "language">): string {
  const [{ puzzle, position, spec }, text] = [figure, textFor(figure, context)];
  return `${puzzle.words(text).title} ${position.size}×${position.size} · ${strategyLabel(puzzle, spec.strategy, text)}`;
}

/** The strategy that another's summary refers to. A student has no menu to look it up in. */
const BUILDS_ON: Record<string, Record<string, string>> = {
  queens: { backjump: "plain", fewest: "lookahead", arc: "lookahead", least: "fewest" },
  sudoku: { backjump: "plain", fewest: "reduce", hidden: "fewest", least: "fewest", logic: "hidden" },
};

/** What the strategy does, for someone who has to do it: a sentence or two for each point. */
export function rulesOf(figure: Figure, context: ViewContext): string[] {
  const { puzzle, spec } = figure;
  const { strategies } = puzzle.words(textFor(figure, context));
  const { order, solutions, named } = context.words;
  const chain: string[] = [];
  for (let name: string | undefined = spec.strategy; name; name = BUILDS_ON[puzzle.name]?.[name]) chain.unshift(name);
  const summaries = chain
    .flatMap((name) => strategies?.[name] ?? [])
    .map(({ name, summary }) => (chain.length > 1 ? named(name, summary) : summary));
  return [
    ...summaries,
    puzzle.liftsPieces ? order.squares : order.digits,
    ...(spec["max-solutions"] > 1 ? [solutions] : []),
  ];
}

export function moveOf({ entry: { event } }: Decision, figure: Figure, context: ViewContext): string {
  const text = textFor(figure, context);
  const name = figure.puzzle.notation.guess(event as Placement, text);
  return predictText(text)[event.type === "guess" ? "guessed" : "backtracked"](name);
}
