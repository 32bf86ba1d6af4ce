// Takes in a file or a pasted text, and holds its puzzles if there are several.
import { BackstepError } from "../core/index.js";
import { explain, InputError } from "./errors.js";
import type { Player } from "./player.js";
import type { Found } from "./puzzle.js";

const isDamaged = (entry: Found | BackstepError): entry is BackstepError => entry instanceof BackstepError;

export class Shelf {
  readonly #player: Player;
  /** Empty unless the last input held several puzzles. */
  entries: readonly (Found | BackstepError)[] = [];
  index = 0;

  constructor(player: Player) {
    this.#player = player;
  }

  /** Puts the first good puzzle on the board. Throws if there is none; gives the error to show if others are damaged. */
  load(input: string | Uint8Array): BackstepError | null {
    const entries = this.#player.puzzle.gather(input, this.#player.givens);
    const [damaged, first] = [entries.filter(isDamaged), entries.findIndex((entry) => !isDamaged(entry))];
    const [error] = damaged;
    if (first < 0) throw error;
    this.#show(entries[first] as Found);
    this.entries = entries.length > 1 ? entries : [];
    this.index = first;
    return error ? new InputError((text) => text.transfer.damaged(damaged.length, explain(error, text))) : null;
  }

  /** Throws the error of a damaged puzzle, and then leaves the board alone. */
  pick(index: number): void {
    const entry = this.entries[index];
    if (!entry) return;
    this.index = index;
    if (isDamaged(entry)) throw entry;
    this.#show(entry);
  }

  close(): void {
    this.entries = [];
  }

  #show({ attributes }: Found): void {
    this.#player.edit(this.#player.puzzle.read(attributes));
  }
}
