// A first sentence for a newcomer, in place of the step's own until anything moves.

import type { Companion } from "../model/companion.js";
import type { Saying } from "../model/errors.js";
import type { Annotation, Scene } from "../model/scene.js";
import type { Session } from "../model/session.js";
import type { Views } from "../model/track.js";
import { annotated } from "../workbench/annotated.js";

export class Greeting implements Companion {
  readonly #session: Session;
  #greeting: { view: Views[0]; annotation: Annotation } | null = null;

  constructor(session: Session) {
    this.#session = session;
  }

  greet(sentence: Saying): void {
    this.#greeting = { view: this.#session.player.views[0], annotation: { sentence, tone: null } };
    this.#session.changed();
  }

  dismiss(): void {
    this.#greeting = null;
    this.#session.changed();
  }

  follow(): void {
    if (this.#session.player.views[0] !== this.#greeting?.view) this.#greeting = null;
  }

  tell(scene: Scene): Scene {
    return annotated(scene, ({ step }) => (step === this.#greeting?.view.step ? this.#greeting.annotation : null));
  }
}
