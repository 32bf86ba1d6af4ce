// Follows the host's colour scheme and custom properties, through probes that are there only while the figure is awake.
import { type Palette, PaletteProbe, settle } from "../draw/palette.js";
import type { Settings } from "../model/settings.js";
import { h, setAttribute } from "../ui/dom.js";
import { DARK_SYSTEM, isPrinting } from "../ui/host-page.js";
import type { Stage } from "../view/stage.js";

export class Appearance {
  /** Goes outside the frame, where it has the host's colour scheme: its text is light exactly if that is dark. */
  readonly #schemeProbe = h("i", { class: "probe scheme", "aria-hidden": "true" });
  readonly #frame: HTMLElement;
  readonly #makeProbe: () => PaletteProbe;
  #probe: PaletteProbe | undefined;
  #palette: Palette | null = null;
  #theme: Settings["theme"] | null = null;
  #isStale = true;

  /** Calls `onChange` whenever the host may have changed, until `signal` aborts. */
  constructor(frame: HTMLElement, stage: Stage, signal: AbortSignal, onChange: () => void) {
    this.#frame = frame;
    const changed = () => {
      this.invalidate();
      onChange();
    };
    this.#makeProbe = () => {
      const probe = new PaletteProbe();
      for (const each of [this.#schemeProbe, probe.element]) each.addEventListener("transitionend", changed);
      // An element that was hidden has missed its probes' transitions.
      for (const each of [this.#schemeProbe, probe.fontGauge]) stage.watchSize(each, signal, changed);
      return probe;
    };
    stage.addEventListener("sleep", () => {
      this.#palette = null;
      for (const each of [this.#schemeProbe, this.#probe?.element]) each?.remove();
    });
  }

  /** Makes the next `palette` look at the host again. */
  invalidate(): void {
    this.#isStale = true;
  }

  /** Applies a theme, and gives its colours: the same object as long as they are the same. */
  palette(theme: Settings["theme"]): Palette {
    if (this.#palette && !this.#isStale && theme === this.#theme) return this.#palette;
    this.#probe ??= this.#makeProbe();
    if (!this.#schemeProbe.parentNode) {
      this.#frame.before(this.#schemeProbe);
      this.#frame.prepend(this.#probe.element);
    }
    this.#isStale = false;
    this.#theme = theme;
    setAttribute(this.#frame, "data-theme", this.#isDark(theme) ? "dark" : "light");
    const fresh = this.#probe.read();
    if (!this.#palette || JSON.stringify(fresh) !== JSON.stringify(this.#palette)) this.#palette = fresh;
    return this.#palette;
  }

  #isDark(theme: Settings["theme"]): boolean {
    // Paper is white, whatever the screen is.
    if (isPrinting()) return false;
    if (theme === "auto") return matchMedia(DARK_SYSTEM).matches;
    if (theme !== "host") return theme === "dark";
    settle(this.#schemeProbe);
    return Number(/\d+/.exec(getComputedStyle(this.#schemeProbe).color)?.[0]) > 127;
  }
}
