// Follows the host page's language, colour scheme and custom properties.
import { type Palette, PaletteProbe, settle } from "../draw/palette.js";
import type { Settings } from "../player/settings.js";
import { h, setAttribute } from "../ui/dom.js";

const DARK_SYSTEM = "(prefers-color-scheme: dark)";

/** The nearest `lang`, looking out through shadow roots. */
export function inheritedLanguage(element: Element): string {
  const root = element.getRootNode();
  const declared = element.closest("[lang]")?.getAttribute("lang");
  return declared ?? (root instanceof ShadowRoot ? inheritedLanguage(root.host) : "");
}

export class Appearance {
  /** Goes outside the frame, where it has the host's colour scheme: its text is light exactly if that is dark. */
  readonly schemeProbe = h("i", { class: "probe scheme", "aria-hidden": "true" });
  readonly #frame: HTMLElement;
  readonly #probe = new PaletteProbe();
  #palette: Palette | null = null;
  #theme: Settings["theme"] | null = null;
  #isStale = true;
  #isPrinting = false;

  constructor(frame: HTMLElement) {
    this.#frame = frame;
    frame.append(this.#probe.element);
  }

  /** Calls `onChange` whenever the host may have changed, until `signal` aborts. */
  watch(signal: AbortSignal, onChange: () => void): void {
    const changed = () => {
      this.invalidate();
      onChange();
    };
    const setPrinting = (isPrinting: boolean) => {
      this.#isPrinting = isPrinting;
      changed();
    };
    addEventListener("beforeprint", () => setPrinting(true), { signal });
    addEventListener("afterprint", () => setPrinting(false), { signal });
    for (const probe of [this.schemeProbe, this.#probe.element]) {
      probe.addEventListener("transitionend", changed, { signal });
    }
    for (const query of [DARK_SYSTEM, "print", "(forced-colors: active)"]) {
      matchMedia(query).addEventListener("change", changed, { signal });
    }
    const languages = new MutationObserver(changed);
    languages.observe(document, { subtree: true, attributeFilter: ["lang"] });
    // Most theme switches are an attribute of the root element.
    const themes = new MutationObserver(changed);
    themes.observe(document.documentElement, { attributes: true });
    // An element that was hidden has missed its probes' transitions.
    const sizes = new ResizeObserver(changed);
    sizes.observe(this.schemeProbe);
    sizes.observe(this.#probe.fontGauge);
    signal.addEventListener("abort", () => {
      for (const observer of [languages, themes, sizes]) observer.disconnect();
    });
    changed();
  }

  /** Makes the next `palette` look at the host again. */
  invalidate(): void {
    this.#isStale = true;
  }

  /** Applies a theme, and gives its colours: the same object as long as they are the same. */
  palette(theme: Settings["theme"]): Palette {
    if (this.#palette && !this.#isStale && theme === this.#theme) return this.#palette;
    this.#isStale = false;
    this.#theme = theme;
    setAttribute(this.#frame, "data-theme", this.#isDark(theme) ? "dark" : "light");
    const fresh = this.#probe.read();
    if (!this.#palette || JSON.stringify(fresh) !== JSON.stringify(this.#palette)) this.#palette = fresh;
    return this.#palette;
  }

  #isDark(theme: Settings["theme"]): boolean {
    // Paper is white, whatever the screen is.
    if (this.#isPrinting || matchMedia("print").matches) return false;
    if (theme === "auto") return matchMedia(DARK_SYSTEM).matches;
    if (theme !== "host") return theme === "dark";
    settle(this.schemeProbe);
    return Number(/\d+/.exec(getComputedStyle(this.schemeProbe).color)?.[0]) > 127;
  }
}
