// Turns pointers and the wheel on a chart into hovering, clicking, dragging and zooming.
import type { Point } from "../../draw/pen.js";
import { consume } from "../../ui/dom.js";
import { clamp } from "../../ui/numbers.js";

interface Gestures {
  hover(point: Point | null): void;
  click(point: Point): void;
  /** `start` is where the drag began, and `by` how far it has come since the last call. */
  drag(point: Point, start: Point, by: Point): void;
  pan(by: Point): void;
  zoom(factor: number, about: Point): void;
}

/** A press that moves further than this, in pixels, is a drag. */
const CLICK_SLACK = 4;

const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export function watchGestures(element: HTMLElement, gestures: Gestures): void {
  const pointers = new Map<number, { start: Point; last: Point }>();
  let isDragging = false;

  function locate({ clientX, clientY }: MouseEvent): Point {
    // A slide show may have scaled the whole element.
    const { left, top, width } = element.getBoundingClientRect();
    const scale = element.offsetWidth / width;
    return [(clientX - left) * scale, (clientY - top) * scale];
  }

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, { start: locate(event), last: locate(event) });
    isDragging = pointers.size > 1;
  });
  element.addEventListener("pointermove", (event) => {
    const [point, pointer] = [locate(event), pointers.get(event.pointerId)];
    gestures.hover(pointer || event.pointerType === "touch" ? null : point);
    if (!pointer) return;
    isDragging ||= distance(point, pointer.start) > CLICK_SLACK;
    const other = [...pointers.values()].find((each) => each !== pointer);
    if (other) gestures.zoom(distance(point, other.last) / (distance(pointer.last, other.last) || 1), other.last);
    else if (isDragging) gestures.drag(point, pointer.start, [point[0] - pointer.last[0], point[1] - pointer.last[1]]);
    pointer.last = point;
  });
  element.addEventListener("pointerup", (event) => {
    if (pointers.delete(event.pointerId) && !isDragging) gestures.click(locate(event));
  });
  element.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  element.addEventListener("pointerleave", () => gestures.hover(null));

  // A plain turn of the wheel belongs to the article. A pinch on a touchpad arrives with Ctrl.
  const onWheel = (event: WheelEvent) => {
    const isZoom = event.ctrlKey || event.metaKey;
    if (!isZoom && Math.abs(event.deltaX) <= Math.abs(event.deltaY)) return;
    consume(event);
    if (isZoom) gestures.zoom(Math.exp(-clamp(event.deltaY, -30, 30) / 100), locate(event));
    else gestures.pan([-event.deltaX, 0]);
  };
  element.addEventListener("wheel", onWheel, { passive: false });
}
