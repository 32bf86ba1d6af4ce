// Carries an element's attributes and text over to its player.
import { type Player, POSITION } from "../player/player.js";
import type { Attributes, Givens } from "../player/puzzle.js";
import { readSetting, SETTING_NAMES, type Settings } from "../player/settings.js";

export class Authoring {
  readonly #element: HTMLElement;
  readonly #player: Player;
  /** What was last read from each source. Frameworks write the same values again, which must change nothing. */
  readonly #seen = new Map<string, string | null>();

  constructor(element: HTMLElement, player: Player) {
    this.#element = element;
    this.#player = player;
  }

  /** Applies all that has changed since the last call, together, and gives the changed settings. */
  apply(): Partial<Settings> {
    const [element, player] = [this.#element, this.#player];
    const changes: Partial<Settings> = {};
    for (const name of SETTING_NAMES) {
      const value = element.getAttribute(name);
      this.#ifChanged(name, value, () => Object.assign(changes, readSetting(name, value, player.puzzle)));
    }

    const position: Attributes = {};
    for (const name of player.puzzle.positionAttributes) {
      const value = element.getAttribute(name);
      if (value !== null) position[name] = value;
    }
    const content = player.puzzle.readsContent?.(position) ? (element.textContent ?? "") : "";
    let givens: Givens | null = null;
    this.#ifChanged(POSITION, JSON.stringify(position) + content, () => {
      givens = player.puzzle.read(position, content);
    });

    player.author(changes, givens);
    // Another position is another figure, which starts as the first did.
    return givens && player.settings.autoplay ? { ...changes, autoplay: true } : changes;
  }

  #ifChanged(source: string, value: string | null, read: () => void): void {
    if ((this.#seen.get(source) ?? null) === value) return;
    this.#seen.set(source, value);
    this.#player.guard(read, source);
  }
}
