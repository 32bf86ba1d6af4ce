// The small board that follows the pointer over the tree.
import type { AnyView } from "../../core/index.js";
import type { Point } from "../../draw/pen.js";
import { h, setShown, setText } from "../../ui/dom.js";
import type { Context } from "../context.js";
import { Question } from "../widgets/question.js";
import { drawThumbnail } from "../widgets/thumbnail.js";

const SIDE = 132;
/** The preview's own size, and its distance from the pointer. */
const ROOM = SIDE + 30;

export class Preview {
  readonly #canvas = h("canvas", { width: 0, height: 0 });
  readonly #caption = h("span");
  readonly element = h("div", { class: "preview", "aria-hidden": "true", hidden: true }, this.#canvas, this.#caption);
  readonly #context: Context;
  readonly #question: Question<AnyView>;
  #step: number | null = null;
  #drawn: AnyView | null = null;

  constructor(context: Context) {
    this.#context = context;
    this.#question = new Question(context, () => this.#draw());
  }

  hide(): void {
    this.#step = this.#drawn = null;
    setShown(this.element, false);
  }

  /** Beside a point of a chart of the given size, on the side that has room. */
  show(step: number, [x, y]: Point, [width, height]: Point): void {
    this.#step = step;
    this.element.style.left = `${x + ROOM > width ? Math.max(0, x - ROOM) : x + 16}px`;
    this.element.style.top = `${Math.max(0, Math.min(y - ROOM / 2, height - ROOM))}px`;
    this.#question.ask(String(step), (search, budgetMs) => search.peek(step, budgetMs));
    this.#draw();
  }

  #draw(): void {
    const { session, text } = this.#context;
    const view = this.#question.answer;
    setShown(this.element, view !== null && this.#step !== null);
    if (!view || view === this.#drawn) return;
    this.#drawn = view;
    drawThumbnail(this.#context, this.#canvas, view, SIDE);
    const guess = view.event?.type === "guess" ? session.puzzle.notation.guess(view.event, text) : null;
    setText(this.#caption, [guess, text.tree.step(view.step)].filter(Boolean).join(" · "));
  }
}
