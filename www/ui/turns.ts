// Spreads a script's start over short tasks: first its chores, then the figures, each in its turn.
import { type Chore, chores } from "../core/chores.js";

/** The first chores are slow, with nothing compiled, and get a task each. Later ones are quick, and spare the page frames. */
const [FIRST_SLICE_MS, LONGEST_SLICE_MS] = [5, 40];

const waiting: Chore[] = [];

const isLoading = (): boolean => document.readyState !== "complete";

/** Until a task that, unlike a timer's, is not put off in a hidden tab; or until `load` is about to fire. */
function pause(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    const onState = () => isLoading() || resolve();
    document.addEventListener("readystatechange", onState);
    port1.onmessage = () => {
      document.removeEventListener("readystatechange", onState);
      resolve(port1.close());
    };
    port2.postMessage(0);
  });
}

/**
 * Keeps the page's `load` waiting, so that it finds the figures in place, as do a link's anchor and a restored scroll.
 * An image with no address fetches nothing, and holds `load` until its error is handled.
 */
function holdLoad(): void {
  if (waiting.length > 0 && isLoading()) Object.assign(new Image(), { onerror: holdLoad, src: "" });
}

async function work(): Promise<void> {
  holdLoad();
  const wasLoading = isLoading();
  let [until, done] = [0, 0];
  for (let chore = waiting[0]; chore; chore = waiting[0]) {
    // Safari's `load` won't wait, so all that is left is done just before it.
    if (performance.now() >= until && isLoading() === wasLoading) {
      await pause();
      until = performance.now() + Math.min(FIRST_SLICE_MS + done / 2, LONGEST_SLICE_MS);
    }
    try {
      // The wait lets a figure's update, which is a microtask, count for this slice.
      if (await chore()) continue;
    } catch {
      // The page forbids WebAssembly, which each figure finds and says for itself.
    }
    waiting.shift();
    done++;
  }
}

function queue(added: Chore[]): void {
  for (const chore of added) if (waiting.push(chore) === 1) void work();
}

/** A whole script that comes after `load` starts at once, as released: nothing else would say when it is ready. */
export function prepare(isWhole: boolean): void {
  if (isLoading() || !isWhole) queue(chores.splice(0));
}

/** Says whether a figure's work must wait. If so, its `parts` are called in their turn. */
export function awaitTurn(...parts: Chore[]): boolean {
  const mustWait = waiting.length > 0 || isLoading();
  if (mustWait) queue(parts);
  return mustWait;
}

/** As `awaitTurn`, for a figure that is in sight, and so goes before those that wait. */
export function awaitNextTurn(chore: Chore): boolean {
  if (waiting.length > 0) waiting.splice(1, 0, chore);
  return waiting.length > 0;
}
