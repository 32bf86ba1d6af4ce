// The transparent grid over the canvas. It owns the focus, the pointer, the keys and what a screen reader hears.

import { attempt } from "../../model/errors.js";
import type { Figure } from "../../model/figure.js";
import { squareOf } from "../../model/positions.js";
import type { Cursor, Input } from "../../model/puzzle.js";
import type { BoardScene } from "../../model/scene.js";
import { spokenCell } from "../../model/spoken.js";
import { consume, h, hasFocus, passFocusUp, setAttribute, setChildren } from "../../ui/dom.js";
import { clamp } from "../../ui/numbers.js";
import type { Context, Part } from "../context.js";

const ARROWS: Record<string, [rows: number, cols: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class Grid implements Part {
  readonly element = h("div", { class: "grid" });
  /** Holds the puzzle's on-screen keys, if it has any. */
  readonly pad = h("div");
  readonly #context: Context;
  #cells: HTMLElement[] = [];
  #size = 0;
  #selected = 0;
  /** Null while the board takes none. */
  #input: Input | null = null;
  #described: BoardScene | null = null;
  #figure: Figure | null = null;
  #wasPointedAt = false;
  /** During the second click of a double click. */
  #isRepeat = false;

  readonly #cursor: Cursor = {
    cell: () => this.#selected,
    value: () => {
      const { takesAnswers, figure } = this.#context.session;
      return takesAnswers ? 0 : (figure.position.cells[this.#selected] ?? 0);
    },
    set: (value) => this.#context.session.enter(this.#selected, value, this.#isRepeat),
    move: (cells) => this.#context.session.takesAnswers || this.#select(this.#selected + cells),
    leave: () => passFocusUp(this.element),
    isAnswering: () => this.#context.session.takesAnswers,
    guard: (action) => this.#context.session.guard(action),
  };

  constructor(context: Context) {
    this.#context = context;
    const grid = this.element;
    grid.addEventListener("keydown", (event) => this.#key(event) && consume(event));
    grid.addEventListener("focusin", (event) => this.#select(this.#cells.indexOf(event.target as HTMLElement)));
    grid.addEventListener("focusout", () => {
      this.#wasPointedAt = false;
    });
    grid.addEventListener("click", (event) => {
      if (!this.#select(this.#cells.indexOf(event.target as HTMLElement))) return;
      this.#wasPointedAt = true;
      this.#input?.pick?.();
      this.#isRepeat = event.detail > 1;
      this.#input?.press?.();
      this.#isRepeat = false;
    });
  }

  /** Whether the board takes any input. */
  get #isOpen(): boolean {
    const { takesEdits, takesAnswers } = this.#context.session;
    return takesEdits || takesAnswers;
  }

  update(): void {
    const { session, text } = this.#context;
    const { board } = session.scene.lanes[0];
    const { view, annotation, highlight } = board;
    if (view.size !== this.#size || this.#isOpen !== Boolean(this.#input)) this.#build(view.size);
    this.#followUndo(session.figure);
    setAttribute(this.element, "aria-readonly", !this.#isOpen && "true");
    const last = this.#described;
    const isDescribed = view === last?.view && annotation === last.annotation && highlight === last.highlight;
    if (isDescribed || board.style === "calm") return;
    this.#described = board;
    this.#cells.forEach((element, index) => {
      const { label, clashes } = spokenCell(session.puzzle, board, index, text);
      setAttribute(element, "aria-label", label);
      setAttribute(element, "aria-invalid", clashes && "true");
    });
  }

  /** As in a text field, an undo takes the cursor back to what it changed, and a redo past it. */
  #followUndo(figure: Figure): void {
    const before = this.#figure;
    this.#figure = figure;
    if (!before || before.position === figure.position || !hasFocus(this.element)) return;
    const isUndo = figure.position === before.data.past.at(-1)?.position;
    if (!isUndo && figure.position !== before.data.future.at(-1)?.position) return;
    const changed = figure.position.cells.flatMap((value, cell) =>
      value === before.position.cells[cell] ? [] : [cell],
    );
    if (changed.length === 1) this.#select((changed[0] ?? 0) + (isUndo || this.#input?.press ? 0 : 1));
  }

  #build(size: number): void {
    const { session, text } = this.#context;
    const hadFocus = hasFocus(this.element);
    this.#size = size;
    this.#selected = 0;
    this.#described = null;
    this.#cells = Array.from({ length: size * size }, (_, cell) =>
      h("div", { role: "gridcell", tabindex: cell === 0 ? 0 : -1 }),
    );
    const row = (index: number) => h("div", { role: "row" }, ...this.#cells.slice(index * size, (index + 1) * size));
    const rows = Array.from({ length: size }, (_, index) => row(index));
    this.#input = this.#isOpen ? session.puzzle.input(this.#cursor, rows, text) : null;
    setChildren(this.element, ...rows);
    setAttribute(this.element, "role", "grid");
    setAttribute(this.element, "aria-label", session.puzzle.words(text).board(size));
    setChildren(this.pad, this.#input?.pad);
    if (hadFocus) this.#select(0);
  }

  /** Says whether there is such a cell. */
  #select(cell: number): boolean {
    const [from, to] = [this.#cells[this.#selected], this.#cells[cell]];
    if (!from || !to) return false;
    this.#selected = cell;
    from.tabIndex = -1;
    to.tabIndex = 0;
    if (!hasFocus(to)) to.focus();
    return true;
  }

  #key(event: KeyboardEvent): boolean {
    const { session } = this.#context;
    // With AltGr, many layouts have the brackets on the digit row.
    if (event.ctrlKey || event.metaKey || event.altKey || event.getModifierState("AltGraph")) return false;
    const input = this.#input;
    // An answer cannot be erased, so these keys are free for a command.
    if (session.takesAnswers && /^(Backspace|Delete)$/.test(event.key)) return false;
    let isUsed = false;
    const error = attempt(() => {
      isUsed = input?.key(event) ?? false;
    });
    if (error || isUsed) {
      session.remark(error);
      return true;
    }
    // After a click, Space plays: the reader is not looking at the keyboard's cell.
    if (input?.press && (event.key === "Enter" || (event.key === " " && !this.#wasPointedAt))) {
      input.press();
      return true;
    }
    if (event.key === "Escape") {
      this.#cursor.leave();
      return true;
    }
    // A board that cannot be edited has no use for a click's selection, so its arrows step the search.
    return (input !== null || !this.#wasPointedAt) && this.#navigate(event.key);
  }

  #navigate(key: string): boolean {
    const size = this.#size;
    const [row, col] = squareOf(this.#selected, size);
    const move = key === "Home" ? [0, -size] : key === "End" ? [0, size] : ARROWS[key];
    if (!move) return false;
    const within = (line: number) => clamp(line, 0, size - 1);
    this.#wasPointedAt = false;
    this.#input?.pick?.();
    this.#select(within(row + (move[0] ?? 0)) * size + within(col + (move[1] ?? 0)));
    return true;
  }
}
