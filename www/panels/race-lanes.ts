// The two sides of a race: each has its strategy's name, its board, its counts and its tree.

import { picture } from "../board/picture.js";
import type { View } from "../core/index.js";
import type { Context, Part } from "../player/context.js";
import type { Player } from "../player/player.js";
import type { Messages } from "../text/en.js";
import { num } from "../text/format.js";
import { h, setAttribute, setText } from "../ui/dom.js";
import { raceTrees } from "./race-trees.js";

function laneView(player: Player, lane: number): View {
  return player.playback?.views[lane] ?? player.view;
}

function laneName({ puzzle, settings }: Player, lane: number, text: Messages): string {
  const strategy = lane === 0 ? settings.strategy : (settings.versus ?? "");
  return puzzle.messages(text).strategies[strategy]?.name ?? strategy;
}

/** `firstBoard` is the element's own board, which takes the reader's edits. */
export function lanes(context: Context, firstBoard: HTMLElement): Part {
  const { player, text } = context;
  const second = picture(context, () => player.annotation?.view ?? laneView(player, 1));
  const trees = raceTrees(context);
  const sides = [firstBoard, h("div", { class: "board", part: "board" }, second.element)].map((board, lane) => {
    const [name, state, guesses, steps] = [h("b"), h("span"), h("dd"), h("dd")];
    const counts = h(
      "dl",
      { class: "lane-counts" },
      h("div", {}, h("dt", {}, text.stats.guesses), guesses),
      h("div", {}, h("dt", {}, text.stats.steps), steps),
    );
    const element = h(
      "div",
      { class: "lane", role: "group" },
      h("p", { class: "lane-name" }, name, state),
      board,
      counts,
      trees.charts[lane],
    );
    return { element, name, state, guesses, steps };
  });

  return {
    element: h("div", { class: "lanes" }, ...sides.map(({ element }) => element)),
    update() {
      second.update();
      trees.update();
      sides.forEach((side, lane) => {
        const view = laneView(player, lane);
        setAttribute(side.element, "aria-label", laneName(player, lane, text));
        setText(side.name, laneName(player, lane, text));
        setText(side.state, view.finished ? text.events.finished : "");
        setText(side.guesses, num(view.stats.guesses));
        setText(side.steps, num(view.step));
      });
    },
  };
}

/** One sentence on how the race stands. */
export function narrateRace(player: Player, text: Messages): string {
  const words = text.race;
  const standing = (lane: number) => {
    const { step, stats, finished } = laneView(player, lane);
    return { name: laneName(player, lane, text), step, guesses: stats.guesses, finished };
  };
  const [first, second] = [standing(0), standing(1)];
  if (first.step === 0) return words.start(first.name, second.name);
  if (!first.finished && !second.finished) return words.running(first.step, first, second);
  if (!first.finished || !second.finished)
    return first.finished ? words.ahead(first, second.name) : words.ahead(second, first.name);
  const [winner, loser] = first.guesses <= second.guesses ? [first, second] : [second, first];
  const result = winner.guesses === loser.guesses ? words.tie(first, second) : words.won(winner, loser);
  return player.view.stats.solutions > 0 ? result : text.sentences(words.noSolution, result);
}
