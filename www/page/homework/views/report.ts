// An attempt's score and its kinds of mistake, each a link to its moment, with the board that replays them.
import { h, setAttribute } from "../../../ui/dom.js";
import { addressOf } from "../../address.js";
import { resultLink, type Submission } from "../model/links.js";
import type { Marks, Slip, SlipKind } from "../model/marking.js";
import type { Task } from "../model/task.js";
import { Replay } from "./boards.js";
import type { ViewContext } from "./view.js";

export const momentLink = (submission: Submission, move: number): string => `${resultLink(submission)}&move=${move}`;

export interface Report {
  board: HTMLElement;
  score: HTMLElement;
  mistakes: HTMLElement;
}

/** The board opens after `move` moves. */
export function reportOf(
  submission: Submission,
  task: Task,
  marks: Marks,
  move: number,
  { words }: ViewContext,
): Report {
  const links = new Map<number, HTMLElement>();
  const point = (shown: number) => {
    for (const [each, link] of links) setAttribute(link, "aria-current", each === shown && "true");
  };
  const replay = new Replay(task, submission.work.answers, move, words, point);
  const address = addressOf(resultLink(submission));

  function linkTo(slip: Slip): HTMLElement {
    const label = words.decision(slip.decision);
    const link = h(
      "a",
      { href: `${address}&move=${slip.move}`, "aria-label": label, title: label },
      `${slip.decision}`,
    );
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      replay.show(slip.move);
      replay.element.scrollIntoView({ block: "nearest" });
    });
    links.set(slip.move, link);
    return link;
  }

  // One link for each decision, or two slips of a kind would read as "1 1".
  const slipsOf = (kind: SlipKind) =>
    marks.slips
      .filter((slip) => slip.kind === kind)
      .filter(({ decision }, index, all) => decision !== all[index - 1]?.decision);
  const isHelp = (kind: SlipKind) => Number(kind === "hint" || kind === "skip");
  const kinds = [...new Set(marks.slips.map(({ kind }) => kind))];
  kinds.sort((a, b) => isHelp(a) - isHelp(b) || slipsOf(b).length - slipsOf(a).length);
  const items = kinds.map((kind) =>
    h("li", {}, h("span", {}, words.slips[kind]), h("span", { class: "moments" }, ...slipsOf(kind).map(linkTo))),
  );
  point(move);

  const { score, total, made, hints } = marks;
  return {
    board: replay.element,
    score: h(
      "div",
      { class: "score", tabindex: -1 },
      h("p", {}, h("strong", {}, words.scoreOf(score, total)), " ", words.firstTry),
      h("p", { class: "minor" }, words.hintCount(hints), made < total && ` · ${words.stoppedAfter(made)}`),
    ),
    mistakes: h(
      "section",
      {},
      h("h3", {}, words.mistakes),
      h("p", { class: "minor" }, items.length > 0 ? words.pickMoment : words.noMistakes),
      items.length > 0 && h("ul", { class: "slips" }, ...items),
    ),
  };
}
