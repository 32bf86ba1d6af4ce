// The attribute `seed`: a position from a generator, which is finished in slices if it takes long.

import type { Generating } from "../core/generate.js";
import type { Position } from "../core/index.js";
import type { Companion } from "../model/companion.js";
import { attempt } from "../model/errors.js";
import { Figure } from "../model/figure.js";
import type { Attributes, Format } from "../model/puzzle.js";
import type { Scene } from "../model/scene.js";
import type { Session } from "../model/session.js";
import { Slicer } from "../model/slicer.js";
import { annotated } from "./annotated.js";
import { settingsText } from "./messages.js";

/** An edit makes a new position, and so leaves these fields behind. */
export interface Seeded extends Position {
  /** The attributes that give it. */
  source?: Attributes;
  /** Set if this is only an empty board that stands in for it. */
  start?: () => Generating;
}

/** A format in which a `seed` overrules the givens. `generate` gets the size that the other attributes set. */
export function withSeed(
  format: Format,
  generate: (seed: string, size: number, attributes: Attributes) => Seeded,
): Format {
  return {
    ...format,
    readsContent: (attributes) => !attributes.seed && Boolean(format.readsContent?.(attributes)),
    read(attributes, content) {
      const { seed, given: _given, puzzle: _puzzle, ...others } = attributes;
      if (!seed) return format.read(attributes, content);
      const empty = format.read(others);
      const made = generate(seed, empty.size, attributes);
      return { ...made, source: { ...format.write(empty), seed, ...made.source } };
    },
    isAwaited: (position: Seeded) => position.start !== undefined,
    write: (position: Seeded) => position.source ?? format.write(position),
  };
}

/** Works for about `budgetMs` on the position that a figure's origin stands in for. Null until that is made, or has failed. */
function work({ puzzle, data }: Figure, generating: Generating, budgetMs: number): Figure | null {
  const { size, cells, source } = data.origin as Seeded;
  let made: Position | null = null;
  const fault = attempt(() => {
    made = generating.run(budgetMs);
  });
  if (!made && !fault) return null;
  generating.free();
  const origin = Object.assign({ size, cells, source }, made);
  const faults = { ...data.faults, ...(fault && { position: fault }) };
  // A reader who has not waited keeps their own board.
  return new Figure(puzzle, {
    ...data,
    origin,
    faults,
    position: data.position === data.origin ? origin : data.position,
  });
}

export class Seeding implements Companion {
  readonly #session: Session;
  readonly #slicer: Slicer;
  #origin: Seeded | null = null;

  constructor(session: Session) {
    this.#session = session;
    this.#slicer = new Slicer(session.clock);
  }

  follow(): void {
    const session = this.#session;
    const origin: Seeded = session.figure.data.origin;
    if (origin === this.#origin) return;
    this.close();
    this.#origin = origin;
    const generating = origin.start?.();
    if (!generating) return;
    // The first slice runs at once, while the session is still taking in the change.
    let isFirst = true;
    const slice = (budgetMs: number) => {
      const figure = isFirst ? null : work(session.figure, generating, budgetMs);
      isFirst = false;
      if (figure) session.adopt(figure);
      return figure !== null;
    };
    void this.#slicer.run(slice, () => {}).then(generating.free);
  }

  complete(): void {
    const { figure } = this.#session;
    const generating = (figure.position as Seeded).start?.();
    if (generating) this.#session.adopt(work(figure, generating, Infinity) as Figure);
  }

  tell(scene: Scene): Scene {
    const { start }: Seeded = this.#session.figure.position;
    return start ? annotated(scene, () => ({ sentence: (text) => settingsText(text).making, tone: null })) : scene;
  }

  close(): void {
    this.#slicer.cancel();
    this.#origin = null;
  }
}
