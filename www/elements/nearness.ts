// How close each figure is to the screen. All figures share two observers.
import type { Nearness } from "../model/host.js";
import { awaitTurn } from "../ui/turns.js";

/** A figure wakes this far from the screen, so that it is drawn by the time that it is seen. Chromium adds its two margins. */
const MARGIN = "700px";
/** Observers first report after a frame has been painted. So many figures are taken to be near until then. */
const MOST_PRESUMED = 4;

interface Watch {
  /** Undefined until it is observed or presumed. */
  isNear?: boolean;
  isVisible: boolean;
  report(nearness: Nearness): void;
}

const watches = new Map<Element, Watch>();
let observers: IntersectionObserver[] | undefined;

const nearnessOf = ({ isNear, isVisible }: Watch): Nearness => (isVisible ? "visible" : isNear ? "near" : "far");

function observer(fact: "isNear" | "isVisible", options?: IntersectionObserverInit): IntersectionObserver {
  return new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      const watch = watches.get(target);
      if (!watch) continue;
      const isChange = !watch[fact] === isIntersecting;
      watch[fact] = isIntersecting;
      if (isChange) watch.report(nearnessOf(watch));
    }
  }, options);
}

/** Reports each change, from far, until `signal` aborts. */
export function watchNearness(element: Element, signal: AbortSignal, report: Watch["report"]): void {
  const margins = { rootMargin: MARGIN, scrollMargin: MARGIN };
  observers ??= [observer("isNear", margins), observer("isVisible")];
  const watch: Watch = { isVisible: false, report };
  const presume = () => {
    if (signal.aborted || watch.isNear !== undefined) return;
    let near = 0;
    for (const { isNear } of watches.values()) if (isNear && ++near === MOST_PRESUMED) return;
    watch.isNear = true;
    report(nearnessOf(watch));
  };
  watches.set(element, watch);
  for (const each of observers) each.observe(element);
  signal.addEventListener("abort", () => {
    watches.delete(element);
    for (const each of observers ?? []) each.unobserve(element);
  });
  if (!awaitTurn(presume)) presume();
}
