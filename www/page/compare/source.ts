// The Compare dialog's choice of puzzles: a range of sizes, or a file.
import { BackstepError } from "../../core/index.js";
import { explain } from "../../model/errors.js";
import { button, h, setText } from "../../ui/dom.js";
import type { Context } from "../../view/context.js";
import { readFile } from "../../workbench/intake/arrivals.js";
import { type Arrival, Shelf } from "../../workbench/intake/shelf.js";
import { wholePuzzleOf } from "../../workbench/whole-puzzle.js";
import { refuse } from "../tasks.js";
import { type Cases, casesOf, emptyBoards } from "./comparison.js";
import { compareText } from "./messages.js";

/** The usual cap stops no run on these. At 20 it stops `plain`, whose mean then looks better than that of `skip`. */
const USUAL_SIZES = [4, 19];

export interface Source {
  title: string;
  element: HTMLElement;
  /** Throws a `Refusal`. */
  cases(): Promise<Cases>;
  /** Takes what was pasted or dropped on the dialog. */
  receive?(arrival: Arrival): void;
}

export function sizeRange({ session, text }: Context): Source {
  const [words, most] = [compareText(text), Math.max(...[wholePuzzleOf(session).sizes].flat())];
  const fields = USUAL_SIZES.map((value) =>
    h("input", { type: "number", inputmode: "numeric", min: 1, max: most, value }),
  );
  return {
    title: words.emptyBoards,
    element: h("div", { class: "row" }, h("label", {}, words.from, fields[0]), h("label", {}, words.to, fields[1])),
    async cases() {
      const [from = 0, to = 0] = fields.map(({ value }) => Number(value));
      const isRange = Number.isInteger(from) && Number.isInteger(to) && from >= 1 && from <= to && to <= most;
      return isRange ? emptyBoards(from, to) : refuse(words.badRange(most));
    },
  };
}

/** Until the reader brings a file, it is the one that the figure has open, or else the examples. */
export function puzzleFile({ session, text }: Context): Source {
  const [words, shelf, { presets, format }] = [compareText(text), session.companion(Shelf), wholePuzzleOf(session)];
  const examples = presets.map(({ name, attributes }) => ({ title: name(text), position: format.read(attributes) }));
  const first = casesOf(
    shelf.collection ?? { count: examples.length, at: (index) => examples[index] as (typeof examples)[0] },
  );
  const name = h("span", { role: "status" }, (shelf.collection ? words.brought : words.examples)(first.count));
  const files = h("input", { type: "file", hidden: true, "aria-label": words.openFile });
  /** The puzzles, or why there are none. */
  let chosen: Promise<Cases | string> = Promise.resolve(first);

  async function read(arrival: Arrival | Promise<Arrival>, fileName?: string): Promise<Cases | string> {
    const reading = await shelf.read(await arrival);
    // A later arrival has taken over.
    if (!reading) return "";
    const isBad = reading instanceof BackstepError;
    const said = isBad ? text.asSentence(explain(reading, text)) : words.brought(reading.count);
    setText(name, fileName ? `${fileName} · ${said}` : said);
    name.classList.toggle("refused", isBad);
    return isBad ? said : casesOf(reading);
  }

  files.addEventListener("change", () => {
    const file = files.files?.[0];
    if (file) chosen = read(readFile(file), file.name);
    // Or choosing the same file again, after mending it, would be no change.
    files.value = "";
  });
  const about = h("div", {}, name, h("div", { class: "minor" }, words.bringHint));
  return {
    title: words.puzzles,
    element: h(
      "div",
      { class: "export" },
      about,
      button({}, () => files.click(), words.openFile),
      files,
    ),
    async cases() {
      const cases = await chosen;
      return typeof cases === "string" ? refuse(cases) : cases;
    },
    receive(arrival) {
      chosen = read(arrival);
    },
  };
}
