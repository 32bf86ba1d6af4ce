// How much memory the engine holds.
import { start } from "./engine.js";

/** The size of the WebAssembly memory that all searches share, in bytes. It never shrinks. */
export function memoryBytes(): number {
  return start().buffer.byteLength;
}
