// Links on a slide of reveal.js: a figure stands where the links that have been revealed, as fragments, lead it.
import type { Passage } from "./reading.js";

const links = new Set<Passage>();
/** How many of each figure's links were revealed when it was last moved. */
const followed = new WeakMap<Element, number>();
let observer: MutationObserver | undefined;

const fragmentOf = ({ element }: Passage) => element.closest<HTMLElement>(".fragment");
const placeOf = (link: Passage) => Number(fragmentOf(link)?.dataset.fragmentIndex);

/** It reads classes and not events, so the deck may start before or after this script, and on any fragment. */
export function watchFragments(signal: AbortSignal, link: Passage): void {
  const deck = link.element.closest(".reveal");
  if (!deck) return;
  links.add(link);
  signal.addEventListener("abort", () => links.delete(link));
  observer ??= new MutationObserver(checkFragments);
  observer.observe(deck, { subtree: true, attributeFilter: ["class"] });
}

export function checkFragments(): void {
  const ordered = [...links].filter(fragmentOf).sort((a, b) => placeOf(a) - placeOf(b));
  for (const figure of new Set(ordered.map((link) => link.figure()))) {
    if (!figure) continue;
    const own = ordered.filter((link) => link.figure() === figure);
    const revealed = own.filter((link) => fragmentOf(link)?.matches(".visible"));
    const before = followed.get(figure) ?? 0;
    if (revealed.length === before) continue;
    // From the start, since a link that only points depends on those before it. Only a step forwards, on screen, plays a range.
    own[0]?.leave();
    const plays = (link: Passage) =>
      revealed.length > before && Boolean(fragmentOf(link)?.matches(".current-fragment:not(.pdf-page *)"));
    if (revealed.every((link) => link.enter(plays(link)))) followed.set(figure, revealed.length);
  }
}
