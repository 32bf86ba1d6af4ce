// The course platform around the bare view, by the SPLICE protocol. It may never answer, so nothing waits for it.

import { ifAllowed } from "../../if-allowed.js";
import { type Work, workOf } from "./links.js";

const VERSION = 1;

export class Platform {
  readonly #id: string;

  /**
   * Asks for the saved work on the exercise `id`. `onState` gets it, or null if the platform has none; it is not
   * called for a state that is damaged, of a later version or of another exercise.
   */
  constructor(id: string, signal: AbortSignal, onState: (work: Work | null) => void) {
    this.#id = id;
    const asked = send({ subject: "SPLICE.getState" });
    const hear = ({ source, data }: MessageEvent) => {
      const isResponse = source === parent && data?.subject === "SPLICE.getState.response";
      if (!isResponse || (data.message_id ?? asked) !== asked || data.error) return;
      const work = this.#workIn(data.state);
      if (work !== "damaged") onState(work);
    };
    addEventListener("message", hear, { signal });
  }

  /** `score` is from 0 to 1. */
  report(score: number, work: Work): void {
    const state = { backstep: { version: VERSION, exercise: this.#id, ...work } };
    send({ subject: "SPLICE.reportScoreAndState", score, state });
  }

  #workIn(given: unknown): Work | null | "damaged" {
    // Some platforms give back the JSON in which they stored it.
    const state = typeof given === "string" && given ? (ifAllowed(() => JSON.parse(given)) ?? given) : given;
    if (!state || state === "null" || (typeof state === "object" && Object.keys(state).length === 0)) return null;
    const { version, exercise, ...work } = Object(state.backstep);
    return (version === VERSION && exercise === this.#id && workOf(work)) || "damaged";
  }
}

/** Gives the message's id. The host may be any site, and learns only what the reader does in its own frame. */
function send(message: Record<string, unknown>): string {
  const id = `backstep-${crypto.getRandomValues(new Uint32Array(2)).join("-")}`;
  if (parent !== window) parent.postMessage({ ...message, message_id: id }, "*");
  return id;
}
