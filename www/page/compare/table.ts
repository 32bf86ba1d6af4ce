// A comparison on screen: its table, what the cap did to it, and the puzzles that were left out.
import { explain } from "../../model/errors.js";
import { strategyTitle } from "../../model/puzzle.js";
import { num } from "../../text/format.js";
import { type Child, h } from "../../ui/dom.js";
import type { Context } from "../../view/context.js";
import type { Comparison } from "./comparison.js";
import { compareText } from "./messages.js";
import { type Summary, summaries } from "./summary.js";

const MOST_LISTED = 200;

const twoDecimals = new Intl.NumberFormat("en", { minimumFractionDigits: 2 });

const figure = (written: string, isExact: boolean, title?: string) =>
  h("td", { title }, isExact ? written : `≥\u00a0${written}`);

function row({ session: { puzzle }, text }: Context, summary: Summary): HTMLElement {
  const { strategy, median, isMedianExact, mean, largest, capped, hardest } = summary;
  const words = compareText(text);
  const name = puzzle.growsWithSize ? `n = ${hardest.number}` : hardest.title || words.puzzle(hardest.number);
  return h(
    "tr",
    {},
    h("th", { scope: "row" }, strategyTitle(puzzle, strategy, text)),
    figure(num(median), isMedianExact),
    figure(twoDecimals.format(mean), capped === 0),
    figure(num(largest), capped === 0, largest > 0 ? words.hardest(name) : undefined),
    h("td", { class: capped === 0 && "none" }, num(capped)),
  );
}

export function resultTable(context: Context, comparison: Comparison): Child[] {
  const { results, strategies, cases, damaged, cap, isDone } = comparison;
  if (results.length === 0) return [];
  const [words, rows] = [compareText(context.text), summaries(comparison)];
  const capped = rows.reduce((sum, each) => sum + each.capped, 0);
  const heads = Object.values(words.columns).map((name) => h("th", { scope: "col" }, name));
  const table = h(
    "table",
    { "aria-describedby": "comparison-caption" },
    h("thead", {}, h("tr", {}, ...heads)),
    h("tbody", {}, ...rows.map((summary) => row(context, summary))),
  );
  return [
    h("p", { id: "comparison-caption" }, words.caption(results.length, cap)),
    !isDone && h("p", { class: "refused" }, words.cutShort(results.length + damaged.length, cases.count)),
    h("div", { class: "figures", tabindex: 0, role: "group", "aria-label": words.title }, table),
    h(
      "p",
      { class: "minor" },
      capped ? words.someCapped(capped, results.length * strategies.length) : words.noneCapped,
    ),
  ];
}

export function damageReport({ text }: Context, { damaged }: Comparison): Child[] {
  if (damaged.length === 0) return [];
  const words = compareText(text);
  const items = damaged
    .slice(0, MOST_LISTED)
    .map(({ number, error }) => h("li", {}, `${words.puzzle(number)}: ${explain(error, text)}`));
  const rest = damaged.length > MOST_LISTED && h("li", {}, words.andMore(damaged.length - MOST_LISTED));
  return [
    h("p", { class: "refused" }, words.damaged(damaged.length)),
    h("ul", { class: "minor", tabindex: 0 }, ...items, rest),
  ];
}
