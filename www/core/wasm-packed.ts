// The engine's WebAssembly for the classic embed scripts, where size counts most.
import base64 from "#engine/backstep.packed";
import unpacker from "#engine/unpacker.hex";
import { unpack } from "./unpack.js";

const packed = atob(base64);

export const wasmBytes = () => unpack(unpacker, packed);
