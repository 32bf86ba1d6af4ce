// Adds jumps, costs and eliminations to a puzzle's words, picture and legend. A view shows by its fields which it has.
import type { AnyView, EventOf } from "../core/index.js";
import type { Squares } from "../draw/squares.js";
import type { Idea, Mark, Puzzle, Strategy } from "../model/puzzle.js";
import { type BoardPicture, squaresOf } from "../model/scene.js";
import type { Messages } from "../text/en.js";
import { costMark, costOf, narrateCost } from "./cost.js";
import { blameMark, drawJump, isBlamed, narrateJump } from "./jump.js";
import { ideasText } from "./messages.js";

/** What only the puzzle knows of them. */
export interface OwnIdeas<V extends AnyView> {
  /** The sentence for an elimination, or for a step that rests on one. */
  narrate(event: EventOf<V>, text: Messages): string | undefined;
  /** The view that the usual picture is drawn from. */
  underneath?(view: V): V;
  /** Goes over the usual picture: what is struck, an elimination, and costs. */
  draw(squares: Squares, picture: BoardPicture<V>): void;
  /** The legend's entry for an elimination. */
  mark(text: Messages): Mark;
}

export function withIdeas<V extends AnyView, S extends Strategy>(puzzle: Puzzle<V, S>, own: OwnIdeas<V>): Puzzle<V, S> {
  const { notation, telling } = puzzle;

  /** What a screen reader adds to a cell. */
  function remarks(view: V, cell: number, text: Messages): string[] {
    const [words, frame] = [ideasText(text), view.stack.at(-1)];
    const isHere = ({ row, col }: { row: number; col: number }) => row * view.size + col === cell;
    const struck = (view.struck ?? []).filter(isHere).map((gone) => `${notation.guess(gone, text)} ${words.ruledOut}`);
    const costs = (frame?.costs ? frame.left : []).flatMap((option) => {
      const move = notation.placementOf({ row: frame?.row ?? 0, col: frame?.col ?? null }, option);
      return isHere(move) ? `${notation.guess(move, text)} ${words.cost} ${costOf(frame, option)}` : [];
    });
    return [...struck, ...costs, ...(isBlamed(view, cell) ? [words.toBlame] : [])];
  }

  return {
    ...puzzle,
    telling: {
      ...telling,
      step: (view, strategy, text) =>
        narrateJump(view, notation, text) ??
        narrateCost(view, notation, text) ??
        (view.event ? own.narrate(view.event, text) : undefined) ??
        telling.step(view, strategy, text),
      cell: (view, cell, text) =>
        [telling.cell(own.underneath?.(view) ?? view, cell, text), ...remarks(view, cell, text)].join(", "),
      counters(view, strategy, text) {
        const counters = telling.counters?.(view, strategy, text) ?? [];
        if (strategy.idea !== "eliminate") return counters;
        return [...counters, [ideasText(text).eliminations, view.stats.eliminations ?? 0]];
      },
    },
    draw(pen, picture) {
      // An exercise passes over deductions and eliminations, so the last of them is nothing to point at.
      const type = picture.view.event?.type;
      const isPassedOver = picture.keepsSecrets && (type === "deduce" || type === "eliminate");
      const view = isPassedOver ? { ...picture.view, event: null } : picture.view;
      puzzle.draw(pen, { ...picture, view: own.underneath?.(view) ?? view });
      if (picture.style !== "full") return;
      const squares = squaresOf(pen, picture);
      own.draw(squares, { ...picture, view });
      drawJump(squares, picture);
    },
    legend(strategies, position, text) {
      const has = (idea: Idea) => strategies.some((strategy) => strategy.idea === idea);
      return [
        ...(puzzle.legend?.(strategies, position, text) ?? []),
        has("jump") && blameMark(text),
        has("cost") && text.conventions.marks.includes("options") && costMark(text),
        has("eliminate") && own.mark(text),
      ];
    },
  };
}
