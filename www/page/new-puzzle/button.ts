// The New puzzle button among the settings. Queens come at once; a Sudoku first asks for its difficulty.
import { GRADES, generateQueens, type Needs, startGenerating } from "../../core/generate.js";
import { BackstepError, type Position } from "../../core/index.js";
import { readQueens } from "../../core/queens/search.js";
import type { Job } from "../../export/job.js";
import { explain } from "../../model/errors.js";
import { button, h } from "../../ui/dom.js";
import { select } from "../../ui/fields.js";
import type { Context } from "../../view/context.js";
import { revealBoard } from "../../workbench/reveal.js";
import { wholePuzzleOf } from "../../workbench/whole-puzzle.js";
import type { App } from "../app.js";
import { openDialog } from "../dialog.js";
import { inSlices } from "../pace.js";
import { paceOf, refuse, Tasks } from "../tasks.js";
import { newPuzzleText } from "./messages.js";

/** A small board has few puzzles, and a click must not seem to do nothing. */
const TRIES_FOR_ANOTHER = 20;

/** So that Enter asks for another of the same kind. */
let lastGrade: Needs = "reduce";

const randomSeed = (): string => String(Math.random());

function newQueens(context: Context): void {
  const { session } = context;
  const before = session.figure.position;
  const n = before.size;
  session.guard(() => {
    for (let tries = 0; tries < TRIES_FOR_ANOTHER && session.figure.position === before; tries++)
      session.edit(readQueens(n, generateQueens({ seed: randomSeed(), n })));
  });
  revealBoard(context);
}

async function makeSudoku(job: Job, size: number, needs: Needs): Promise<Position> {
  const generating = startGenerating({ seed: randomSeed(), size, needs });
  try {
    return await inSlices(paceOf(job), generating.run);
  } finally {
    generating.free();
  }
}

function askForSudoku(context: Context, app: App): void {
  const { session, text } = context;
  const [words, tasks] = [newPuzzleText(text), new Tasks(session, app.words.share)];
  let { size } = session.figure.position;
  const sizes = select(
    [wholePuzzleOf(session).sizes].flat(),
    (side) => `${side}×${side}`,
    (side) => {
      size = side;
      tasks.clear();
    },
  );
  sizes.show(size);

  const make = (needs: Needs) => async (job: Job) => {
    if (size === 4 && needs !== "reduce") refuse(words.onlyEasy);
    lastGrade = needs;
    const explained = (error: unknown) =>
      error instanceof BackstepError ? refuse(text.asSentence(explain(error, text))) : Promise.reject(error);
    session.edit(await makeSudoku(job, size, needs).catch(explained));
    dialog.close();
    revealBoard(context);
    return words.made;
  };
  const grades = GRADES.map((needs) => {
    const { name, note } = words.grades[needs];
    const attributes = { type: "button", value: needs, autofocus: needs === lastGrade };
    return tasks.bind(h("button", attributes, h("b", {}, name), " ", h("span", { class: "minor" }, note)), make(needs));
  });
  const dialog = openDialog(
    app,
    words.title,
    h("label", {}, words.size, sizes.element),
    h("div", { class: "grades", role: "group", "aria-label": words.difficulty }, ...grades),
    tasks.element,
  );
  dialog.classList.add("narrow");
  dialog.addEventListener("close", () => tasks.cancel());
}

const MAKERS: Record<string, (context: Context, app: App) => void> = { queens: newQueens, sudoku: askForSudoku };

export function newPuzzleButton(context: Context, app: App): HTMLElement[] {
  const make = MAKERS[context.session.puzzle.name];
  return make ? [button({ class: "new" }, () => make(context, app), newPuzzleText(context.text).title)] : [];
}
