// What a figure holds only while it is near the screen: the pixels of its canvases, and its watches on sizes.
import { release } from "../draw/easel.js";
import { Emitter } from "../ui/dom.js";

interface Watch {
  element: Element;
  box: ResizeObserverBoxOptions;
  observer: ResizeObserver;
  onSize(entry?: ResizeObserverEntry): void;
}

/** So many figures are whole to a screen reader wherever they stand, which covers any article but a very long one. */
const ALWAYS_FURNISHED = 16;
let stages = 0;

/** Fires `sleep` when it gives its canvases back. */
export class Stage extends Emitter {
  readonly #frame: HTMLElement;
  readonly #watches = new Set<Watch>();
  #isAwake = false;
  #isFurnished = stages++ < ALWAYS_FURNISHED;

  constructor(frame: HTMLElement) {
    super();
    this.#frame = frame;
  }

  /** Whether the figure has its cells and its buttons. It keeps them once it has been awake. */
  get isFurnished(): boolean {
    return this.#isFurnished;
  }

  get isAwake(): boolean {
    return this.#isAwake;
  }

  /** Calls `onSize` on waking and on each change of size, until `signal` aborts. `measure` gives it no entry. */
  watchSize(element: Element, signal: AbortSignal, onSize: Watch["onSize"], box: Watch["box"] = "border-box"): void {
    const watch = { element, box, onSize, observer: new ResizeObserver(([entry]) => onSize(entry)) };
    this.#watches.add(watch);
    if (this.#isAwake) watch.observer.observe(element, { box });
    signal.addEventListener("abort", () => {
      watch.observer.disconnect();
      this.#watches.delete(watch);
    });
  }

  setAwake(isAwake: boolean): void {
    if (isAwake === this.#isAwake) return;
    this.#isAwake = isAwake;
    this.#isFurnished = true;
    for (const { element, box, observer } of this.#watches) {
      if (isAwake) observer.observe(element, { box });
      else observer.disconnect();
    }
    if (isAwake) return;
    this.dispatchEvent(new Event("sleep"));
    for (const canvas of this.#frame.querySelectorAll("canvas")) release(canvas);
  }

  /** For printing, which does not wait for observers. */
  measure(): void {
    if (this.#isAwake) for (const { onSize } of this.#watches) onSize();
  }
}
