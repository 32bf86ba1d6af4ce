// The engine's WebAssembly for the classic embed scripts, where size counts most.
import base64 from "#engine/backstep.packed";
import { unpacking } from "./unpack.js";

const wasm = unpacking(base64);

export function wasmBytes(): Uint8Array<ArrayBuffer> {
  while (wasm.more());
  return wasm.bytes;
}
