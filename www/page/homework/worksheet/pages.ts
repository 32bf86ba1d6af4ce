// A worksheet's pages, in black and white. Each is cut to fit both A4 and Letter, and the key starts a page of its own.
import type { AnyView } from "../../../core/index.js";
import type { Palette } from "../../../draw/palette.js";
import { SvgPen } from "../../../export/svg-pen.js";
import type { Figure } from "../../../model/figure.js";
import { boardOf, drawBoard } from "../../../model/scene.js";
import { symbol } from "../../../puzzles/sudoku/names.js";
import { type Child, h, setAttribute } from "../../../ui/dom.js";
import { newPuzzleText } from "../../new-puzzle/messages.js";
import { moveOf, rulesOf, summaryOf, textFor } from "../views/describe.js";
import { typed, type ViewContext } from "../views/view.js";
import { type Grid, keyGrid, puzzleGrid, tracingGrid } from "./grids.js";
import type { Generated, Plan, Tracing } from "./plan.js";

/** Every colour that is not named here is black. */
const LIGHT: Partial<Palette> = { paper: "#fff", free: "#fff", "free-alt": "#dcdcdc", line: "#777", font: "inherit" };
const PALETTE = new Proxy(LIGHT, { get: (light, name: keyof Palette) => light[name] ?? "#000" }) as Palette;

const PIXELS_PER_MM = 96 / 25.4;

const LABEL_MARGIN = 14;
const LABEL_SIZE = 9;

interface Board {
  figure: Figure;
  view: AnyView;
  caption: Child[];
}

/** A board's own labels shrink with it, and would be too small to read on paper. */
function drawLabels(pen: SvgPen, { puzzle, conventions }: Figure, side: number): void {
  const names = puzzle.notation.names({ conventions: { ...conventions, by: "row" } });
  const lettering = { size: LABEL_SIZE, fill: PALETTE.ink };
  const cell = side / conventions.size;
  for (let line = 0; line < conventions.size; line += Math.ceil(LABEL_MARGIN / cell)) {
    pen.text(names.row(line), -LABEL_MARGIN / 2, (line + 0.5) * cell, lettering);
    pen.text(names.col(line), (line + 0.5) * cell, -LABEL_MARGIN / 2, lettering);
  }
}

function drawn({ figure, view, caption }: Board, [, , width]: Grid): HTMLElement {
  const pen = new SvgPen();
  const margin = figure.conventions.labels === "none" ? 0 : LABEL_MARGIN;
  const side = Math.round(width * PIXELS_PER_MM) - margin;
  const conventions = { ...figure.conventions, labels: "none" as const, marks: [] };
  if (margin) drawLabels(pen, figure, side);
  const board = { ...boardOf(view, "calm"), keepsSecrets: true, conventions };
  drawBoard(pen, figure.puzzle, { ...board, palette: PALETTE, side, progress: 1 });
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const attributes = {
    viewBox: `${-margin} ${-margin} ${side + margin} ${side + margin}`,
    "aria-hidden": "true",
    "stroke-linejoin": "round",
  };
  for (const [name, value] of Object.entries(attributes)) setAttribute(svg, name, value);
  // The pen escapes its text, and none of that is anyone's own.
  svg.innerHTML = pen.markup;
  return h("figure", {}, svg, h("figcaption", {}, ...caption));
}

function pagesOf(
  boards: Board[],
  grid: Grid,
  heading: () => Child[],
  footer: () => Child[],
  { words }: ViewContext,
): HTMLElement[] {
  const [across, down, width] = grid;
  const length = Math.ceil(boards.length / (across * down));
  return Array.from({ length }, (_, page) => {
    const own = boards.slice(page * across * down, (page + 1) * across * down);
    const content = h("div", { class: "boards" }, ...own.map((board) => drawn(board, grid)));
    content.style.setProperty("--across", String(across));
    content.style.setProperty("--width", String(width));
    const foot = h(
      "p",
      { class: "foot" },
      h("span", {}, ...footer()),
      length > 1 && words.sheet.page(page + 1, length),
    );
    return h("article", { class: "sheet" }, h("div", {}, h("div", { class: "top" }, ...heading()), content, foot));
  });
}

function taskHeading(title: string, paragraphs: string[], { words: { sheet } }: ViewContext): Child[] {
  const blank = (label: string) => h("span", { class: "blank" }, label);
  return [
    h("div", { class: "title" }, h("h3", {}, title), blank(sheet.name), blank(sheet.date)),
    ...paragraphs.map((each) => h("p", {}, each)),
  ];
}

const keyHeading = (title: string, { words }: ViewContext): Child[] => [h("h3", {}, `${words.sheet.key} · ${title}`)];

const numbered = (number: number, ...rest: Child[]): Child[] => [h("b", {}, `${number}`), ...rest];

export function tracingPages(
  { task, blank, answers, lastTried }: Tracing,
  { hasKey }: Plan,
  context: ViewContext,
): HTMLElement[] {
  const { figure, decisions } = task;
  const { sheet } = context.words;
  const text = textFor(figure, context);
  const grid = tracingGrid(figure);
  const tried = lastTried && sheet.lastTried(figure.puzzle.notation.guess(lastTried, text));
  const start = () => ({ figure, view: decisions[0]?.view ?? blank, caption: [h("b", {}, sheet.startBoard), tried] });
  const blanks = decisions.map((_, index) => ({
    figure,
    view: blank,
    caption: numbered(index + 1, h("span", { class: "blank" })),
  }));
  const solved = decisions.map((decision, index) => ({
    figure,
    view: answers[index] ?? blank,
    caption: numbered(index + 1, moveOf(decision, figure, context)),
  }));
  const instructions = [sheet.traceTask, rulesOf(figure, context).reduce((all, next) => text.sentences(all, next))];
  const footer = () => [`Backstep · ${summaryOf(figure, context)}`];
  return [
    ...pagesOf([start(), ...blanks], grid, () => taskHeading(sheet.traceTitle, instructions, context), footer, context),
    ...pagesOf(hasKey ? [start(), ...solved] : [], grid, () => keyHeading(sheet.traceTitle, context), footer, context),
  ];
}

export function puzzlePages(
  puzzles: Generated[],
  { grid: size, needs, seed, hasKey }: Plan,
  context: ViewContext,
): HTMLElement[] {
  const { sheet } = context.words;
  const { figure } = puzzles[0] as Generated;
  const text = textFor(figure, context);
  const title = `${figure.puzzle.words(text).title} ${size}×${size}`;
  const boards = (side: (puzzle: Generated) => AnyView) =>
    puzzles.map((puzzle, index) => ({ figure, view: side(puzzle), caption: numbered(index + 1) }));
  const symbols = Array.from({ length: size }, (_, index) => symbol(index + 1)).join(" ");
  const grid = puzzleGrid(size, puzzles.length);
  const footer = () => [`Backstep · ${newPuzzleText(text).grades[needs].name} · ${sheet.seed} `, typed(seed)];
  const key = hasKey ? boards(({ solved }) => solved) : [];
  return [
    ...pagesOf(
      boards(({ clues }) => clues),
      grid,
      () => taskHeading(title, [sheet.puzzlesTask(symbols)], context),
      footer,
      context,
    ),
    ...pagesOf(key, keyGrid(size, puzzles.length), () => keyHeading(title, context), footer, context),
  ];
}
