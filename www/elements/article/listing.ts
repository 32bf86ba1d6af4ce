// <backstep-listing>: lights the line of the author's own code that a figure's step stands for.
import type { BackstepError } from "../../core/index.js";
import { attempt, InputError, refuse } from "../../model/errors.js";
import { en } from "../../text/en.js";
import { h, setAttribute } from "../../ui/dom.js";
import { adoptProperties } from "../properties.js";
import { codeLines } from "./code-lines.js";
import { Follower, type Subject } from "./follower.js";

/** The page's styles reach the code and ours do not, so a lit line gets these. A strict CSP allows them from a script. */
const LIT = {
  background: "color-mix(in srgb, var(--_lit) 20%, transparent)",
  boxShadow: "inset 3px 0 var(--_lit)",
  // Forced colours make it visible.
  outline: "1px solid transparent",
};
/** A line that is only as wide as its text grows into a band, and its text stays where it was. */
const BAND = {
  display: "inline-block",
  boxSizing: "content-box",
  minWidth: "100%",
  marginLeft: "-.6em",
  paddingLeft: ".6em",
};

/** The first and last line of each range, by the type of event. Throws a `BackstepError`. */
function readLines(written: string): [type: string, first: number, last: number][] {
  const types = ["start", ...Object.keys(en.events), "end"];
  const words = written
    .normalize("NFKC")
    .toLowerCase()
    .replaceAll("–", "-")
    .replace(/\s*([-:,])\s*/g, "$1");
  return words
    .trim()
    .split(/[\s,;]+(?=[a-z])/)
    .flatMap((word) => {
      const [type = "", ranges = "", more] = word.split(":");
      return ranges.split(",").map((range): [string, number, number] => {
        const [, first, last = first] = /^([1-9]\d*)(?:-(\d+))?;?$/.exec(range) ?? [];
        const isGood = types.includes(type) && more === undefined && Number(first) <= Number(last);
        if (!isGood) refuse("lines", word, (text) => text.errors.lines(types));
        return [type === "end" ? "finished" : type, Number(first), Number(last)];
      });
    });
}

export class ListingElement extends Follower {
  static observedAttributes = ["for", "lines"];
  /** Which lines each type of step lights, such as `guess:7 backtrack:9-10`. */
  declare lines: string | null;
  readonly #slot: HTMLElement;
  /** Puts each lit line back as it was. */
  #undo: (() => void)[] = [];
  #lit: HTMLElement[] = [];

  constructor() {
    const slot = h("slot");
    super(slot);
    this.#slot = slot;
    adoptProperties(this, ListingElement.observedAttributes);
  }

  protected watch(signal: AbortSignal): void {
    this.dress(true);
    // A highlighter may run later, and a framework may bring other code.
    const observer = new MutationObserver(() => this.update());
    observer.observe(this, { childList: true, characterData: true, subtree: true });
    signal.addEventListener("abort", () => observer.disconnect());
  }

  protected show(subject: Subject | undefined, mayWrite: boolean): BackstepError | null {
    const player = subject?.session.player;
    const type = player && !player.isRushing && !player.isBlocked && (player.views[0].event?.type ?? "start");
    // Where line numbers have a <pre> of their own, it comes first.
    const pre = [...this.querySelectorAll("pre")].at(-1);
    const code = (pre ?? this).querySelector("code") ?? pre;
    let lit: HTMLElement[] = [];
    const error = attempt(() => {
      const ranges = readLines(this.lines ?? "");
      if (!mayWrite) return;
      // A <pre> closes an open paragraph, and with it the listing.
      if (!code) throw new InputError((text) => text.errors.noCode);
      const lines = codeLines(code);
      const count = lines.length - Number(lines.at(-1)?.textContent === "");
      const most = Math.max(...ranges.map(([, , last]) => last));
      if (most > count) throw new InputError((text) => text.errors.noLine(most, count));
      lit = ranges.flatMap(([each, first, last]) => (each === type ? lines.slice(first - 1, last) : []));
    });
    setAttribute(this.#slot, "data-event", type || false);
    if (lit.length !== this.#lit.length || lit.some((line, index) => line !== this.#lit[index])) this.#light(lit, pre);
    return error;
  }

  #light(lines: HTMLElement[], pre: HTMLElement | undefined): void {
    for (const undo of this.#undo.reverse()) undo();
    this.#lit = lines;
    this.#undo = lines.map((line) => {
      const { cssText } = line.style;
      Object.assign(line.style, LIT, getComputedStyle(line).display === "inline" && BAND);
      setAttribute(line, "aria-current", "step");
      return () => {
        line.style.cssText = cssText;
        setAttribute(line, "aria-current", false);
      };
    });
    // A long listing may scroll in its box. The page never moves.
    const [box, line] = [pre?.getBoundingClientRect(), lines[0]?.getBoundingClientRect()];
    if (pre && box && line && (line.top < box.top || line.bottom > box.bottom))
      pre.scrollTop += line.top - box.top - box.height / 3;
  }
}
