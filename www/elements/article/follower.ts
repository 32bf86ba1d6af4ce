// What a link and a listing share: finding the figure that `for` names, following it, and saying what is wrong.
import type { BackstepError } from "../../core/index.js";
import { explain, InputError } from "../../model/errors.js";
import type { Prose } from "../../model/prose.js";
import type { Session } from "../../model/session.js";
import { languageOf } from "../../text/catalog.js";
import { messagesIn } from "../../text/en.js";
import { announce, hear } from "../../ui/commons.js";
import { emit, h, setText } from "../../ui/dom.js";
import { inheritedLanguage, watchHostPage } from "../../ui/host-page.js";
import { Base } from "../element.js";
import { controllers } from "../runners.js";
import { sheetOf } from "../styles.js";
import styles from "./article.css";

/** A figure that is running. */
export interface Subject {
  session: Session;
  prose: Prose;
}

/** Undefined until somebody waits for it. */
let isCalm: boolean | undefined;

/** A framework that hydrates the page must find its markup as the server wrote it, and is done once the page is idle. */
function awaitCalm(): void {
  isCalm = false;
  const done = () => {
    isCalm = true;
    announce("calm");
  };
  const wait = () =>
    "requestIdleCallback" in globalThis ? requestIdleCallback(done, { timeout: 1000 }) : setTimeout(done, 200);
  if (document.readyState === "complete") wait();
  else addEventListener("load", wait);
}

export abstract class Follower extends Base {
  /** The `id` of the figure. */
  declare for: string | null;
  readonly #alert = h("span", { class: "alert", part: "alert", role: "alert", hidden: true });
  #connection: AbortController | undefined;
  #firstStep: number | undefined;
  #hasMoved = false;
  #message = "";

  /** `content` holds the slot. */
  constructor(content: HTMLElement) {
    super();
    this.attachShadow({ mode: "open" }).append(content, this.#alert);
  }

  /** Brings the element up to date, and gives what is wrong with it. Until it `mayWrite`, it leaves the page's DOM alone. */
  protected abstract show(subject: Subject | undefined, mayWrite: boolean): BackstepError | null | undefined;

  /** Starts what lasts until the element is removed, or an attribute changes. */
  protected abstract watch(signal: AbortSignal): void;

  protected get figure(): HTMLElement | null {
    const id = this.for ?? "";
    // To print a slide, reveal.js copies it for each fragment, with its ids.
    const own = id ? this.closest(".reveal section")?.querySelector<HTMLElement>(`#${CSS.escape(id)}`) : null;
    return (
      own ?? (this.getRootNode() as Partial<Document>).getElementById?.(id) ?? this.ownerDocument.getElementById(id)
    );
  }

  connectedCallback(): void {
    this.#connection?.abort();
    this.#connection = new AbortController();
    const { signal } = this.#connection;
    this.dress(false);
    const update = () => signal.aborted || this.update();
    const updateSoon = () => queueMicrotask(update);
    hear(`#${this.for}`, signal, update);
    hear("calm", signal, update);
    hear("added", signal, updateSoon);
    watchHostPage(signal, (change) => change === "language" && update());
    this.watch(signal);
    updateSoon();
    if (isCalm === undefined) awaitCalm();
  }

  disconnectedCallback(): void {
    this.#connection?.abort();
  }

  attributeChangedCallback(): void {
    if (this.#connection && this.isConnected) this.connectedCallback();
  }

  /** An element's own `display` is set through its style sheet, as an attribute would be a change to the page's DOM. */
  protected dress(isBlock: boolean): void {
    const view = this.ownerDocument.defaultView;
    const sheet = view && sheetOf(view, isBlock ? `${styles}:host{display:block}` : styles);
    if (sheet && this.shadowRoot) this.shadowRoot.adoptedStyleSheets = [sheet];
  }

  protected update(): void {
    const { figure } = this;
    const subject = (figure && controllers.get(figure)?.subject) ?? undefined;
    this.#firstStep ??= subject?.session.player.step;
    this.#hasMoved ||= subject !== undefined && subject.session.player.step !== this.#firstStep;
    const error = this.show(subject, isCalm || this.#hasMoved) ?? this.#absence(figure);
    const text = error && messagesIn(languageOf(inheritedLanguage(this)));
    setText(this.#alert, error && text ? text.asSentence(explain(error, text)) : "");
    this.#alert.hidden = !error;
    const isNew = error && error.message !== this.#message;
    this.#message = error?.message ?? "";
    if (isNew) queueMicrotask(() => emit(this, "backstep-error", error));
  }

  #absence(figure: HTMLElement | null): BackstepError | null {
    // The figure, or its script, may be further down the page.
    if (document.readyState !== "complete" || (figure && controllers.has(figure))) return null;
    const tag = figure?.localName ?? "";
    if (!/^backstep-(queens|sudoku)$/.test(tag)) return new InputError((text) => text.errors.noFigure(this.for ?? ""));
    return customElements.get(tag) ? null : new InputError((text) => text.errors.needsScript(`<${tag}>`, `${tag}.js`));
  }
}
