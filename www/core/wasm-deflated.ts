// The engine's WebAssembly for the modules and the full page, where a quick start counts more than size.
import { inflateSync } from "fflate";
import deflated from "#engine/backstep.deflated";

export const wasmBytes = () => inflateSync(deflated) as Uint8Array<ArrayBuffer>;
