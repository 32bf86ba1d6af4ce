// Keeps a finger's drag on a control from the host, which may be a slide show that takes any swipe for the next slide.

/** A swipe anywhere else, as on the board, is still the host's. */
const DRAGGED = ".timeline, .pane";

export function containDrags(frame: HTMLElement): void {
  const contain = (event: Event) => {
    if ((event as PointerEvent).pointerType !== "mouse" && (event.target as Element).closest(DRAGGED))
      event.stopPropagation();
  };
  for (const type of ["pointerdown", "pointermove", "touchstart", "touchmove", "touchend"])
    frame.addEventListener(type, contain, { passive: true });
}
