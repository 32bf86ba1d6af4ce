// Boxes that scroll by themselves, without ever moving the page.
import { type Child, h } from "./dom.js";

// Not a landmark: several figures on a page would repeat its name.
export function scrollRegion(label: string, ...children: Child[]): HTMLElement {
  return h("div", { class: "scroller", role: "group", tabindex: 0, "aria-label": label }, ...children);
}

/** Scrolls a region, which must be the item's offset parent, until the item is `margin` pixels inside it. */
export function scrollWithin(region: HTMLElement, item: HTMLElement | null | undefined, margin = 4): void {
  if (!item) return;
  const [top, bottom] = [item.offsetTop - margin, item.offsetTop + item.offsetHeight + margin];
  region.scrollTop = Math.min(top, Math.max(region.scrollTop, bottom - region.clientHeight));
}
