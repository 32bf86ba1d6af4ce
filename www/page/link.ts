// The page's links: `#queens?n=8&at=40` names a puzzle and its element's attributes.
import type { Figure } from "../export/html.js";

export function parseLink(hash: string): Figure {
  const [puzzle = "", ...query] = hash.replace(/^#/, "").split("?");
  // A link that was pasted out of HTML still has its entities.
  return { puzzle, attributes: Object.fromEntries(new URLSearchParams(query.join("?").replaceAll("&amp;", "&"))) };
}

export function writeLink({ puzzle, attributes }: Figure): string {
  // Mail and chat programs drop the dots that end a link, and turn runs of them into an ellipsis.
  const spell = (name: string, value: string) => (name === "puzzle" ? value.replaceAll(".", "0") : value);
  const pairs = Object.entries(attributes).map(([name, value]) => [name, spell(name, value)]);
  const query = new URLSearchParams(pairs).toString().replaceAll("%2C", ",");
  return query ? `#${puzzle}?${query}` : `#${puzzle}`;
}
