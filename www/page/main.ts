// The full page: shows the puzzle that the link names.
import "../script.js";
import type { BackstepElement } from "../index.js";
import { SETTING_NAMES } from "../player/settings.js";
import { PUZZLES } from "../puzzles.js";
import { en } from "../text/en.js";
import { h, setAttribute } from "../ui/dom.js";
import { parseLink } from "./link.js";

const tabs = PUZZLES.map((puzzle) => ({
  puzzle,
  link: h("a", { href: `#${puzzle.name}` }, puzzle.messages(en).title),
  element: document.querySelector(`backstep-${puzzle.name}`) as BackstepElement,
}));

function follow(): void {
  const link = parseLink(location.hash);
  const current = tabs.find(({ puzzle }) => puzzle.name === link.puzzle) ?? tabs[0];
  for (const tab of tabs) {
    tab.element.hidden = tab !== current;
    setAttribute(tab.link, "aria-current", tab === current && "page");
  }
  if (!current) return;
  const { puzzle, element } = current;
  const hasPosition = puzzle.positionAttributes.some((name) => name in link.attributes);
  const attributes: Record<string, string> = { panels: "all", ...(!hasPosition && puzzle.opening), ...link.attributes };
  for (const name of [...puzzle.positionAttributes, ...SETTING_NAMES]) setAttribute(element, name, attributes[name]);
  queueMicrotask(() => element.focus({ preventScroll: true }));
}

document.getElementById("unbuilt")?.remove();
document.getElementById("puzzles")?.append(...tabs.map(({ link }) => link));
addEventListener("hashchange", follow);
follow();
