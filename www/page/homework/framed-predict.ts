// A plain figure in predict mode, in the bare view: its score goes to the course platform, and its attempt survives a reload.
import { Attempt, movesIn } from "../../activities/predict/attempt.js";
import type { AnyView, Search } from "../../core/index.js";
import type { Session } from "../../model/session.js";
import { ifAllowed } from "../if-allowed.js";
import { type Pace, settled, startWork, viewAt, workQueue } from "../pace.js";
import type { Tab } from "../tab.js";
import { digest } from "./model/hash.js";
import { isAnswers } from "./model/marking.js";
import { Platform } from "./model/platform.js";
import { markupOf, searchOf } from "./model/task.js";

/** A search that goes on for longer counts as this long: nobody comes near a thousandth of it. */
const LONGEST_STEPS = 1_000_000;
const JUMP_MS = 100;

const decisionsAt = ({ stats }: AnyView): number => stats.guesses + stats.backtracks;

/** Over all the decisions from the author's `at` to their `to`. Null if the answers do not fit the search. */
async function scoreOf(session: Session, search: Search<AnyView>, answers: string, pace: Pace): Promise<number | null> {
  const { figure, puzzle } = session;
  const { at, to } = figure.data.authored;
  if (!isAnswers(answers, puzzle)) return null;
  const [first, last] = [await viewAt(search, at, pace), await viewAt(search, Math.min(to, at + LONGEST_STEPS), pace)];
  const attempt = new Attempt(search, puzzle, first.size);
  let right = 0;
  for (const move of movesIn(answers)) {
    const { score } = attempt;
    // What follows "Keep searching" is beyond this search, and beyond the exercise.
    if (!attempt.replay(move, Infinity, JUMP_MS)) {
      if (attempt.decisions > 0 && !attempt.due()) break;
      return null;
    }
    if (attempt.step > first.step && attempt.step <= last.step) right += attempt.score - score;
    await pace();
  }
  return right / Math.max(1, decisionsAt(last) - decisionsAt(first));
}

/** Does nothing unless the tab has just opened a link in predict mode. */
export function watchFramedPredict(tab: Tab, signal: AbortSignal): void {
  const session = tab.session();
  if (!session?.activity.answer) return;
  startWork(signal, async (pace) => {
    await settled(session, pace);
    if (session.takesAnswers) connect(tab, session, signal);
  });
}

function connect(tab: Tab, session: Session, signal: AbortSignal): void {
  const { written } = session.figure.data;
  const id = digest(JSON.stringify([markupOf(session.figure), written.at, written.to, written.answers]));
  const [key, search] = [`backstep.attempt.${id}`, searchOf(session.figure)];
  const opening = session.figure.data.authored.answers;
  let hasMoved = false;

  // One at a time, since they share the search, and so that the last report is the latest.
  const then = workQueue(signal);
  const withScore = (answers: string, use: (score: number) => void) =>
    then(async (pace) => {
      const score = session.figure.isAuthored ? await scoreOf(session, search, answers, pace) : null;
      if (score !== null) use(score);
    });

  const report = (answers: string) =>
    withScore(answers, (score) => {
      ifAllowed(() => sessionStorage.setItem(key, answers));
      platform.report(score, { name: "", attempt: 1, answers });
    });
  const restore = (answers: string) =>
    withScore(answers, () => {
      // An answer that comes late must not take away more than it brings.
      if (hasMoved && answers.length <= session.figure.settings.answers.length) return;
      session.choose({ answers });
      if (hasMoved) report(answers);
    });

  const kept = ifAllowed(() => sessionStorage.getItem(key));
  if (kept) restore(kept);
  const platform = new Platform(id, signal, (work) => restore(work?.answers ?? opening));
  const onResult = () => {
    hasMoved = true;
    report(session.figure.settings.answers);
  };
  tab.element.addEventListener("backstep-result", onResult, { signal });
}
