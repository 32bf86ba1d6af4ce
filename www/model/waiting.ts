// What a figure puts off until somebody looks: a long way to a step, walking ahead, and playing.
import type { Host, Nearness } from "./host.js";
import type { Session } from "./session.js";
import { isName, QUICK_STEPS, type Step } from "./steps.js";

/** The longest that a way which was put off may hold up the page. The rest of it goes in slices. */
const URGENT_MS = 2000;

export class Waiting {
  readonly #session: Session;
  nearness: Nearness = "far";
  /** The step that the player has yet to set out for. */
  step: Step | null = null;
  isAutoplayDue: boolean;

  constructor(session: Session) {
    this.#session = session;
    this.isAutoplayDue = session.figure.settings.autoplay;
  }

  /** Goes to a step now, unless the way is long and nobody looks. */
  goTo(step: Step): void {
    const session = this.#session;
    const { player } = session;
    const found = isName(step) && !player.isDisposed && player.landmarks.find(step);
    const goal = typeof found === "number" ? found : step;
    this.step = goal;
    if (session.isNear || (!isName(goal) && goal <= QUICK_STEPS)) session.attend();
  }

  /** Sends the player on the way that was put off. */
  setOut(step: Step, isUrgent: boolean): void {
    const { player, figure } = this.#session;
    this.tune();
    if (isUrgent) player.hurryTo(step, URGENT_MS);
    void player.seek(step, figure.lineAt(step));
  }

  /** Gives the player the figure's range and speed. Out of sight, it waits with playing. */
  tune(): void {
    const { player, figure } = this.#session;
    player.tune(figure.range, figure.settings.speed, this.nearness === "visible");
  }

  /** Starts what the figure is near enough for. */
  follow(host: Host): void {
    const { player, isNear } = this.#session;
    if (isNear) player.lookAhead();
    if (!this.isAutoplayDue || this.nearness !== "visible") return;
    this.isAutoplayDue = false;
    if (host.allowsAutoplay()) player.play();
  }
}
