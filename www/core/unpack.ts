// Unpacks what tools/pack writes, with that same program as WebAssembly.

export function unpack(unpacker: BufferSource, packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(new DataView(packed.buffer, packed.byteOffset).getUint32(0, true));
  let [read, written] = [4, 0];
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(unpacker), {
    bytes: {
      read: () => packed[read++],
      write(byte: number) {
        bytes[written++] = byte;
      },
    },
  });
  (exports.unpack as (length: number) => void)(bytes.length);
  return bytes;
}
