// The transparent grid over the canvas. It owns the focus, the pointer, the keys and what a screen reader hears.
import type { View } from "../core/index.js";
import type { Context, Part } from "../player/context.js";
import { attempt } from "../player/errors.js";
import type { Annotation } from "../player/inquiry.js";
import type { Cursor, Input } from "../player/puzzle.js";
import { consume, h, hasFocus, setAttribute, setChildren } from "../ui/dom.js";
import { clamp } from "../ui/numbers.js";
import { isComposing, TYPED_CELL, watchTyping } from "./typing.js";

const ARROWS: Record<string, [rows: number, cols: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export class Grid implements Part {
  readonly element = h("div", { class: "grid", role: "grid" });
  /** Holds the puzzle's on-screen keys, if it has any. */
  readonly pad = h("div", { class: "pad-holder" });
  readonly #context: Context;
  #cells: HTMLElement[] = [];
  #size = 0;
  #wasEditable = false;
  #selected = 0;
  #input: Input | null = null;
  #described: { view: View; annotation: Annotation | null } | null = null;
  #wasPointedAt = false;

  readonly #cursor: Cursor = {
    cell: () => this.#selected,
    value: () => (this.#context.player.exercise ? 0 : (this.#context.player.givens.cells[this.#selected] ?? 0)),
    set: (value) => this.#set(value),
    move: (cells) => {
      if (!this.#context.player.exercise) this.#select(this.#selected + cells);
      // The pad covers the exercise's buttons.
      else if (this.pad.hasAttribute("data-touch")) this.#cursor.leave();
    },
    leave: () => this.element.parentElement?.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true }),
  };

  constructor(context: Context) {
    this.#context = context;
    const grid = this.element;
    grid.addEventListener("keydown", (event) => {
      if (isComposing(event)) event.stopPropagation();
      else if (this.#key(event)) consume(event);
    });
    watchTyping(grid, (text) => context.player.guard(() => this.#input?.type?.(text)));
    grid.addEventListener("focusin", (event) => this.#select(this.#cells.indexOf(event.target as HTMLElement)));
    grid.addEventListener("focusout", () => {
      this.#wasPointedAt = false;
    });
    grid.addEventListener("pointerdown", (event) =>
      setAttribute(this.pad, "data-touch", event.pointerType !== "mouse"),
    );
    grid.addEventListener("click", (event) => {
      if (!this.#select(this.#cells.indexOf(event.target as HTMLElement))) return;
      this.#wasPointedAt = true;
      if (this.#isEditable) this.#input?.press?.();
    });
    // A press on the pad must leave the focus on the cell.
    this.pad.addEventListener("mousedown", (event) => event.preventDefault());
  }

  get #isEditable(): boolean {
    const { settings, exercise } = this.#context.player;
    return !settings.readonly || exercise !== null;
  }

  /** In predict mode a value is the learner's answer, and not a given. */
  #set(value: number): void {
    const { player } = this.#context;
    const [row, col] = [Math.floor(this.#selected / this.#size), this.#selected % this.#size];
    if (!player.exercise) player.setCell(this.#selected, value);
    else if (value) player.exercise.place(this.#input?.press ? { row, col } : { row, col, digit: value });
  }

  update(): void {
    const { player, text } = this.#context;
    const { boardView: view, annotation, playback, puzzle } = player;
    if (view.size !== this.#size || this.#isEditable !== this.#wasEditable) this.#build(view.size);
    setAttribute(this.element, "aria-readonly", !this.#isEditable && "true");
    setAttribute(this.pad, "hidden", !this.#isEditable);
    if ((view === this.#described?.view && annotation === this.#described.annotation) || playback?.isRushing) return;
    this.#described = { view, annotation };
    const clashing = new Set(player.clashes.map(([row, col]) => row * view.size + col));
    this.#cells.forEach((element, cell) => {
      const label = [puzzle.describeCell(view, cell, text), annotation?.describe?.(cell, text)]
        .filter(Boolean)
        .join(", ");
      setAttribute(element, "aria-label", clashing.has(cell) ? text.clashing(label) : label);
      setAttribute(element, "aria-invalid", clashing.has(cell) && "true");
    });
  }

  #build(size: number): void {
    const { player, text } = this.#context;
    const hadFocus = hasFocus(this.element);
    this.#size = size;
    this.#selected = 0;
    this.#wasEditable = this.#isEditable;
    this.#described = null;
    this.#input = player.puzzle.input(this.#cursor, size, text);
    const typing = this.#isEditable && this.#input.type && TYPED_CELL;
    this.#cells = Array.from({ length: size * size }, (_, cell) =>
      h("div", { role: "gridcell", tabindex: cell === 0 ? 0 : -1, ...typing }),
    );
    const row = (index: number) => h("div", { role: "row" }, ...this.#cells.slice(index * size, (index + 1) * size));
    setChildren(this.element, ...Array.from({ length: size }, (_, index) => row(index)));
    setAttribute(this.element, "aria-label", player.puzzle.messages(text).board(size));
    setAttribute(this.element, "data-typed", !this.#input.press);
    setChildren(this.pad, this.#input.pad);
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
    // With AltGr, many layouts have the brackets on the digit row.
    if (event.ctrlKey || event.metaKey || event.altKey || event.getModifierState("AltGraph")) return false;
    const input = this.#isEditable ? this.#input : null;
    // In an exercise, the keys that erase say "backtrack".
    if (this.#context.player.exercise && (event.key === "Backspace" || event.key === "Delete")) return false;
    let isUsed = false;
    const error = attempt(() => {
      isUsed = input?.key(event) ?? false;
    });
    if (error || isUsed) {
      this.#context.player.report(error);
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
    const [row, col] = [Math.floor(this.#selected / size), this.#selected % size];
    const move = key === "Home" ? [0, -size] : key === "End" ? [0, size] : ARROWS[key];
    if (!move) return false;
    const within = (line: number) => clamp(line, 0, size - 1);
    this.#wasPointedAt = false;
    this.#select(within(row + (move[0] ?? 0)) * size + within(col + (move[1] ?? 0)));
    return true;
  }
}
