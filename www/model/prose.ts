// The author's words about a figure: the notes that caption its steps, and the links that move it. No DOM.
import type { BackstepError, Square } from "../core/index.js";
import type { Companion } from "./companion.js";
import { attempt, explain, InputError } from "./errors.js";
import { readHighlight } from "./highlight.js";
import type { Player } from "./player.js";
import type { Attributes } from "./puzzle.js";
import { type Scene, withBoards } from "./scene.js";
import type { Session } from "./session.js";
import { readStepOrName, type Step, sideOf } from "./steps.js";
import type { Views } from "./track.js";

/** A note or a link has `at`, `to` and `highlight`. They are read once for each object. */
export interface Note {
  attributes: Attributes;
  text: string;
}

/** What those attributes mean in the author's search. */
interface Cue {
  /** Undefined for a link that only points. */
  at?: Step;
  to?: Step;
  squares?: readonly Square[];
  error?: BackstepError | null;
}

/** The link that was followed last, for as long as the figure stays with it. */
interface Followed {
  link: Attributes;
  player: Player;
  phase: "going" | "playing" | "resting";
  /** Where it holds though that is not one of its own steps. */
  step?: number;
}

export class Prose implements Companion {
  notes: readonly Note[] = [];
  readonly #session: Session;
  #cues = new WeakMap<Attributes, Cue>();
  /** The figure's data that the cues were read for. */
  #sources: unknown[] = [];
  #followed: Followed | null = null;

  constructor(session: Session) {
    this.#session = session;
  }

  get noteErrors(): BackstepError[] {
    return this.notes.flatMap(({ attributes }) => {
      const error = this.errorOf(attributes);
      return error ? [new InputError((text) => `<backstep-note> ${explain(error, text)}`)] : [];
    });
  }

  /** What is wrong with a note or a link, as far as the search has been walked. */
  errorOf(attributes: Attributes): BackstepError | null {
    const cue = this.#cue(attributes);
    const { player, figure } = this.#session;
    if (!cue.error && figure.isAuthored && !figure.data.extraSolutions && !player.isDisposed) {
      const [at, to] = (["at", "to"] as const).map((end) =>
        end in attributes ? player.landmarks.find(cue[end] ?? 0, end) : undefined,
      );
      if (at instanceof Error) cue.error = at;
      else if (to instanceof Error) cue.error = to;
      else if ((at ?? 0) > (to ?? Infinity)) cue.error = new InputError((text) => text.errors.backwards);
    }
    return cue.error ?? null;
  }

  /** Whether a link is the one that was followed or, while that has no steps or there is none, one to this step. */
  isCurrent(link: Attributes): boolean {
    const followed = this.#followed?.link;
    if (link === followed) return true;
    return (!followed || this.#cue(followed).at === undefined) && this.#covers(this.#cue(link));
  }

  /** Brings back the author's search, and goes to a link's step. Unless it `mayPlay`, a range shows its last step. */
  activate(link: Attributes, mayPlay = true): void {
    const session = this.#session;
    if (this.errorOf(link)) return;
    const { at, to } = this.#cue(link);
    const { figure, destination } = session;
    this.#followed = null;
    if (at !== undefined || figure.position.size !== figure.data.origin.size)
      session.present(figure.asAuthored(destination));
    if (this.errorOf(link)) return;
    if (at !== undefined) {
      const last = session.player.landmarks.find(to ?? at);
      // The figure's own range must not hold its prose back.
      if (!(typeof last === "number" && last <= session.figure.range.to)) session.choose({ to: Infinity, loop: false });
      session.cancelAutoplay();
      session.player.pause();
      session.goTo(mayPlay ? at : (to ?? at));
    }
    this.#followed = { link, player: session.player, phase: "going" };
    session.changed();
  }

  /** For a link that has been changed or removed. */
  release(link: Attributes): void {
    if (this.#followed?.link !== link) return;
    this.#followed = null;
    this.#session.changed();
  }

  follow(): void {
    const { player, goal, takesAnswers } = this.#session;
    if (this.#followed?.player !== player) this.#followed = null;
    const followed = this.#followed;
    if (!followed || goal !== player.step) return;
    const cue = this.#cue(followed.link);
    const isShort = cue.to !== undefined && this.#side(cue.to) < 0;
    if (followed.phase === "going") {
      // An exercise passes over some steps.
      if (cue.at === undefined || takesAnswers) followed.step = player.step;
      followed.phase = isShort && !player.isAtEnd && !takesAnswers && this.#covers(cue) ? "playing" : "resting";
      // The reader has yet to see the range's first step.
      if (followed.phase === "playing") player.play(1000 / this.#session.figure.settings.speed);
    } else if (followed.phase === "playing" && !(isShort && player.isPlaying)) {
      followed.phase = "resting";
      // Fast play takes many steps at once.
      if (player.isPlaying) void player.seek(cue.to ?? 0);
    }
    if (cue.at === undefined && player.isPlaying) followed.step = player.step;
    if (player.step !== followed.step && !player.isBusy && !this.#covers(cue)) this.#followed = null;
  }

  /** A note on one step wins over a note on a range, and a later one over an earlier. */
  tell(scene: Scene, views: Views): Scene {
    const { figure, takesAnswers, player } = this.#session;
    const isReadersAnswer = figure.data.chosen.show && scene.lanes[0].board.annotation?.view;
    // An exercise stops short of a `choose` or a dead end, which only its hint puts on the board.
    const shown: Views = takesAnswers ? [scene.lanes[0].board.view] : views;
    const notes = this.notes.filter(({ attributes }) => {
      const cue = this.#cue(attributes);
      return !isReadersAnswer && this.#covers({ at: figure.start, ...cue }, shown);
    });
    const note = notes.findLast(({ attributes }) => !("to" in attributes)) ?? notes.at(-1);
    const link = this.#followed && this.#cue(this.#followed.link);
    const linked = link && (views === player.views || this.#covers(link, views)) ? link.squares : undefined;
    const highlight = linked ?? (note && this.#cue(note.attributes).squares);
    const marked = highlight ? withBoards(scene, { highlight }) : scene;
    if (!note?.text) return marked;
    // An exercise still has to ask its question, and to judge the answer.
    return { ...marked, note, ...(!takesAnswers && { sentence: () => note.text, invitation: undefined }) };
  }

  #cue(attributes: Attributes): Cue {
    const { figure } = this.#session;
    const sources = [figure.data.authored, figure.data.origin];
    if (sources.some((source, index) => source !== this.#sources[index])) this.#cues = new WeakMap();
    this.#sources = sources;
    const known = this.#cues.get(attributes);
    if (known) return known;
    const cue: Cue = {};
    cue.error = attempt(() => {
      const { at, to, highlight } = attributes;
      if (at !== undefined) cue.at = readStepOrName(at, "at");
      else if (to !== undefined || highlight === undefined) cue.at = figure.data.sought.at ?? figure.data.authored.at;
      if (to !== undefined) cue.to = readStepOrName(to, "to");
      if (highlight !== undefined) cue.squares = readHighlight(highlight, figure.data);
    });
    this.#cues.set(attributes, cue);
    return cue;
  }

  /** The words speak of the author's search: not of the reader's, nor of what "Keep searching" adds to it. */
  #covers({ at, to = at, error }: Cue, views = this.#session.player.views): boolean {
    const { figure, player } = this.#session;
    const { authored, extraSolutions } = figure.data;
    if (error || at === undefined || !figure.isAuthored || figure.settings.by !== authored.by) return false;
    if (extraSolutions && sideOf(views[0], `solution:${authored["max-solutions"]}`) > 0) return false;
    const isBetweenSteps = views === player.views && player.line > figure.lineAt(player.step);
    return this.#side(at, views) >= 0 && this.#side(to ?? at, views) + Number(isBetweenSteps) / 2 <= 0;
  }

  #side(step: Step, views = this.#session.player.views): number {
    const clock = { step: Math.max(...views.map((view) => view.step)), finished: views.every((view) => view.finished) };
    return sideOf({ ...views[0], ...clock }, step);
  }
}
