// Gives a script back the texts that tools/shrink.mjs has taken out of it, unpacking no more of them than it must.
import { unpacking } from "./unpack.js";

/** The build fills this in. `\x02` ends each text, and `\x01` marks a template's gaps. */
const packed = unpacking("PACKED_TEXTS");
const texts: string[][] = [];
let start = 0;
let next = 0;

/** Stands in for a string or a template. The first texts are asked for in turn, without an index. */
export function textAt(index = next++, ...values: unknown[]): string {
  try {
    while (!texts[index]) {
      const end = packed.bytes.indexOf(2, start);
      if (end < 0) packed.more();
      else {
        texts.push(new TextDecoder().decode(packed.bytes.subarray(start, end)).split("\x01"));
        start = end + 1;
      }
    }
  } catch {
    // The page forbids WebAssembly. The sentences that say so were left in the script.
  }
  return String.raw({ raw: texts[index] ?? [] }, ...values);
}
