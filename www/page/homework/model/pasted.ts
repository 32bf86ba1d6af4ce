// Finds the result links in whatever a teacher pastes: mail, a chat, a forum's page or a column of a spreadsheet.
import { type LinkFault, readResult, type Submission } from "./links.js";
import { tidy } from "./names.js";
import { salvage } from "./sealing.js";

/** `other` is a link to the exercise itself, or to a figure. */
export type Trouble = LinkFault | "other";

export interface Found {
  /** Where the link starts, counting from 1. */
  line: number;
  /** Says whose link it is: the name inside if that can be read, or else the words on its line. */
  label: string;
  content: Submission | Trouble;
}

/** Office puts a dash for the `#`, and some mail filters a star. */
const RESULT = String.raw`[#*-]?result\?v=(?<v>\d+)(?:&r=(?<r>[\w-]*(?:\.[\da-f]{8})?))?|#result(?![a-z])`;
const OTHER = String.raw`(?<other>[#*-]exercise\?v=|#(?:queens|sudoku)\?)`;

/** Undoes what programs do to a link: wrapping and quoting it, escaping it for HTML, JSON or Markdown, and putting it inside another. */
const bare = (line: string): string =>
  line
    .normalize("NFKC")
    .replaceAll("\\u0026", "&")
    .replace(/[\s>|\\\p{Cf}]/gu, "")
    // Proofpoint's older links escape with a dash.
    .replace(/(?<=\/v2\/url\?u=)[^&]*/g, (inner) => inner.replaceAll("-", "%"))
    .replace(/%(?:25)*([2-7][\da-f])/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)).trim())
    .replace(/&(amp;|#0*38;|#x26;)+/g, "&");

/** The page's address with nothing after it is a link too: one that has lost all from its `#` on. */
function linkPattern(page: string): RegExp {
  const folder = bare(page)
    .replace(/^\w+:\/\/|index\.html$/g, "")
    .replace(/[^\w/]/g, (char) => `\\${char}`);
  const address = String.raw`${folder}(?:index\.html)?(?:\?[\w=&.+-]*)?`;
  return new RegExp(`(?:${address})?(?:${RESULT}|${OTHER})|${address}`, "gi");
}

/** The words around a link or, if it stands alone, its own end. */
const labelOf = (line: string): string =>
  line
    .slice(0, 2000)
    .replace(/\w{1,5}:\/\/\S*/g, "")
    .trim() || `…${line.trim().slice(-24)}`;

/** `page` is the address of this page, without a query or a hash. */
export function* linksIn(text: string, page: string): Generator<Found> {
  const lines = text.split(/\r\n|[\r\n]/);
  const pieces = lines.map(bare);
  let [index, end] = [0, pieces[0]?.length ?? 0];
  for (const { groups = {}, index: at } of pieces.join("").matchAll(linkPattern(page))) {
    while (end <= at) end += pieces[++index]?.length ?? Infinity;
    const content = groups.other ? "other" : readResult(groups);
    const name = typeof content === "object" ? content.work.name : content === "damaged" && salvage(groups.r ?? "");
    yield { line: index + 1, label: tidy(name || labelOf(lines[index] ?? "")), content };
  }
}
