// <backstep-link>: words of an article that move a figure, on a click or as they scroll into view.
import type { BackstepError } from "../../core/index.js";
import type { Prose } from "../../model/prose.js";
import type { Attributes } from "../../model/puzzle.js";
import { consume, h, setAttribute } from "../../ui/dom.js";
import { prefersReducedMotion } from "../../view/context.js";
import { adoptProperties } from "../properties.js";
import { controllers } from "../runners.js";
import { Follower, type Subject } from "./follower.js";
import { checkFragments, watchFragments } from "./fragments.js";
import { CUE_ATTRIBUTES, cueOf } from "./note.js";
import { bringIntoView, checkReading, watchReading } from "./reading.js";

const BLOCKS = "p,div,section,ul,ol,dl,pre,table,figure,blockquote,h1,h2,h3,h4,h5,h6";
const CONTROLS = "a[href],button,input,select,textarea,summary,label,backstep-link";

export class LinkElement extends Follower {
  static observedAttributes = ["for", ...CUE_ATTRIBUTES, "scroll"];
  /** A boolean. Frameworks set a property where one exists, so it has to take the place of the method `scroll()`. */
  // biome-ignore lint/suspicious/noExplicitAny: no other type can override a method with a boolean
  declare scroll: any;
  readonly #button: HTMLElement;
  #cue: Attributes = {};
  #prose: Prose | undefined;
  #wasClicked = false;

  constructor() {
    const button = h("span", { role: "button", tabindex: 0 }, h("slot"));
    super(button);
    this.#button = button;
    adoptProperties(this, LinkElement.observedAttributes);
    this.addEventListener("click", (event) => {
      const control = (event.target as Element).closest(CONTROLS);
      const selection = getSelection();
      const isSelecting = event.detail === 1 && selection?.type === "Range" && selection.containsNode(this, true);
      if (isSelecting || (control !== this && this.contains(control))) return;
      this.#wasClicked = true;
      this.activate();
      if (this.figure && !this.#prose?.errorOf(this.#cue)) bringIntoView(this.figure);
    });
    button.addEventListener("keydown", (event) => {
      if (event.target !== button || (event.key !== "Enter" && event.key !== " ")) return;
      consume(event);
      this.click();
    });
  }

  /** Moves the figure as a click does, but never scrolls the page. */
  activate(): void {
    this.#follow(this.#cue, true);
  }

  override focus(options?: FocusOptions): void {
    this.#button.focus(options);
  }

  protected watch(signal: AbortSignal): void {
    const cue = cueOf(this);
    this.#cue = cue;
    this.#button.classList.remove("passage");
    signal.addEventListener("abort", () => this.#prose?.release(cue));
    const passage = {
      element: this,
      figure: () => this.figure,
      enter: (mayPlay = true) => this.#follow(cue, mayPlay && !prefersReducedMotion()),
      // A link with no attributes leads to where the figure opens.
      leave: () => this.#follow({}, false),
    };
    watchFragments(signal, passage);
    if (this.scroll) watchReading(signal, passage);
  }

  protected show(subject: Subject | undefined, mayWrite: boolean): BackstepError | null | undefined {
    // The figure may have come after the reader scrolled here.
    if (subject?.prose !== this.#prose) {
      if (this.scroll) checkReading();
      queueMicrotask(checkFragments);
    }
    this.#prose = subject?.prose;
    const error = this.#prose?.errorOf(this.#cue);
    const current = !error && this.#prose?.isCurrent(this.#cue) === true && "true";
    const isBlock = this.querySelector(BLOCKS) !== null || (this.scroll && !this.closest("p,li,td,dd,figcaption"));
    if (isBlock !== this.#button.classList.contains("passage")) this.dress(this.#button.classList.toggle("passage"));
    // A screen reader would not find the controls inside a button.
    setAttribute(this.#button, "role", this.querySelector(CONTROLS) ? "group" : "button");
    setAttribute(this.#button, "part", current ? "link current" : "link");
    setAttribute(this.#button, "aria-current", current);
    if (mayWrite || this.#wasClicked) setAttribute(this, "aria-current", current);
    return error;
  }

  /** False if the figure is not running yet. */
  #follow(cue: Attributes, mayPlay: boolean): boolean {
    const { figure } = this;
    const controller = figure && controllers.get(figure);
    controller?.activate(cue, mayPlay);
    return Boolean(controller);
  }
}
