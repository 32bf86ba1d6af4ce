// Gives a script back the texts that tools/shrink.mjs has taken out of it.
import unpacker from "#engine/unpacker.hex";
import { unpack } from "./unpack.js";

/** The function that stands in for each string and template. `\0` parts the texts, and `\x01` marks a template's gaps. */
export function textsOf(base64: string): (index: number, ...values: unknown[]) => string {
  let texts: string[][] = [];
  try {
    const all = new TextDecoder().decode(unpack(unpacker, atob(base64)));
    texts = all.split("\0").map((text) => text.split("\x01"));
  } catch {
    // The page forbids WebAssembly. The sentences that say so were left in the script.
  }
  return (index, ...values) => String.raw({ raw: texts[index] ?? [] }, ...values);
}
