// The colours that pictures use. Their values live in the style sheet, where a host page can override them.
import { h } from "../ui/dom.js";

const COLOURS = [
  "paper",
  "ink",
  "muted",
  "line",
  "guess",
  "dead-end",
  "backtrack",
  "solution",
  "highlight",
  "free",
  "free-alt",
  "attacked",
  "attacked-alt",
  "layer-2",
  "layer-3",
  "layer-4",
] as const;

export type Palette = Record<(typeof COLOURS)[number] | "font", string>;

const LAYERS = ["guess", "layer-2", "layer-3", "layer-4"] as const;

/** The name of the colour of all that rests on `depth` guesses. */
export function layerName(depth: number): keyof Palette {
  return depth === 0 ? "muted" : (LAYERS[(depth - 1) % LAYERS.length] ?? "guess");
}

/** Ends a probe's transitions, during which it would still report its old colours. */
export function settle(probe: Element): void {
  for (const transition of probe.getAnimations({ subtree: true })) transition.finish();
}

/**
 * Resolves the style sheet's colours, through one unseen element for each. The style sheet gives those a
 * transition, whose start is the only notice that a page gets of a changed custom property.
 */
export class PaletteProbe {
  readonly element = h("div", { class: "probe", "aria-hidden": "true" });
  readonly #swatches = COLOURS.map((name) => {
    const swatch = this.element.appendChild(h("i"));
    swatch.style.color = `var(--_${name})`;
    return { name, swatch };
  });

  /** Changes its size with the font, which no transition reports. */
  readonly fontGauge = this.element.appendChild(h("b"));

  constructor() {
    this.fontGauge.style.cssText = "display: block; width: 4ch; height: 4ex; font-weight: inherit";
  }

  read(): Palette {
    settle(this.element);
    const colours = this.#swatches.map(({ name, swatch }) => [name, getComputedStyle(swatch).color || "gray"]);
    return { ...Object.fromEntries(colours), font: getComputedStyle(this.element).fontFamily || "sans-serif" };
  }
}
