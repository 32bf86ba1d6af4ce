// Work beside the search that outlives a run, such as the answers.
import type { Scene } from "./scene.js";
import type { Session } from "./session.js";
import type { Views } from "./track.js";

export interface Companion {
  /** Called after every change of the session. */
  follow(): void;
  /** Adds to the scene of any step. A later companion has the last word. */
  tell?(scene: Scene, views: Views): Scene;
  /** Finishes at once what the search is waiting for. */
  complete?(): void;
  /** Stops what it is doing for a reader who has gone elsewhere. */
  rest?(): void;
  /** Drops what the reader brought, when the figure is restored. */
  forget?(): void;
  /** Frees what it holds, until it next follows. */
  close?(): void;
}

export type CompanionClass<C extends Companion = Companion> = new (session: Session) => C;
