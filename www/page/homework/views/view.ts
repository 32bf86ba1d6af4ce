// What the views of homework share.
import type { Figure } from "../../../model/figure.js";
import type { Language } from "../../../text/catalog.js";
import { type Messages, textOf } from "../../../text/en.js";
import { copyText } from "../../../ui/clipboard.js";
import { button, h, setText } from "../../../ui/dom.js";
import type { HomeworkWords } from "../messages/en.js";
import type { Assignment } from "../model/links.js";

/** A view is built anew when the language changes. */
export interface Setting {
  words: HomeworkWords;
  language: Language;
  isEmbedded: boolean;
  /** Aborts when the view is taken down. */
  signal: AbortSignal;
}

export const textFor = (figure: Figure, { language }: Pick<Setting, "language">): Messages =>
  textOf({ figure }, language);

/** A link for someone else: to the full page, unless `search` says otherwise. */
export const addressOf = (hash: string, search = ""): string =>
  Object.assign(new URL(location.href), { search, hash }).href;

/** Text that a person typed, in any script, which must not reorder the text around it. */
export const typed = (text: string): HTMLElement => h("bdi", {}, text);

export const problem = (sentence: string): HTMLElement => h("p", { class: "problem", role: "alert" }, sentence);

/** The puzzle, its size and the strategy, in a line. */
export function summaryOf(figure: Figure, setting: Pick<Setting, "language">): string {
  const words = figure.puzzle.words(textFor(figure, setting));
  const { size } = figure.position;
  return `${words.title} ${size}×${size} · ${words.strategies?.[figure.spec.strategy]?.name}`;
}

export const titleOf = ({ title }: Assignment, words: HomeworkWords): HTMLElement => typed(title || words.exercise);

/** The strategy that another's summary refers to. A student has no menu to look it up in. */
const BUILDS_ON: Record<string, Record<string, string>> = {
  queens: { backjump: "plain", fewest: "lookahead", arc: "lookahead", least: "fewest" },
  sudoku: { backjump: "plain", fewest: "reduce", hidden: "fewest", least: "fewest", logic: "hidden" },
};

/** What the strategy does, for someone who has to do it: a sentence or two for each point. */
export function rulesOf(figure: Figure, setting: Setting): string[] {
  const { puzzle, spec } = figure;
  const { strategies } = puzzle.words(textFor(figure, setting));
  const { order, solutions, named } = setting.words;
  const chain: string[] = [];
  for (let name: string | undefined = spec.strategy; name; name = BUILDS_ON[puzzle.name]?.[name]) chain.unshift(name);
  const summaries = chain
    .flatMap((name) => strategies?.[name] ?? [])
    .map(({ name, summary }) => (chain.length > 1 ? named(name, summary) : summary));
  return [
    ...summaries,
    puzzle.liftsPieces ? order.squares : order.digits,
    ...(spec["max-solutions"] > 1 ? [solutions] : []),
  ];
}

/** A box that shows a link, and the buttons that copy it or something made from it. */
export class LinkBox {
  readonly box: HTMLTextAreaElement;
  readonly status = h("p", { class: "minor", role: "status" });
  readonly #words: HomeworkWords;

  constructor(label: string, words: HomeworkWords) {
    this.#words = words;
    this.box = h("textarea", { readonly: true, rows: 3, spellcheck: "false", "aria-label": label });
    this.box.addEventListener("focus", () => this.box.select());
  }

  show(link: string): void {
    this.box.value = link;
    setText(this.status, "");
  }

  /** `write` gives null if there is nothing to copy. */
  copier(label: string, write: () => string | null | Promise<string | null>, style = ""): HTMLButtonElement {
    const copy = async () => {
      const text = await write();
      if (text === null) return;
      this.show(text);
      const isCopied = await copyText(text, source);
      if (!isCopied) this.box.select();
      setText(this.status, isCopied ? this.#words.copied : this.#words.notCopied);
    };
    const source = button({ class: style }, copy, label);
    return source;
  }
}
