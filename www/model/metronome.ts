// Turns a speed into steps, frame by frame. There is one loop, however often it is started.
import type { Cancel, Clock } from "./clock.js";

/** A frame that comes later than this, as after a hidden tab, does not make up for the time. */
const LONGEST_FRAME_MS = 250;
/** Between slow steps it asks for no frames, each of which costs the browser work. It wakes this often, to heed a new speed. */
const LONGEST_NAP_MS = 120;
/** It wakes about half a frame before a step is due, and takes the step in the frame that comes. */
const WAKE_EARLY_MS = 8;
/** Steps that come in every frame are a blur, for which 30 pictures a second do. At top speed, each frame's work counts. */
const SHORTEST_NAP_MS = 18;

export class Metronome {
  readonly #clock: Clock;
  readonly #onSteps: (steps: number) => void;
  #cancel: Cancel | undefined;
  #lastTime = 0;
  #owed = 0;
  /** Steps a second; `Infinity` for as many as fit in a frame. */
  speed = 1;

  constructor(clock: Clock, onSteps: (steps: number) => void) {
    this.#clock = clock;
    this.#onSteps = onSteps;
  }

  /** Whether the delay that it was started with still lasts. */
  get isResting(): boolean {
    return this.#clock.now() < this.#lastTime;
  }

  /** The first step comes at once, or after `delayMs`; but no rest is shorter than a step. */
  start(delayMs = 0): void {
    this.stop();
    this.#lastTime = this.#clock.now() + (delayMs && Math.max(delayMs, 1000 / this.speed));
    this.#owed = 1;
    this.#cancel = this.#clock.nextFrame(this.#tick);
  }

  stop(): void {
    this.#cancel?.();
  }

  readonly #tick = (): void => {
    const now = this.#clock.now();
    let steps = 0;
    if (now >= this.#lastTime) {
      const owed = this.#owed + (Math.min(now - this.#lastTime, LONGEST_FRAME_MS) / 1000) * this.speed;
      const early = Math.min(0.5, (WAKE_EARLY_MS / 1000) * this.speed);
      steps = this.speed === Infinity ? Infinity : Math.floor(owed + early);
      this.#owed = owed - steps || 0;
      this.#lastTime = now;
    }
    const untilDueMs = this.#lastTime - now + (1000 * (1 - this.#owed)) / this.speed;
    const napMs = Math.max(untilDueMs - WAKE_EARLY_MS, steps > 0 && steps < Infinity ? SHORTEST_NAP_MS : 0);
    this.#cancel = this.#clock.nextFrame(this.#tick, Math.min(napMs, LONGEST_NAP_MS));
    if (steps > 0) this.#onSteps(steps);
  };
}
