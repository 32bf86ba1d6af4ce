// The page's tab for the reader's own code. Its script is loaded when the tab is first opened.
import type { Attributes } from "../../model/puzzle.js";
import { PAGE_HOOKS, type PageHooks } from "../../studio/page-hooks.js";
import type { ProgramElement } from "../../studio/types.js";
import { h, setAttribute } from "../../ui/dom.js";
import { loadScript } from "../files.js";
import { writeLink } from "../link.js";
import type { PageMessages } from "../messages/en.js";
import type { PageView } from "../views.js";
import { packDraft, unpackDraft } from "./link.js";

export const CODE = "code";
const KNOWN = ["v", "draft", "lang", "theme"];

export class CodeTab {
  readonly element = h("backstep-program", { hidden: true }) as ProgramElement & { [PAGE_HOOKS]?: PageHooks };
  /** What is wrong with the link, or with loading the tab. */
  problem: ((words: PageMessages) => string) | null = null;
  readonly #onChange: () => void;
  #loading: Promise<boolean> | null = null;
  /** Until the draft changes, the link is the one that was followed. */
  #followed: Attributes | null = {};
  #linked: Attributes = {};

  /** `onChange` is called when the link or the problem may have changed. */
  constructor(isEmbedded: boolean, onChange: () => void) {
    this.#onChange = onChange;
    // A figure in someone's article has nothing to do with the reader's own draft.
    setAttribute(this.element, "keep", !isEmbedded && "page");
    setAttribute(this.element, "examples", !isEmbedded);
    this.element.addEventListener("backstep-edit", () => {
      [this.#followed, this.problem] = [null, null];
      this.#linked = packDraft(this.element.draft) ?? {};
      onChange();
    });
  }

  get isShown(): boolean {
    return !this.element.hidden;
  }

  /** Undefined until the script is there. */
  get hooks(): PageHooks | undefined {
    return this.element[PAGE_HOOKS];
  }

  link(): string {
    return writeLink({ puzzle: CODE, attributes: this.#followed ?? this.#linked });
  }

  showView(view: PageView): void {
    setAttribute(this.element, "panels", view === "full" && "all");
  }

  async follow(attributes: Attributes): Promise<void> {
    const isBack = writeLink({ puzzle: CODE, attributes }) === this.link();
    this.element.hidden = false;
    [this.#followed, this.problem] = [attributes, null];
    const isLoaded = await this.#load();
    if (this.#followed !== attributes) return;
    if (!isLoaded) this.problem = (words) => words.code.notLoaded;
    else this.#open(attributes, isBack);
    this.#followed = attributes;
    this.#onChange();
  }

  leave(): void {
    if (this.hooks && this.isShown) this.element.pause();
    this.element.hidden = true;
  }

  /** Leaves an attribute out of the link from now on. */
  forget(name: string): void {
    this.#followed &&= Object.fromEntries(Object.entries(this.#followed).filter(([each]) => each !== name));
  }

  /** Takes text that was pasted or dropped, also on another tab. */
  async receive(text: string): Promise<void> {
    if (await this.#load()) this.hooks?.receive(text);
  }

  refuse(problem: () => string): void {
    this.problem = problem;
    this.#onChange();
  }

  #open(attributes: Attributes, isBack: boolean): void {
    const draft = "draft" in attributes || "v" in attributes ? unpackDraft(attributes) : null;
    const unknown = Object.keys(attributes).find((name) => !KNOWN.includes(name));
    if (draft === null && !isBack) this.hooks?.showOwnDraft();
    else if (draft && typeof draft === "object") this.element.open(draft);
    if (typeof draft === "string") this.problem = (words) => words.code.badLink[draft];
    else if (unknown !== undefined) this.problem = (words) => words.unknownSetting(unknown.slice(0, 40));
  }

  async #load(): Promise<boolean> {
    this.#loading ??= loadScript("code.js");
    const isLoaded = await this.#loading;
    // The next visit to the tab tries again.
    if (!isLoaded) this.#loading = null;
    return isLoaded;
  }
}
