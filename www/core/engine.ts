// Starts the inlined WebAssembly on first use, and turns what it throws into `BackstepError`s.
import * as bindings from "#engine/backstep.js";
import { wasmBytes } from "#engine/wasm.js";
import { chores } from "./chores.js";
import { EngineUnavailable } from "./error.js";
import { errorOf, type SomeWording, type Thrown } from "./faults.js";

let compiled: WebAssembly.Module | undefined;
let memory: WebAssembly.Memory | undefined;

/** The compiled WebAssembly, which can be posted to a worker. */
export function compiledEngine(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(wasmBytes());
  return compiled;
}

// Not at import: a page that forbids wasm must still load the script, to be told what to allow.
export function start(): WebAssembly.Memory {
  try {
    memory ??= bindings.initSync({ module: compiledEngine() }).memory;
    return memory;
  } catch (cause) {
    throw new EngineUnavailable(cause);
  }
}

chores.push(() => void start());

export function isThrown(value: unknown): value is Thrown {
  return typeof value === "object" && value !== null && "fault" in value && !(value instanceof Error);
}

/** Runs a call into the engine. `wording` has the sentences of the faults, other than general ones, that it may throw. */
export function engine<T>(call: () => T, wording?: SomeWording): T {
  start();
  try {
    return call();
  } catch (thrown) {
    throw isThrown(thrown) ? errorOf(thrown, wording) : thrown;
  }
}
