// Unpacks what tools/pack writes, with that same program as WebAssembly.

/** Comes before and after each function's body, whose size was left out. */
const BOUNDARY = 256;

/** `hex` is the unpacker, since Base64 would hide its patterns from gzip. `packed` has a character for each byte. */
export function unpack(hex: string, packed: string): Uint8Array<ArrayBuffer> {
  const unpacker = Uint8Array.from(hex.match(/../g) ?? [], (pair) => Number.parseInt(pair, 16));
  let [read, written, body] = [0, 0, 0];
  const next = () => packed.charCodeAt(read++);
  const bytes = new Uint8Array(next() | (next() << 8) | (next() << 16) | (next() << 24));

  function putSizeBeforeBody(): void {
    const size = [];
    for (let left = written - body; left; left >>= 7) size.push(left > 127 ? left | 128 : left);
    bytes.copyWithin(body + size.length, body, written).set(size, body);
    written += size.length;
  }

  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(unpacker), {
    bytes: {
      read: next,
      write(byte: number) {
        if (byte < BOUNDARY) bytes[written++] = byte;
        else {
          if (body) putSizeBeforeBody();
          body = written;
        }
        return written < bytes.length;
      },
    },
  });
  (exports.unpack as (length: number) => void)(bytes.length);
  return bytes;
}
