// Work beside the search that outlives a run, such as the answers.
import type { AnyView } from "../core/index.js";
import type { Annotation, Scene } from "./scene.js";
import type { Session } from "./session.js";
import type { Views } from "./track.js";

export interface Companion {
  /** Called after every change of the session. */
  follow(): void;
  /** What it adds to the board of a view, which may be of any lane and any step. */
  annotation?(view: AnyView): Annotation | null;
  /** Has the last word on the scene of any step. */
  tell?(scene: Scene, views: Views): Scene;
  /** Stops what it is doing for a reader who has gone elsewhere. */
  rest?(): void;
  /** Drops what the reader brought, when the figure is restored. */
  forget?(): void;
  /** Frees what it holds, until it next follows. */
  close?(): void;
}

export type CompanionClass<C extends Companion = Companion> = new (session: Session) => C;
