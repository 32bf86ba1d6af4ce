// Lets a picture beside the board skip frames while a step comes in every one, as from a held key on a slow machine.

const FRAMES_BETWEEN_DRAWINGS = 6;

/** The function that it gives asks for `draw` before the next paint. The last call of a run is always drawn, a frame later. */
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
