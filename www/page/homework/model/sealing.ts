// A list of values as text that survives mail and chat, and shows when it has not. docs/teaching.md has the form.
import { deflateSync, inflateSync } from "fflate";
import { fromBase64url, toBase64url } from "../../base64url.js";
import { digest } from "./hash.js";

/** Of the JSON: a bound on what a link can unpack to, and so on the work that it can cause. */
const MOST_BYTES = 30_000;

/** It ends in a checksum of fixed length: no punctuation for a mail program to drop, and no doubt where the next word starts. */
export function seal(values: readonly unknown[]): string {
  const packed = deflateSync(new TextEncoder().encode(JSON.stringify(values)), { level: 9 });
  const body = toBase64url(packed);
  return `${body}.${digest(body)}`;
}

/** As much of the JSON as there is, also of a text that was cut short. */
function unpack(body: string): string {
  const out = new Uint8Array(MOST_BYTES);
  try {
    // One character more than a whole group is no byte, and `atob` would refuse all for it.
    const base64 = body.slice(0, Math.min(MOST_BYTES, body.length - Number(body.length % 4 === 1)));
    inflateSync(fromBase64url(base64), { out });
  } catch {
    // What came before the damage is in `out`.
  }
  return new TextDecoder().decode(out.includes(0) ? out.subarray(0, out.indexOf(0)) : out);
}

function parse(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return null;
  }
}

/** Null if the text is damaged. What follows the checksum, such as a full stop, is ignored. */
export function unseal(text: string): unknown[] | null {
  const [, body = "", checksum] = /^([\w-]+)\.([\da-f]{8})/.exec(text) ?? [];
  const values = digest(body) === checksum && parse(unpack(body));
  return Array.isArray(values) ? values : null;
}

/** The first value of a damaged text, if it is a string and still there. */
export function salvage(text: string): string | null {
  const first = parse(/^\[("(?:[^"\\]|\\.)*")/.exec(unpack(/^[\w-]*/.exec(text)?.[0] ?? ""))?.[1] ?? "");
  return typeof first === "string" ? first : null;
}
