// Spares a page the half second that `backstep.js` takes to unpack, by giving it the files that the build packed.
// The script is still the shipped one, and only the unpacker's WebAssembly does not run.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../../tools/shell.mjs";

const FILES = ["build/whole/backstep_bg.wasm", "build/texts/backstep.txt"];

/** Runs in the page. It knows a file by its length, and leaves any other to the real unpacker. */
function standInForUnpacker(encoded) {
  const files = encoded.map(atob);
  WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
    construct(Instance, [module, imports]) {
      if (!imports?.bytes) return new Instance(module, imports);
      let [at, real] = [0, null];
      function unpack(length) {
        const file = files.find((each) => each.length === length);
        if (file) while (imports.bytes.write(file.charCodeAt(at++)));
        else {
          real ??= new Instance(module, imports);
          real.exports.unpack(length);
        }
      }
      return { exports: { unpack } };
    },
  });
}

/** A script to run before `backstep.js`. */
export const UNPACKED = `(${standInForUnpacker})(${JSON.stringify(FILES.map((file) => readFileSync(join(root, file), "base64")))})`;
