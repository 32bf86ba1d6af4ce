// Holds an object of the engine, so that freeing it twice is harmless and using it afterwards is a `BackstepError`.
import { freedError } from "../../build/backstep.js";
import { engine } from "./engine.js";

export interface Held<Handle> {
  call<T>(method: (handle: Handle) => T): T;
  free(): void;
}

export function hold<Handle extends { free(): void }>(opened: Handle): Held<Handle> {
  let handle: Handle | null = opened;
  return {
    call: (method) =>
      engine(() => {
        if (!handle) throw freedError();
        return method(handle);
      }),
    free() {
      handle?.free();
      handle = null;
    },
  };
}
