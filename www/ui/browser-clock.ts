// The browser's time, in the shape that the model asks for. All figures of a page, of whichever script, share its budgets.
import { shared } from "./commons.js";
import { isPrinting } from "./host-page.js";
import { clamp } from "./numbers.js";

/** Once a frame's callbacks and their drawing have taken this long, the others wait for the next. */
const FRAME_MS = 10;
/** What the slices of one task may take together, and the least that each gets. */
const TASK_MS = 20;
const LEAST_SLICE_MS = 1;
/** Paper waits for no second slice, so the first is long. */
const PRINTING_SLICE_MS = 100;

class Ledger {
  /** The callbacks that want a frame, oldest first. */
  readonly queue = new Set<unknown>();
  frameStamp = 0;
  frameStart = 0;
  /** By the slices of this task. */
  spentMs = 0;
}

const ledger = shared("time", Ledger);
const now = (): number => performance.now();

function soon(callback: () => void, delayMs = 0): () => void {
  const timer = setTimeout(() => {
    ledger.spentMs = 0;
    callback();
  }, delayMs);
  return () => clearTimeout(timer);
}

function nextFrame(callback: () => void, delayMs = 0): () => void {
  let frame = 0;
  // Each has a callback of its own, so that the figure before has been drawn, in its microtask, when the time is read.
  const takeTurn = (stamp: number) => {
    const [first] = ledger.queue;
    if (first !== takeTurn) return request();
    // The budget starts with the first turn, so that one is taken in every frame, whatever the page does before it.
    if (stamp !== ledger.frameStamp) [ledger.frameStamp, ledger.frameStart] = [stamp, now()];
    if (now() - ledger.frameStart > FRAME_MS) return request();
    ledger.queue.delete(takeTurn);
    callback();
  };
  const request = (): void => {
    ledger.queue.add(takeTurn);
    frame = requestAnimationFrame(takeTurn);
  };
  const wake = delayMs > 0 ? soon(request, delayMs) : request();
  return () => {
    wake?.();
    cancelAnimationFrame(frame);
    ledger.queue.delete(takeTurn);
  };
}

function ration(slice: (budgetMs: number) => boolean, budgetMs: number): boolean {
  const start = now();
  if (ledger.spentMs === 0) soon(() => {});
  const isDone = slice(isPrinting() ? PRINTING_SLICE_MS : clamp(TASK_MS - ledger.spentMs, LEAST_SLICE_MS, budgetMs));
  ledger.spentMs += now() - start;
  return isDone;
}

export const browserClock = { now, nextFrame, soon, ration };
