// Carries out the setting `show`: puts its answer on the board, keeps the reader's step, and says why if it cannot.
import type { AnyView, BackstepError } from "../../core/index.js";
import { InputError, type Saying } from "../../model/errors.js";
import type { Player } from "../../model/player.js";
import { samePosition } from "../../model/positions.js";
import type { Annotation } from "../../model/scene.js";
import type { Session } from "../../model/session.js";
import { LASTING_ANSWER } from "../../model/settings.js";
import { type SearchSpec, sameSearch, sameSteps } from "../../model/spec.js";
import type { Answering } from "./answering.js";
import type { Display } from "./inquiry.js";
import { answersText } from "./messages.js";

/** An answer with a board of its own takes the search's place at step 0. */
interface Cover {
  /** The step that it took the reader from. */
  step: number;
  /** What that step was a step of: if either changes, the figure was opened anew, and not moved by the reader. */
  player: Player;
  at: number;
  spec: SearchSpec;
}

export class Showing {
  readonly #session: Session;
  readonly #answering: Answering;
  #cover: Cover | null = null;
  /** Made once for each cause, so that the reader can close it. */
  #complaint: { cause: readonly unknown[]; remark: BackstepError | Saying } | null = null;

  constructor(session: Session, answering: Answering) {
    this.#session = session;
    this.#answering = answering;
  }

  /** The setting, except in an exercise, which any of them would spoil. */
  get wanted(): Display["name"] | null {
    return this.#session.takesAnswers ? null : this.#session.figure.settings.show;
  }

  /** Those that get a button. One that is on keeps it, to be switched off by. */
  get offered(): Display["name"][] {
    const displays = this.#session.takesAnswers ? [] : (this.#answering.inquiry?.displays() ?? []);
    return displays.filter(({ name, isOffered }) => isOffered || name === this.wanted).map(({ name }) => name);
  }

  get #display(): Display | undefined {
    const { wanted } = this;
    return wanted ? this.#answering.inquiry?.displays().find(({ name }) => name === wanted) : undefined;
  }

  annotation(view: AnyView): Annotation | null {
    return this.wanted === LASTING_ANSWER || (this.#cover && view.step === 0)
      ? (this.#display?.annotation(view) ?? null)
      : null;
  }

  toggle(name: Display["name"]): void {
    const show = this.wanted === name ? null : name;
    if (show && show !== LASTING_ANSWER) this.#session.player.pause();
    this.#session.choose({ show });
  }

  follow(): void {
    const session = this.#session;
    if (this.#isOvertaken) session.choose({ show: null });
    const { figure, player, destination } = session;
    const before = this.#cover;
    const isSameRun = before?.player === player && before.at === figure.data.authored.at;
    const hasBoard = this.wanted !== LASTING_ANSWER && this.#display?.annotation(player.views[0]);
    if (hasBoard && !isSameRun) {
      const hasOtherLimit = before && sameSteps(before.spec, figure.spec) && !sameSearch(before.spec, figure.spec);
      const step = hasOtherLimit ? before.step : destination;
      this.#cover = { step, player, at: figure.data.authored.at, spec: figure.spec };
      session.cover(step);
      if (destination > 0) session.visit(0);
    } else if (!hasBoard && before) {
      this.#cover = null;
      session.cover(0);
      if (isSameRun && destination === 0 && !player.isMoving) session.visit(before.step);
    }
    this.#complain();
  }

  /** Whether the reader has turned from an answer that covers the search: by a move, to an exercise or to another position. */
  get #isOvertaken(): boolean {
    const { figure, player, destination, takesAnswers } = this.#session;
    const [{ show }, cover] = [figure.settings, this.#cover];
    if (show === null || show === LASTING_ANSWER) return false;
    if (takesAnswers || player.isPlaying) return true;
    if (cover?.player === player) return destination > 0 && cover.at === figure.data.authored.at;
    return cover !== null && "show" in figure.data.chosen && !samePosition(cover.spec.position, figure.spec.position);
  }

  #complain(): void {
    const session = this.#session;
    const { data } = session.figure;
    const [obstacle, before] = [this.#obstacle(), this.#complaint];
    const cause = [this.wanted, data.origin];
    if (obstacle && before?.cause.every((part, index) => part === cause[index])) return;
    this.#complaint = null;
    if (before && before.remark === (session.refusal ?? session.notice)) session.remark(null);
    if (!obstacle) return;
    // The author's mistake is an error. The reader has only grown the board, or edited it.
    const isAuthors = !("show" in data.chosen) && !session.figure.isEdited;
    const remark: BackstepError | Saying = isAuthors
      ? new InputError(obstacle)
      : (text) => text.asSentence(obstacle(text));
    this.#complaint = { cause, remark };
    session.remark(remark);
  }

  #obstacle(): Saying | null {
    const [{ wanted }, { inquiry, state }, display] = [this, this.#answering, this.#display];
    if (!wanted || !inquiry) return null;
    if (!display) {
      const names = inquiry.displays().map(({ name }) => name);
      return (text) => answersText(text).cannotShow(wanted, names);
    }
    const isMissing = state === "paused" && wanted !== LASTING_ANSWER && !this.#cover;
    return display.obstacle ?? (isMissing ? (text) => answersText(text).noneFound : null);
  }
}
