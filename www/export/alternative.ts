// A picture in words, for a reader who cannot see it.
import { strategyTitle } from "../model/puzzle.js";
import type { Lane, Scene } from "../model/scene.js";
import { spokenCell } from "../model/spoken.js";
import { num } from "../text/format.js";
import type { Painting } from "./pictures.js";

export type PicturePart = "board" | "tree";

export interface Alternative {
  /** The scene's sentence. */
  title: string;
  /** What the picture holds, a line for each fact. */
  description: string;
  languageTag: string;
}

function boardLines({ session: { puzzle }, text }: Painting, { board }: Lane): string[] {
  const cells = board.view.board.map((_, index) => spokenCell(puzzle, board, index, text));
  return [puzzle.words(text).board(board.view.size), ...cells.flatMap(({ label, isBare }) => (isBare ? [] : label))];
}

function treeLines({ session: { puzzle }, text }: Painting, { view }: Lane): string[] {
  const counts = (["guesses", "deadEnds", "solutions"] as const).map(
    (name) => [text.stats[name], view.stats[name]] as const,
  );
  const path = view.path.map(({ placement }) => puzzle.notation.guess(placement, text)).join(" → ");
  return [text.panels.tree, ...counts.map(([label, count]) => `${label} ${num(count)}`), path].filter(Boolean);
}

export function alternativeOf(painting: Painting, scene: Scene, part: PicturePart): Alternative {
  const { session, text } = painting;
  const lines = scene.lanes.flatMap((lane) => [
    ...(scene.lanes.length > 1 ? [strategyTitle(session.puzzle, lane.strategy, text)] : []),
    ...(part === "board" ? boardLines : treeLines)(painting, lane),
  ]);
  return { title: scene.sentence(text), description: lines.join("\n"), languageTag: text.languageTag };
}
