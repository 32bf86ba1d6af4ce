// Keeps a link in the address bar, without adding to the history.
import { ifAllowed } from "./if-allowed.js";
import { navigationType } from "./visit.js";

/** Safari refuses more than 100 changes in 30 seconds. A short burst is written at once; the rest waits. */
const BURST = 20;
const BURST_MS = 10_000;
const WHILE_PLAYING_MS = 1500;

/** A reload takes the address as it is, so the latest link crosses it in the tab's storage. */
const LATEST_KEY = "backstep.latest-link";

export class AddressBar {
  #writtenAt: number[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** Null until the reader has changed what their link opened. */
  #latest: string | null = null;
  /** The address as it was last followed or written. Any other is a link whose `hashchange` is still to come. */
  #known = location.hash;

  /** After a reload: the step that the reader was on, which a link with a range does not hold. */
  recoveredStep: number | null = null;

  constructor(currentStep: () => number | null) {
    ifAllowed(() => {
      const [shown, latest, step] = JSON.parse(sessionStorage.getItem(LATEST_KEY) ?? "[]");
      const type = navigationType();
      const isReturn = type === "reload" || (type === "back_forward" && shown === location.href);
      if (!isReturn || !latest || shown.split("#")[0] !== location.href.split("#")[0]) return;
      sessionStorage.removeItem(LATEST_KEY);
      this.#write(latest);
      this.recoveredStep = step;
    });
    const keep = () => {
      const latest = this.#latest ?? location.hash;
      sessionStorage.setItem(LATEST_KEY, JSON.stringify([location.href, latest, currentStep()]));
    };
    // A framed figure shares the storage with the page around it, and has no address to keep.
    if (self !== top) return;
    addEventListener("pagehide", () => ifAllowed(keep));
  }

  show(hash: string, isPlaying: boolean): void {
    clearTimeout(this.#timer);
    this.#latest = hash;
    if (hash === location.hash) return;
    const afterBurst = (this.#writtenAt.at(-BURST) ?? -Infinity) + BURST_MS;
    const afterLast = (this.#writtenAt.at(-1) ?? -Infinity) + (isPlaying ? WHILE_PLAYING_MS : BURST_MS / BURST);
    const wait = (isPlaying ? afterLast : Math.min(afterBurst, afterLast)) - performance.now();
    if (wait > 0) this.#timer = setTimeout(() => this.#write(hash), wait);
    else this.#write(hash);
  }

  /** The reader has gone to another address: drops a link that is still waiting. */
  follow(): void {
    this.#known = location.hash;
    clearTimeout(this.#timer);
    this.#latest = null;
  }

  #write(hash: string): void {
    if (location.hash !== this.#known) return;
    this.#writtenAt = [...this.#writtenAt.slice(1 - BURST), performance.now()];
    ifAllowed(() => history.replaceState(history.state, "", hash));
    this.#known = location.hash;
  }
}
