// A session with no DOM, on a clock that the test turns by hand.
import { importSources } from "../api/sources.mjs";

export const model = await importSources(
  "activities/predict/activity",
  "activities/race/activity",
  "activities/race/growth",
  "activities/watch/activity",
  "entries/puzzles",
  "export/html",
  "export/selection",
  "model/errors",
  "model/figure",
  "model/prose",
  "model/session",
  "model/steps",
  "text/en",
  "workbench/answers/answering",
  "workbench/answers/hinting",
  "workbench/intake/shelf",
  "workbench/resizing",
  "workbench/seeding",
);

const FRAME_MS = 16;

// The engine reads this clock for its budgets. Each reading takes a fixed time, so a slice does the same work on any machine.
const READING_MS = 0.125;
let readings = 0;
performance.now = () => ++readings * READING_MS;

export class HandClock {
  time = 0;
  #frames = new Set();
  #tasks = new Set();

  now = () => this.time;
  nextFrame = (callback) => this.#add(this.#frames, callback);
  soon = (callback) => this.#add(this.#tasks, callback);

  /** How many callbacks are waiting. */
  get pending() {
    return this.#frames.size + this.#tasks.size;
  }

  /** Lets time pass frame by frame, with one round of tasks after each. */
  pass(milliseconds) {
    for (const end = this.time + milliseconds; this.time < end; ) {
      this.time += FRAME_MS;
      for (const queue of [this.#frames, this.#tasks]) {
        for (const entry of [...queue]) if (queue.delete(entry)) entry.callback();
      }
    }
  }

  /** Runs tasks until none is left. */
  settle() {
    for (const entry of this.#tasks) if (this.#tasks.delete(entry)) entry.callback();
  }

  #add(queue, callback) {
    const entry = { callback };
    queue.add(entry);
    return () => queue.delete(entry);
  }
}

/** `heard` lists what the session told its host. */
export function open(t, puzzle, attributes, nearness = "visible") {
  const { Answering, Figure, Growth, Prose, Resizing, Session, Shelf, predict, race, watch } = model;
  const [clock, heard] = [new HandClock(), []];
  const session = new Session(Figure.of(puzzle).author(attributes, ""), {
    clock,
    kinds: [watch, predict, race],
    companions: [model.Seeding, model.Hinting, Answering, Shelf, Resizing, Growth, Prose],
    allowsAutoplay: () => true,
    changed: () => heard.push("changed"),
    edited: () => heard.push("edited"),
    answered: () => heard.push("answered"),
    failed: (error) => heard.push(error.code),
  });
  session.setNearness(nearness);
  t.after(() => session.close());
  return { session, clock, heard, says: () => session.scene.sentence(model.textOf(session)) };
}

export const queens = (t, attributes, nearness) => open(t, model.wholeQueens, attributes, nearness);
export const sudoku = (t, attributes, nearness) => open(t, model.wholeSudoku, attributes, nearness);
