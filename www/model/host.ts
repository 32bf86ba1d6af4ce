// What a session is given by the element, or the test, that runs it.
import type { BackstepError } from "../core/index.js";
import type { ActivityKind } from "./activity.js";
import type { Clock } from "./clock.js";
import type { CompanionClass } from "./companion.js";

/** How close the figure is to being seen. */
export type Nearness = "far" | "near" | "visible";

export interface Host {
  clock: Clock;
  kinds: readonly ActivityKind[];
  companions: readonly CompanionClass[];
  allowsAutoplay(): boolean;
  /** Anything that is shown may have changed. */
  changed(): void;
  /** The reader changed the position. */
  edited(): void;
  /** The reader has answered, or started again. */
  answered?(): void;
  failed(error: BackstepError): void;
}
