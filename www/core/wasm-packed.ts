// The engine's WebAssembly for the embed scripts, where size counts most.
import packed from "#engine/backstep.packed";
import unpacker from "#engine/unpacker.hex";
import { unpack } from "./unpack.js";

export const wasmBytes = () => unpack(unpacker, packed);
