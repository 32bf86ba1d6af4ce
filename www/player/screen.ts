// An element's shadow tree while it is on a page: builds the interface, and keeps it up to date.
import { languageOf, MESSAGES } from "../text/index.js";
import { h, hasFocus, setAttribute } from "../ui/dom.js";
import { Appearance, inheritedLanguage } from "./appearance.js";
import type { Part } from "./context.js";
import { handleKey } from "./keys.js";
import { layout } from "./layout.js";
import type { Player } from "./player.js";

export class Screen {
  readonly #host: HTMLElement;
  readonly #player: Player;
  readonly #frame = h("div", { class: "frame", part: "frame", role: "group", tabindex: -1 });
  readonly #appearance = new Appearance(this.#frame);
  /** The interface, and the choices that it was built for. */
  #built: { key: string; part: Part; lifetime: AbortController } | null = null;

  /** Shows the player in `root` until `signal` aborts. `onChange` asks for an `update`. */
  constructor(root: ShadowRoot, player: Player, signal: AbortSignal, onChange: () => void) {
    this.#host = root.host as HTMLElement;
    this.#player = player;
    root.replaceChildren(this.#appearance.schemeProbe, this.#frame);
    this.#frame.addEventListener("keydown", (event) => handleKey(event, player));
    this.#appearance.watch(signal, onChange);
    signal.addEventListener("abort", () => {
      this.#built?.lifetime.abort();
      root.replaceChildren();
    });
  }

  focus(options?: FocusOptions): void {
    this.#frame.focus(options);
  }

  update(): void {
    const player = this.#player;
    const language = languageOf(inheritedLanguage(this.#host));
    const key = [language, player.settings.panels].join();
    if (this.#built?.key !== key) {
      const text = MESSAGES[language];
      const lifetime = new AbortController();
      if (hasFocus(this.#frame)) this.focus({ preventScroll: true });
      this.#built?.lifetime.abort();
      this.#built?.part.element.remove();
      const palette = () => this.#appearance.palette(player.settings.theme);
      this.#built = { key, lifetime, part: layout({ player, text, palette, signal: lifetime.signal }) };
      this.#frame.append(this.#built.part.element);
      setAttribute(this.#frame, "lang", text.languageTag);
      setAttribute(this.#frame, "aria-label", player.puzzle.messages(text).title);
    }
    this.#built.part.update();
  }
}
