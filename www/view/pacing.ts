// Spares the browser what nobody could follow, while steps come quickly.
import { afterUpdate, type Context, type Part } from "./context.js";

const FRAMES_BETWEEN_DRAWINGS = 10;
/** All parts go by the same beats, so that the frames between them need no layout. */
const BEAT_MS = 100;
/** Changes that are less than this apart make a run. */
const RUN_MS = 150;

/**
 * Gives a function to call when a box gets other text. During a run of changes the box is `steady`: held at its least
 * height, as long as the text fits in that, so that the page around it needs no layout.
 */
export function heightHolder(box: HTMLElement): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const letGo = () => box.classList.toggle("steady", false);
  return () => {
    if (timer) {
      box.classList.toggle("steady", true);
      afterUpdate(() => box.scrollHeight > box.clientHeight && letGo());
    }
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = undefined;
      letGo();
    }, RUN_MS);
  };
}

/** While steps rush by, the part is updated once a beat. */
export function onBeats({ session }: Context, { element, update }: Part): Part {
  let last: number;
  return {
    element,
    update() {
      const beat = session.player.isRushing ? Math.floor(performance.now() / BEAT_MS) : Number.NaN;
      if (beat !== last) update();
      last = beat;
    },
  };
}

/**
 * Lets a picture beside the board skip frames while a step comes in every one, as from a held key on a slow machine.
 * The function that it gives asks for `draw` before the next paint. The last call of a run is always drawn, a frame later.
 */
export function paced(signal: AbortSignal, draw: () => void): () => void {
  let [frame, run, isAsked, isOwed] = [0, 0, false, false];
  function tick(): void {
    const isDue = isAsked ? run % FRAMES_BETWEEN_DRAWINGS === 0 : isOwed;
    [frame, run] = isAsked ? [requestAnimationFrame(tick), run + 1] : [0, 0];
    [isAsked, isOwed] = [false, !isDue];
    if (isDue && !signal.aborted) draw();
  }
  return () => {
    isAsked = true;
    if (!frame) frame = requestAnimationFrame(tick);
  };
}
