// A draft as the attributes of a link: `#code?v=1&draft=…`. docs/sharing.md has the form.
import { unzlibSync, zlibSync } from "fflate";
import type { Attributes } from "../../model/puzzle.js";
import { type Draft, draftOf } from "../../studio/draft.js";
import { fromBase64url, toBase64url } from "../base64url.js";

const VERSION = "1";
/** Of the JSON. More than the longest program needs, and a bound on what a link can unpack to. */
const MOST_BYTES = 500_000;

export type LinkFault = "damaged" | "newer";

/** Null if the draft is too long for a link. */
export function packDraft(draft: Draft): Attributes | null {
  const json = new TextEncoder().encode(JSON.stringify(draft));
  if (json.length > MOST_BYTES) return null;
  return { v: VERSION, draft: toBase64url(zlibSync(json)) };
}

export function unpackDraft({ v, draft = "" }: Attributes): Draft | LinkFault {
  if (v !== VERSION) return Number(v) > Number(VERSION) ? "newer" : "damaged";
  try {
    const packed = fromBase64url(draft);
    const json = unzlibSync(packed, { out: new Uint8Array(MOST_BYTES) });
    // fflate writes the checksum, but does not test it.
    const checksum = (bytes: Uint8Array) => bytes.slice(-4).join();
    if (checksum(zlibSync(json, { level: 0 })) !== checksum(packed)) return "damaged";
    return draftOf(JSON.parse(new TextDecoder().decode(json))) ?? "damaged";
  } catch {
    return "damaged";
  }
}
