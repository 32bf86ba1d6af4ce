// The page's links: `#queens?n=8&at=40` names a puzzle and its element's attributes.
import type { Attributes } from "../player/puzzle.js";

export interface Link {
  puzzle: string;
  attributes: Attributes;
}

export function parseLink(hash: string): Link {
  const [puzzle = "", ...query] = hash.replace(/^#/, "").split("?");
  return { puzzle, attributes: Object.fromEntries(new URLSearchParams(query.join("?"))) };
}
