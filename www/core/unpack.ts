// Unpacks what tools/pack writes, with that same program as WebAssembly.
import unpackerHex from "#engine/unpacker.hex";
import { chores } from "./chores.js";

/** Comes before and after each function's body, whose size was left out. */
const BOUNDARY = 256;
const BYTES_AT_A_TIME = 256;

let unpacker: WebAssembly.Module | undefined;

export interface Unpacking {
  /** Zero where they are not unpacked yet. */
  bytes: Uint8Array<ArrayBuffer>;
  /** Unpacks a few more, and says whether any are left. */
  more(): boolean;
}

/** It is also a chore. */
export function unpacking(base64: string): Unpacking {
  const packed = atob(base64);
  let [read, written, body] = [0, 0, 0];
  let resume: ((length: number) => void) | undefined;
  const next = () => packed.charCodeAt(read++);
  const bytes = new Uint8Array(next() | (next() << 8) | (next() << 16) | (next() << 24));

  function putSizeBeforeBody(): void {
    const size = [];
    for (let left = written - body; left; left >>= 7) size.push(left > 127 ? left | 128 : left);
    bytes.copyWithin(body + size.length, body, written).set(size, body);
    written += size.length;
  }

  /** Says whether to go on. */
  function write(byte: number): boolean {
    if (byte < BOUNDARY) bytes[written++] = byte;
    else {
      if (body) putSizeBeforeBody();
      body = written;
    }
    return written < bytes.length && written % BYTES_AT_A_TIME > 0;
  }

  function more(): boolean {
    if (written === bytes.length) return false;
    // It is hex, since Base64 would hide its patterns from gzip.
    unpacker ??= new WebAssembly.Module(Uint8Array.from(unpackerHex.match(/../g) ?? [], (pair) => +`0x${pair}`));
    resume ??= new WebAssembly.Instance(unpacker, { bytes: { read: next, write } }).exports.unpack as () => void;
    resume(bytes.length);
    // Its tables take megabytes.
    if (written === bytes.length) resume = undefined;
    return true;
  }

  chores.push(more);
  return { bytes, more };
}
