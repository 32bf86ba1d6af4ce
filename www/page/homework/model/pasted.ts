// Finds the result links in whatever a teacher pastes: mail, a chat, a forum's page or a column of a spreadsheet.
import { type LinkFault, readResult, type Submission } from "./links.js";
import { tidy } from "./names.js";
import { salvage } from "./sealing.js";

/** `other` is a link to the exercise itself, or to a figure. */
export type Trouble = LinkFault | "other";

export interface Found {
  /** Where the link's `#` is, counting from 1. */
  line: number;
  /** Says whose link it is: the name inside if that can be read, or else the words on its line. */
  label: string;
  content: Submission | Trouble;
}

const LINK = /#(?:result(?:\?v=(\d+)(?:&r=([\w-]*(?:\.[\da-f]{8})?))?|\?|(?![a-z]))|(exercise|queens|sudoku)\?)/g;

/** Undoes what programs do to a link: wrapping and quoting it, escaping it for HTML or Markdown, and putting it inside another. */
const bare = (line: string): string =>
  line
    .replace(/[\s>\\\p{Cf}]/gu, "")
    .replace(/%(?:25)?(23|26|3D|3F)/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** The words around a link or, if it stands alone, its own end. */
const labelOf = (line: string): string =>
  line
    .slice(0, 2000)
    .replace(/\w{1,5}:\/\/\S*/g, "")
    .trim() || `…${line.trim().slice(-24)}`;

export function* linksIn(text: string): Generator<Found> {
  const lines = text.split(/\r\n|[\r\n]/);
  const pieces = lines.map((line) => bare(line).replace(/&(amp;)+/g, "&"));
  let [index, end] = [0, pieces[0]?.length ?? 0];
  for (const { 1: v, 2: r = "", 3: other, index: at } of pieces.join("").matchAll(LINK)) {
    while (end <= at) end += pieces[++index]?.length ?? Infinity;
    const content = other ? "other" : readResult({ v, r });
    const name = typeof content === "object" ? content.work.name : content === "damaged" && salvage(r);
    yield { line: index + 1, label: tidy(name || labelOf(lines[index] ?? "")), content };
  }
}
