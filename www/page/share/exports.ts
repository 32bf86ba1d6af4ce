// The share dialog's exports: pictures, an animation and traces.
import { alternativeOf, type PicturePart } from "../../export/alternative.js";
import { type Drawing, toPng, toSvg } from "../../export/drawing.js";
import { MOST_FRAMES, toGif } from "../../export/gif.js";
import type { Job } from "../../export/job.js";
import { boardsOf, inLanes, treesUpTo } from "../../export/pictures.js";
import { lastTracedStep, toJsonTrace, toTextTrace } from "../../export/trace.js";
import { strategyTitle } from "../../model/puzzle.js";
import { type Child, h } from "../../ui/dom.js";
import { refuse } from "../tasks.js";
import type { Sharing } from "./dialog.js";

function row(title: string, note: Child, ...controls: Child[]): HTMLElement {
  const heading = h("div", {}, title, h("div", { class: "minor" }, note));
  return h("div", { class: "export", role: "group", "aria-label": title }, heading, ...controls);
}

/** Gives the job back, if there is a search for it to read. */
const searching = (job: Job, { words }: Sharing): Job => (job.session.player.isBlocked ? refuse(words.blocked) : job);

function pictureRows(sharing: Sharing): Child[] {
  const { context, words, tasks } = sharing;
  const { session, palette } = context;
  function pictures(title: string, kind: PicturePart, draw: (job: Job) => Promise<Drawing[]>): HTMLElement {
    const name = `${kind}-step-${session.scene.step}`;
    const whole = async (job: Job) => inLanes(context, session.scene, await draw(job));
    const svg = async (job: Job) => {
      const markup = toSvg(await whole(job), palette(), alternativeOf(context, session.scene, kind));
      return new Blob([markup], { type: "image/svg+xml" });
    };
    const png = async (job: Job) => toPng(await whole(job), palette());
    return row(title, null, tasks.saver("SVG", `${name}.svg`, svg), tasks.saver("PNG", `${name}.png`, png));
  }
  const trees = async (job: Job) => (await treesUpTo(context, searching(job, sharing), session.scene))(session.scene);
  return [
    pictures(words.board, "board", async () => boardsOf(context, session.scene)),
    pictures(words.tree, "tree", trees),
  ];
}

function animationRow({ context, words, moment, tasks }: Sharing): Child {
  const { horizon } = context.session.scene;
  const withTrees = h("input", { type: "checkbox" });
  async function gif(job: Job): Promise<Blob> {
    const [from, to] = moment.draftSteps();
    const frames = Math.min(to, horizon) - from + 1;
    if (frames < 2) refuse(words.notPlayed(horizon));
    if (frames > MOST_FRAMES) refuse(words.tooManyFrames(frames, MOST_FRAMES));
    return toGif(context, job, await moment.steps(job), withTrees.checked);
  }
  return row(
    words.animation,
    horizon < Infinity ? words.playedNote(horizon) : words.animationNote(MOST_FRAMES),
    h("label", { class: "minor" }, withTrees, words.withTree),
    tasks.saver("GIF", "steps.gif", gif),
  );
}

/** A trace is of one search, so each lane has its own. */
function traceRows(sharing: Sharing): Child[] {
  const { context, words, tasks } = sharing;
  const { session, text } = context;
  const strategies = [...new Set(session.scene.lanes.map(({ strategy }) => strategy))];
  return strategies.map((strategy, lane) => {
    const [title, name] =
      strategies.length === 1
        ? [words.trace, "trace"]
        : [words.traceOf(strategyTitle(session.puzzle, strategy, text)), `trace-${strategy}`];
    return row(
      title,
      words.traceNote(lastTracedStep(session)),
      tasks.saver(words.text, `${name}.txt`, (job) => toTextTrace(searching(job, sharing), lane, text, words.traceCut)),
      tasks.saver("JSON Lines", `${name}.jsonl`, (job) => toJsonTrace(searching(job, sharing), lane)),
    );
  });
}

export function fileSection(sharing: Sharing): Child[] {
  return [
    h("h3", {}, sharing.words.export),
    h("div", { class: "pictures" }, ...pictureRows(sharing)),
    animationRow(sharing),
    ...traceRows(sharing),
  ];
}
