// What defines a search. A step number means something only together with this.
import type { Position } from "../core/index.js";
import { samePosition, searchedPosition } from "./positions.js";
import type { Settings } from "./settings.js";

export const SEARCH_SETTINGS = ["strategy", "max-solutions", "versus", "mode"] as const;

export type SearchSpec = Pick<Settings, (typeof SEARCH_SETTINGS)[number]> & { position: Position };

/** `position` is as on screen. */
export const specOf = (settings: Settings, position: Position): SearchSpec => ({
  ...settings,
  position: searchedPosition(position, settings.by),
});

export function sameSearch(a: SearchSpec, b: SearchSpec): boolean {
  return SEARCH_SETTINGS.every((name) => a[name] === b[name]) && samePosition(a.position, b.position);
}

/** Whether two searches take the same steps, though one may stop sooner. */
export function sameSteps(a: SearchSpec, b: SearchSpec): boolean {
  return sameSearch(a, { ...b, "max-solutions": a["max-solutions"] });
}
