// Starts the inlined WebAssembly on first use, and turns what it throws into `BackstepError`s.
import { inflateSync } from "fflate";
import deflated from "../../build/backstep.deflate";
import * as bindings from "../../build/backstep.js";
import { BackstepError, EngineUnavailable } from "./error.js";
import type { ErrorCode, Fault } from "./generated.js";

interface Thrown {
  code: ErrorCode;
  message: string;
  fault: Fault;
}

let compiled: WebAssembly.Module | undefined;
let memory: WebAssembly.Memory | undefined;

/** The compiled WebAssembly, which can be posted to a worker. */
export function compiledEngine(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(inflateSync(deflated));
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

export function isThrown(value: unknown): value is Thrown {
  return typeof value === "object" && value !== null && "fault" in value;
}

/** Runs a call into the engine. */
export function engine<T>(call: () => T): T {
  start();
  try {
    return call();
  } catch (thrown) {
    throw isThrown(thrown) ? new BackstepError(thrown.code, thrown.message, thrown.fault) : thrown;
  }
}
