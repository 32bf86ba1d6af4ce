// Keeps a link in the address bar, without adding to the history.

/** Safari refuses more than 100 changes in 30 seconds. A short burst is written at once; the rest waits. */
const BURST = 20;
const BURST_MS = 10_000;
const WHILE_PLAYING_MS = 1500;

export class AddressBar {
  #writtenAt: number[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  show(hash: string, isPlaying: boolean): void {
    this.cancel();
    if (hash === location.hash) return;
    const afterBurst = (this.#writtenAt.at(-BURST) ?? -Infinity) + BURST_MS;
    const afterLast = (this.#writtenAt.at(-1) ?? -Infinity) + (isPlaying ? WHILE_PLAYING_MS : BURST_MS / BURST);
    const wait = (isPlaying ? afterLast : Math.min(afterBurst, afterLast)) - performance.now();
    if (wait > 0) this.#timer = setTimeout(() => this.#write(hash), wait);
    else this.#write(hash);
  }

  /** Drops a link that is still waiting. */
  cancel(): void {
    clearTimeout(this.#timer);
  }

  #write(hash: string): void {
    this.#writtenAt = [...this.#writtenAt.slice(1 - BURST), performance.now()];
    try {
      history.replaceState(null, "", hash);
    } catch {
      // A sandboxed frame may not change its address. "Copy link" works all the same.
    }
  }
}
