// An element's shadow tree while it is on a page: builds the interface, and keeps it up to date.

import { openKeyHelp } from "../panels/key-help.js";
import type { Context, Part } from "../player/context.js";
import type { Player } from "../player/player.js";
import { activityOf } from "../player/settings.js";
import { languageOf, MESSAGES } from "../text/index.js";
import { h, hasFocus, setAttribute } from "../ui/dom.js";
import { Appearance, inheritedLanguage } from "./appearance.js";
import { containKeys, handleKey } from "./keys.js";
import { layout } from "./layout.js";

const contexts = new WeakMap<Element, Context>();

/** What an element is showing. For the full page, whose exports draw from it. */
export const contextOf = (element: Element): Context | undefined => contexts.get(element);

/** Shows, in place of the board, what the host must allow. */
export function showUnavailable(root: ShadowRoot): void {
  const text = MESSAGES[languageOf(inheritedLanguage(root.host))];
  const alert = h("p", { class: "alert", part: "alert", role: "alert" }, text.errors.engineUnavailable);
  root.replaceChildren(h("div", { class: "frame", part: "frame", lang: text.languageTag }, alert));
}

/**
 * A size container has no width of its own, so in a flex row or a table cell the frame would collapse. This asks
 * such a parent for room, and gives way in a narrow one.
 */
function strut(): HTMLElement {
  const element = h("div");
  element.style.cssText = "display: grid; grid-template-columns: minmax(0, 490px)";
  return element;
}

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
    root.replaceChildren(this.#appearance.schemeProbe, strut(), this.#frame);
    this.#frame.addEventListener("keydown", (event) => {
      const context = contextOf(this.#host);
      if (context) handleKey(event, player, () => openKeyHelp(context));
    });
    containKeys(root, signal);
    this.#appearance.watch(signal, onChange);
    signal.addEventListener("abort", () => {
      this.#built?.lifetime.abort();
      contexts.delete(this.#host);
      root.replaceChildren();
    });
  }

  focus(options?: FocusOptions): void {
    this.#frame.focus(options);
  }

  /** In another place the element may inherit other colours, and no transition says so. */
  noteMove(): void {
    this.#appearance.invalidate();
  }

  update(): void {
    const player = this.#player;
    const language = languageOf(inheritedLanguage(this.#host));
    const key = [language, activityOf(player.settings), player.settings.panels].join();
    if (this.#built?.key !== key) {
      const text = MESSAGES[language];
      const lifetime = new AbortController();
      if (hasFocus(this.#frame)) this.focus({ preventScroll: true });
      this.#built?.lifetime.abort();
      this.#built?.part.element.remove();
      const palette = () => this.#appearance.palette(player.settings.theme);
      const context = { player, text, palette, frame: this.#frame, signal: lifetime.signal };
      contexts.set(this.#host, context);
      this.#built = { key, lifetime, part: layout(context) };
      this.#frame.append(this.#built.part.element);
      setAttribute(this.#frame, "lang", text.languageTag);
      setAttribute(this.#frame, "aria-label", player.puzzle.messages(text).title);
    }
    this.#built.part.update();
  }
}
