// The engine's WebAssembly for the full page and for Node, where a quick start counts more than size.
import { inflateSync } from "fflate";
import deflated from "#engine/backstep.deflated";

export const wasmBytes = () => inflateSync(deflated) as Uint8Array<ArrayBuffer>;
