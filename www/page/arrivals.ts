// Lets a puzzle be pasted or dropped anywhere on the page, and shows it in the tab that can read it.

import { contextOf } from "../element/screen.js";
import { type Arrival, take, watchArrivals } from "../panels/intake.js";
import { attempt } from "../player/errors.js";
import type { App } from "./app.js";
import type { Tab } from "./tab.js";

function canRead({ puzzle, element }: Tab, arrival: Arrival): boolean {
  const player = contextOf(element)?.player;
  if (!player || arrival instanceof Error) return false;
  const read = () => {
    const found = puzzle.gather(arrival, player.givens).find((entry) => "attributes" in entry);
    if (found) puzzle.read(found.attributes);
  };
  return attempt(read) === null;
}

export function watchPageArrivals(app: App): void {
  const isOpen = () =>
    !document.querySelector("dialog") && contextOf(app.current.element)?.player.settings.readonly === false;
  const onArrival = (arrival: Arrival) => {
    const { current } = app;
    const player = contextOf(current.element)?.player;
    contextOf(current.element)?.frame.querySelector("dialog")?.close();
    if (!player || take(player, arrival)) return;
    const other = app.tabs.find((tab) => tab !== current && canRead(tab, arrival));
    const reader = other && contextOf(other.element)?.player;
    if (!other || !reader) return;
    player.report(null);
    addEventListener("hashchange", () => take(reader, arrival), { once: true });
    location.hash = other.link;
  };
  watchArrivals(document.documentElement, { capture: true }, isOpen, onArrival);
}
