// The `stack` panel: one frame for each open call, root first, with its variables and what it returns or gets back.
import type { Frame } from "../../core/index.js";
import { release } from "../../draw/easel.js";
import type { Palette } from "../../draw/palette.js";
import { costOf } from "../../ideas/cost.js";
import { ideasText } from "../../ideas/messages.js";
import { blamedBy } from "../../model/blame.js";
import { type Beat, linesOf, NEW_FRAME, RETURNS } from "../../model/lines.js";
import type { Puzzle } from "../../model/puzzle.js";
import { h, patchChildren, setAttribute, setChildren, setShown, setText } from "../../ui/dom.js";
import { scrollRegion, scrollWithin } from "../../ui/scroll.js";
import { afterUpdate, type Context, type Part } from "../context.js";
import { paced } from "../pacing.js";

/** A frame lists this many options on either side of the current one. */
const NEARBY_OPTIONS = 9;
/** While steps rush by nobody reads the frames, and laying them out in full would hold up the page. */
const NEARBY_WHILE_RUSHING = 1;
/** A stack can be 256 deep. Below the top frames, only those in sight are filled in. */
const ALWAYS_TOLD = 12;

/** A picture in each frame. */
export interface FramePictures {
  /** How many frames to show above the calls of `solve`. */
  countAbove(beat: Beat): number;
  canvasFor(frame: HTMLElement, depth: number): HTMLCanvasElement;
  /** Called when the panel or the board has another size. */
  measure(): void;
  /** By depth, the canvases of the frames in sight. */
  draw(canvases: (HTMLCanvasElement | false | undefined)[], beat: Beat, palette: Palette): void;
}

/** What a puzzle adds if each call has its own copy of the board. */
export interface Copying {
  framePictures?(context: Context, list: HTMLElement, scroller: HTMLElement): FramePictures;
}

interface Row {
  element: HTMLElement;
  canvas: HTMLCanvasElement | undefined;
  /** What the row's text was last made from. */
  told: string;
}

export function stackPanel(context: Context): Part {
  const { session, text, stage, signal } = context;
  const { puzzle } = session;
  const words = text.stack;
  const lesson = h("p", { class: "note" });
  const empty = h("p", { class: "note" });
  const list = h("ol", { class: "frames" });
  const scroller = scrollRegion(text.panels.stack, list, empty);
  const rows: Row[] = [];
  const pictures = (puzzle as Puzzle & Copying).framePictures?.(context, list, scroller);
  const drawSoon = paced(signal, drawPictures);
  let isInSight: boolean[] = [];
  let shown: { source: unknown; beat: Beat; palette: Palette; isRushing: boolean; language: string } | null = null;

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
    const answer = lines.answer(beat, session.listingLanguage);
    // The frame above the top one is the copy that `test` holds, which is not yet, or no longer, a call of `solve`.
    return [
      depth < stack.length ? lines.call(depth) : "test(…)",
      slot && lines.has("slot") && lines.slot(frame),
      variable !== undefined && lines.variable(variable),
      returns ? words.returns(answer) : (gets || (!stack[depth] && mark === "relay")) && words.gets(answer),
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
      patchChildren(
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
    const { scrollTop, clientHeight } = scroller;
    if (!shown || !clientHeight) return;
    isInSight = rows.map(
      ({ element: { offsetTop, offsetHeight } }) =>
        offsetTop + 2 * offsetHeight > scrollTop && offsetTop < scrollTop + clientHeight,
    );
    for (const [depth, row] of rows.entries()) if (isInSight[depth]) tell(row, depth, shown.beat, true);
    if (pictures) drawSoon();
  }

  function drawPictures(): void {
    const canvases = rows.map(({ canvas }, depth) => isInSight[depth] && canvas);
    // Without a graphics card, a browser copies every canvas for every frame, even one that is out of sight.
    for (const { canvas } of rows) if (canvas?.width && !canvases.includes(canvas)) release(canvas);
    if (shown && stage.isAwake) pictures?.draw(canvases, shown.beat, shown.palette);
  }

  function follow(): void {
    scrollWithin(scroller, rows.at(-1)?.element);
    fillInSight();
    // The frames that were just filled in may have grown.
    scrollWithin(scroller, rows.at(-1)?.element);
  }

  function measure(): void {
    pictures?.measure();
    follow();
    drawPictures();
  }

  scroller.addEventListener("scroll", () => shown?.isRushing || fillInSight());
  stage.watchSize(scroller, signal, measure);

  return {
    element: h("div", { class: "stack" }, puzzle.telling.stack && lesson, scroller),
    update() {
      const [{ scene, figure, listingLanguage: language }, palette] = [session, context.palette()];
      const [{ view }, { isRushing }] = [scene.lanes[0], session.player];
      const source = scene.beats ?? view;
      const isSame = shown?.source === source && shown.palette === palette && shown.isRushing === isRushing;
      if (isSame && shown?.language === language) return;
      const isResized = shown?.beat.view.size !== view.size;
      const beat = scene.beats?.at(-1) ?? linesOf(figure)?.last(view) ?? { mark: "", view };
      shown = { source, beat, palette, isRushing, language };
      const count = beat.view.stack.length + (pictures?.countAbove(beat) ?? 0);
      for (const row of rows.splice(count)) row.element.remove();
      while (rows.length < count) {
        const element = list.appendChild(h("li"));
        rows.push({ element, canvas: pictures?.canvasFor(element, rows.length), told: "" });
      }
      rows.forEach((row, depth) => {
        const isWanted = depth >= count - ALWAYS_TOLD;
        if (isWanted || row.told) tell(row, depth, beat, isWanted);
      });
      setText(lesson, puzzle.telling.stack?.(view, text) ?? "");
      setText(empty, view.finished ? words.allReturned : words.notStarted);
      setShown(empty, count === 0);
      afterUpdate(isResized ? measure : follow);
    },
  };
}
