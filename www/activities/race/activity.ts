// Racing: two strategies search the same position on one clock.
import type { ActivityKind } from "../../model/activity.js";
import { playingCommands } from "../../model/commands.js";
import { type Puzzle, strategyOf, strategyTitle } from "../../model/puzzle.js";
import { type Lane, laneOf } from "../../model/scene.js";
import type { Messages } from "../../text/en.js";
import { Lockstep } from "./lockstep.js";
import { raceText, type Standing } from "./messages.js";

/** These could speak for only one of the two searches, and a race has trees of its own. */
const ONE_SIDED = ["tree", "code", "stack", "trace", "stats"];

/** One sentence on how the race stands. */
function narrate(lanes: readonly [Lane, Lane], puzzle: Puzzle, text: Messages): string {
  const words = raceText(text);
  const standing = ({ strategy, view: { step, stats, finished } }: Lane): Standing & { finished: boolean } => ({
    name: strategyTitle(puzzle, strategy, text),
    step,
    guesses: stats.guesses,
    finished,
  });
  const [first, second] = [standing(lanes[0]), standing(lanes[1])];
  if (first.step === 0) return words.start(first.name, second.name);
  if (!first.finished && !second.finished) return words.running(first.step, first, second);
  if (!first.finished || !second.finished)
    return first.finished ? words.ahead(first, second) : words.ahead(second, first);
  const [winner, loser] = first.guesses <= second.guesses ? [first, second] : [second, first];
  const result = winner.guesses === loser.guesses ? words.tie(first, second) : words.won(winner, loser);
  return lanes[0].view.stats.solutions > 0 ? result : text.sentences(words.noSolution, result);
}

/** A refinement races what it refines; any other strategy races the best of the rest. */
function rivalOf(puzzle: Puzzle, strategy: string): string {
  const best = puzzle.strategies.findLast(({ name, base }) => name !== strategy && !base);
  return strategyOf(puzzle, strategy).base ?? best?.name ?? strategy;
}

export const race: ActivityKind = {
  name: "race",
  suits: ({ mode, versus }) => mode === "watch" && versus !== null,
  settingsFor: ({ strategy }, puzzle) => ({
    mode: "watch",
    versus: rivalOf(puzzle, strategy),
  }),
  canKeepSearching: false,
  panels: (named, { growsWithSize }, layout) => [
    ...named.filter((name) => !ONE_SIDED.includes(name)),
    ...(growsWithSize && !layout?.includes("compact") ? ["growth"] : []),
  ],
  open({ position, strategy, versus, "max-solutions": limit }, { engine }, clock) {
    const [first, second] = [engine.open(position, strategy, limit), engine.open(position, versus ?? strategy, limit)];
    return {
      searches: [first, second],
      moves: new Lockstep(first, second, clock),
      views: () => [first.view(), second.view()],
    };
  },
  start: (player, { strategy, versus }, session) => ({
    commands: playingCommands(player, session),
    scene([first, second = first]) {
      const lanes = [laneOf(strategy, first), laneOf(versus ?? strategy, second)] as const;
      const step = Math.max(first.step, second.step);
      return { step, lanes, sentence: (text) => narrate(lanes, session.puzzle, text), tone: null, horizon: Infinity };
    },
  }),
};
