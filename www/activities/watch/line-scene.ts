// The scene of a line between two steps: the earlier step's board, with the line's own calls, sentence and square.
import { type Beat, type Lines, NEW_FRAME } from "../../model/lines.js";
import type { LineWords } from "../../model/puzzle.js";
import { type Scene, withBoards } from "../../model/scene.js";
import type { Session } from "../../model/session.js";
import { watchText } from "./messages.js";

export function lineScene(step: Scene, beat: Beat, lines: Lines, session: Session): Scene {
  const { puzzle } = session;
  const { mark, view, option, value } = beat;
  const depth = view.stack.length - 1;
  const frame = view.stack[depth] ?? NEW_FRAME;
  const move = puzzle.notation.placementOf({ row: frame.row ?? 0, col: frame.col }, option ?? 0);
  const facts = {
    call: lines.call(depth),
    callee: lines.call(depth + 1),
    slot: lines.slot(frame),
    // A sentence must not break inside `col = 2`.
    variable: lines.variable(option ?? 0).replaceAll(" ", "\u00a0"),
    value,
  };
  const tone = lineTone(beat);
  return {
    ...withBoards(step, {
      view,
      annotation: {
        draw(squares, palette) {
          if (option !== undefined) squares.highlight(move.row, move.col, palette[tone]);
        },
      },
    }),
    sentence: (text) =>
      (({ ...watchText(text), ...puzzle.words(text).lines }) as LineWords)[mark]?.({
        ...facts,
        answer: lines.answer(beat, session.listingLanguage),
        move: puzzle.notation.guess(move, text),
      }) ?? "",
    tone,
    beats: [beat],
  };
}

/** The way down has the colour of a guess; the way back up, that of a backtrack or of a solution. */
function lineTone({ mark, value }: Beat): "guess" | "dead-end" | "backtrack" | "solution" {
  if (["failure", "relay", "answer", "stop", "success"].includes(mark)) return value ? "solution" : "backtrack";
  if (["spared", "merge", "pass"].includes(mark)) return "backtrack";
  return (mark === "safe" && !value) || (mark === "stuck" && value) ? "dead-end" : "guess";
}
