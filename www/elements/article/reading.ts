// Which of a figure's passages the reader has scrolled to: the last one whose top has crossed the reading line.
import { prefersReducedMotion } from "../../view/context.js";

export interface Passage {
  element: HTMLElement;
  figure(): HTMLElement | null;
  /** False if its figure cannot follow yet. */
  enter(mayPlay?: boolean): boolean;
  /** The reader has scrolled back above every passage. */
  leave(): void;
}

/** A scroll of our own is over once the page has been still for this long. */
const STILL_MS = 250;

const passages = new Set<Passage>();
/** The element of the passage that each figure was last moved for. */
const reached = new WeakMap<Element, Element | undefined>();
let ownScroll: { figure: Element; until: number } | undefined;
let isReadDue = false;

export function checkReading(): void {
  if (!isReadDue) requestAnimationFrame(read);
  isReadDue = true;
}

export function watchReading(signal: AbortSignal, passage: Passage): void {
  passages.add(passage);
  signal.addEventListener("abort", () => passages.delete(passage));
  // A scroll event neither bubbles nor leaves a shadow tree.
  for (const root of [document, passage.element.getRootNode()])
    root.addEventListener("scroll", checkReading, { capture: true, passive: true });
  checkReading();
}

function isInSight(element: Element, share: number): boolean {
  const { top, bottom, height } = element.getBoundingClientRect();
  return Math.min(bottom, innerHeight) - Math.max(top, 0) >= Math.min(height, innerHeight) * share;
}

/** Scrolls to a figure that is mostly out of sight, or whose board is cut off. The passages on the way do not move it. */
export function bringIntoView(figure: HTMLElement): void {
  const board = figure.shadowRoot?.querySelector("[part=board]");
  if (isInSight(figure, 0.5) && (!board || isInSight(board, 0.9))) return;
  ownScroll = { figure, until: performance.now() + STILL_MS };
  const block = figure.offsetHeight > innerHeight ? "start" : "nearest";
  figure.scrollIntoView({ block, behavior: prefersReducedMotion() ? "instant" : "smooth" });
}

function scrollerOf({ parentElement: parent }: Element): Element {
  if (!parent || parent === document.documentElement) return document.scrollingElement ?? document.documentElement;
  const scrolls =
    parent.scrollHeight > parent.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(parent).overflowY);
  return scrolls ? parent : scrollerOf(parent);
}

/** The middle of the room that the text has, in the viewport's pixels. */
function readingLine(figure: Element, last: Element): number {
  const scroller = scrollerOf(last);
  const box = scroller === document.scrollingElement ? undefined : scroller.getBoundingClientRect();
  const [picture, text] = [figure.getBoundingClientRect(), last.getBoundingClientRect()];
  const [top, bottom] = [Math.max(box?.top ?? 0, 0), Math.min(box?.bottom ?? Infinity, innerHeight)];
  // On a phone the figure sticks above the text, and not beside it.
  const isAbove = picture.left < text.right && text.left < picture.right && picture.top < (top + bottom) / 2;
  const middle = ((isAbove ? Math.min(bottom, Math.max(top, picture.bottom)) : top) + bottom) / 2;
  // The last passages may never get that high, so towards the end of the page the line comes down to meet them.
  const left = scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop;
  return scroller.scrollTop > 0 ? Math.max(middle, text.top + 4 - 2 * left) : middle;
}

function read(): void {
  isReadDue = false;
  const now = performance.now();
  if (ownScroll && now > ownScroll.until) ownScroll = undefined;
  if (ownScroll) ownScroll.until = now + STILL_MS;
  const groups = new Map<Element, { passage: Passage; top: number }[]>();
  for (const passage of passages) {
    const [figure, { top, height }] = [passage.figure(), passage.element.getBoundingClientRect()];
    if (figure && height > 0) groups.set(figure, [...(groups.get(figure) ?? []), { passage, top }]);
  }
  for (const [figure, group] of groups) {
    const last = group.sort((a, b) => a.top - b.top).at(-1)?.passage as Passage;
    const line = readingLine(figure, last.element);
    const current = group.findLast(({ top }) => top <= line)?.passage;
    if (current?.element === reached.get(figure)) continue;
    if (figure !== ownScroll?.figure && (current ? current.enter() : last.leave()) === false) continue;
    reached.set(figure, current?.element);
  }
}
