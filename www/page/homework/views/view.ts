// What the views of homework share.
import type { Language } from "../../../text/catalog.js";
import { copyText } from "../../../ui/clipboard.js";
import { button, h, setText } from "../../../ui/dom.js";
import type { HomeworkWords } from "../messages/en.js";
import type { Assignment } from "../model/links.js";

/** A view is built anew when the language changes. */
export interface ViewContext {
  words: HomeworkWords;
  language: Language;
  isEmbedded: boolean;
  /** Aborts when the view is taken down. */
  signal: AbortSignal;
}

/** Text that a person typed, in any script, which must not reorder the text around it. */
export const typed = (text: string): HTMLElement => h("bdi", {}, text);

export const problem = (sentence: string): HTMLElement => h("p", { class: "problem", role: "alert" }, sentence);

export const titleOf = ({ title }: Assignment, words: HomeworkWords): HTMLElement => typed(title || words.exercise);

/** A box that shows a link, and the buttons that copy it or something made from it. */
export class LinkBox {
  readonly box: HTMLTextAreaElement;
  readonly status = h("p", { class: "minor", role: "status" });
  readonly #words: HomeworkWords;

  constructor(label: string, words: HomeworkWords) {
    this.#words = words;
    this.box = h("textarea", { readonly: true, rows: 1, wrap: "off", spellcheck: "false", "aria-label": label });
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
