// The `stack` panel: one frame for each open call, root first, with its variables and what it returns or gets back.
import type { Frame } from "../../core/index.js";
import { layerName, type Palette } from "../../draw/palette.js";
import { costOf } from "../../ideas/cost.js";
import { ideasText } from "../../ideas/messages.js";
import { blamedBy } from "../../model/blame.js";
import { type Beat, linesOf, NEW_FRAME, RETURNS, TESTING } from "../../model/lines.js";
import { h, setAttribute, setChildren, setShown, setText } from "../../ui/dom.js";
import { clamp } from "../../ui/numbers.js";
import { scrollRegion, scrollWithin } from "../../ui/scroll.js";
import type { Context, Part } from "../context.js";
import { drawThumbnail } from "../widgets/thumbnail.js";

/** A frame lists this many options on either side of the current one. */
const NEARBY_OPTIONS = 9;
/** While steps rush by nobody reads the frames, and laying them out in full would hold up the page. */
const NEARBY_WHILE_RUSHING = 1;
const DRAWING_MS_WHILE_RUSHING = 4;
/** A stack can be 256 deep. Below the top frames, only those in sight are filled in. */
const ALWAYS_TOLD = 12;
/** A copy of the board is as large as lets two be seen abreast, within these bounds on a cell's width in ems. */
const COPY_CELL_EM = { least: 0.95, most: 2 };
/** The height of what is written above and below a copy. */
const CAPTIONS_EM = 6;

interface Row {
  element: HTMLElement;
  canvas: HTMLCanvasElement | null;
  /** What the row's text and its picture were last made from. */
  told: string;
  drawn: string;
}

export function stackPanel(context: Context): Part {
  const { session, text, stage, signal } = context;
  const { puzzle } = session;
  const words = text.stack;
  const lesson = h("p", { class: "note" });
  const empty = h("p", { class: "note" });
  const list = h("ol", { class: puzzle.copyOf ? "frames copies" : "frames" });
  const scroller = scrollRegion(text.panels.stack, list, empty);
  const rows: Row[] = [];
  let side = 0;
  let shown: { source: unknown; beat: Beat; palette: Palette; isRushing: boolean } | null = null;

  function options(frame: Frame): HTMLElement {
    const { tried, current, left, costs } = frame;
    const nearby = shown?.isRushing ? NEARBY_WHILE_RUSHING : NEARBY_OPTIONS;
    const chips = (tag: "s" | "b" | "span", state: string, group: number[]) =>
      group.map((option, index) => {
        const spoken = index === 0 && h("span", { class: "spoken" }, `${state} `);
        const cost = costs && h("small", { title: ideasText(text).cost }, ` −${costOf(frame, option)}`);
        return h(tag, { class: "chip", title: state }, spoken, puzzle.notation.option(option, text), cost);
      });
    return h(
      "span",
      { class: "chips" },
      tried.length > nearby && "…",
      ...chips("s", words.tried, tried.slice(-nearby)),
      ...chips("b", words.current, current === null ? [] : [current]),
      ...chips("span", words.left, left.slice(0, nearby)),
      left.length > nearby && "…",
    );
  }

  /** A frame's call, its variables, and its part in a return. */
  function describe(depth: number, beat: Beat): (string | false | undefined)[] {
    const [{ mark, view, option }, { stack }] = [beat, beat.view];
    const [lines, frame] = [linesOf(session.figure), stack[depth] ?? NEW_FRAME];
    const slot = frame.row !== null && { row: frame.row, col: frame.col };
    if (!lines) return [slot && puzzle.notation.slot(slot, text)];
    const isTop = depth === stack.length - 1;
    const variable = isTop ? option : (frame.current ?? undefined);
    const [returns, gets] = [
      isTop && RETURNS.includes(mark),
      isTop && ["answer", "backtrack", "jump", "merge"].includes(mark),
    ];
    // The frame above the top one is the copy that `test` holds, which is not yet, or no longer, a call of `solve`.
    return [
      depth < stack.length ? lines.call(depth) : "test(…)",
      slot && lines.has("slot") && lines.slot(frame),
      variable !== undefined && lines.variable(variable),
      returns
        ? words.returns(lines.answer(beat))
        : (gets || (!stack[depth] && mark === "relay")) && words.gets(lines.answer(beat)),
      slot && frame.blame && `blame = ${lines.set(blamedBy(frame, view))}`,
    ];
  }

  /** Brings a row's text up to date or, unless it `isWanted`, empties it if that is out of date. */
  function tell(row: Row, depth: number, beat: Beat, isWanted: boolean): void {
    const { stack, event } = beat.view;
    const frame = stack[depth] ?? NEW_FRAME;
    const isRunning = row === rows.at(-1);
    const tone = isRunning ? (session.scene.tone ?? event?.type) : undefined;
    const [call, slot, variable, answer, blame] = describe(depth, beat);
    const told = JSON.stringify([frame, call, variable, answer, blame, tone, shown?.isRushing]);
    if (told === row.told) return;
    row.told = isWanted ? told : "";
    setAttribute(row.element, "aria-current", isRunning && "step");
    setAttribute(row.element, "data-event", tone);
    const code = (name: string, content: string | false | undefined) =>
      content && h("code", { class: name, translate: "no" }, content);
    if (!isWanted) setChildren(row.element);
    else
      setChildren(
        row.element,
        code("call", call),
        row.canvas,
        code("variable", slot),
        code("variable", variable),
        code("variable blame", blame),
        options(frame),
        answer && h("b", { class: "answer" }, answer),
      );
  }

  function fillInSight(): void {
    if (!shown || !side) return;
    const { beat } = shown;
    const { scrollTop, clientHeight } = scroller;
    const isInSight = rows.map(
      ({ element: { offsetTop } }) => offsetTop > scrollTop - 2 * side && offsetTop < scrollTop + clientHeight,
    );
    const deadline = shown.isRushing ? performance.now() + DRAWING_MS_WHILE_RUSHING : Infinity;
    rows.forEach((row, depth) => {
      if (isInSight[depth]) tell(row, depth, beat, true);
      // Until its guess is written, a copy is the same as the caller's grid.
      const layer = Math.min(depth, beat.view.path.length);
      const copy = isInSight[depth] && performance.now() < deadline && puzzle.copyOf?.(beat.view, layer);
      if (!copy || !row.canvas) return;
      const drawn = JSON.stringify([copy.board, copy.event, copy.path.at(-1), side]);
      if (drawn !== row.drawn) drawThumbnail(context, row.canvas, copy, side);
      row.drawn = drawn;
    });
  }

  function follow(): void {
    scrollWithin(scroller, rows.at(-1)?.element);
    fillInSight();
    // The frames that were just filled in may have grown.
    scrollWithin(scroller, rows.at(-1)?.element);
  }

  function measure(): void {
    const em = Number.parseFloat(getComputedStyle(list).fontSize);
    const { size } = session.figure.position;
    const room = scroller.offsetWidth / em;
    const fitting = Math.min(room / 2 - 1.5, scroller.offsetHeight / em - CAPTIONS_EM);
    const ems = clamp(fitting, size * COPY_CELL_EM.least, size * COPY_CELL_EM.most);
    side = Math.floor(em * Math.max(0, Math.min(ems, room - 2)));
    list.style.setProperty("--copy", `${side}px`);
    follow();
  }

  scroller.addEventListener("scroll", () => shown?.isRushing || fillInSight());
  stage.watchSize(scroller, signal, measure);

  return {
    element: h("div", { class: "stack" }, puzzle.telling.stack && lesson, scroller),
    update() {
      const [{ scene, figure }, palette] = [session, context.palette()];
      const [{ view }, { isRushing }] = [scene.lanes[0], session.player];
      const source = scene.beats ?? view;
      if (shown?.source === source && shown.palette === palette && shown.isRushing === isRushing) return;
      if (shown?.palette !== palette) for (const row of rows) row.drawn = "";
      const isResized = shown?.beat.view.size !== view.size;
      const beat = scene.beats?.at(-1) ?? linesOf(figure)?.last(view) ?? { mark: "", view };
      shown = { source, beat, palette, isRushing };
      const count = beat.view.stack.length + (puzzle.copyOf && TESTING.includes(beat.mark) ? 1 : 0);
      for (const row of rows.splice(count)) row.element.remove();
      while (rows.length < count) rows.push(addRow(list, rows.length, Boolean(puzzle.copyOf)));
      rows.forEach((row, depth) => {
        const isWanted = depth >= count - ALWAYS_TOLD;
        if (isWanted || row.told) tell(row, depth, beat, isWanted);
      });
      setText(lesson, puzzle.telling.stack?.(view, text) ?? "");
      setText(empty, view.finished ? words.allReturned : words.notStarted);
      setShown(empty, count === 0);
      if (isResized) measure();
      else follow();
    },
  };
}

function addRow(list: HTMLElement, depth: number, hasCopy: boolean): Row {
  const element = list.appendChild(h("li"));
  // A frame's guess takes the colour of the layer that it starts on the board.
  if (hasCopy) element.style.setProperty("--_layer", `var(--_${layerName(depth + 1)})`);
  return { element, canvas: hasCopy ? h("canvas", { "aria-hidden": "true" }) : null, told: "", drawn: "" };
}
