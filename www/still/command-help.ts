// The command's help. The attributes are those of the elements' manifest.

export interface Attribute {
  name: string;
  description: string;
  type: { text: string };
}

const WIDTH = 100;
const COLUMN = 24;

const USAGE = `Draws a figure of Backstep as SVG: one step, or a file for each step of a range.

Usage: backstep-figure queens|sudoku [--ATTRIBUTE VALUE]... [OPTIONS]

  backstep-figure queens --n 4 --at dead-end:1 --out dead-end.svg
  backstep-figure queens --n 4 --at 3 --to 7 --out figures/step-%02d.svg
  backstep-figure sudoku --puzzle 1.....2..3.....4 --at end --part tree --out -

Options:
  -o, --out FILE        Where to write; - is standard output. %d stands for the step, and %03d pads
                        it with zeros. Folders are made, and files replaced.
                        Default: PUZZLE-PART-%d.svg.
  --part board|tree     What to draw. Default: board.
  --markdown            Prints each file as a Markdown image, with its sentence as the alternative.
  --budget SECONDS      How long the search may take to reach a step. Default: 60.
  -h, --help            Prints this.
  -V, --version         Prints the version.

With --to, every step from --at to --to is written. A picture is light and in English unless --theme
and --lang say otherwise. Attributes about playing and panels are accepted, and draw nothing.

Exit status: 0 when all is written, 1 if a file could not be written, 2 for bad input.`;

export const isFlag = ({ type }: Attribute): boolean => type.text === "boolean";

function entry(attribute: Attribute): string {
  const lines = attribute.description
    .replaceAll("`", "")
    .match(new RegExp(`\\S.{0,${WIDTH - COLUMN - 1}}(?= |$)`, "g"));
  const option = `  --${attribute.name}${isFlag(attribute) ? "" : " VALUE"} `;
  return option.padEnd(COLUMN) + lines?.join(`\n${" ".repeat(COLUMN)}`);
}

/** `byPuzzle` has each puzzle's attributes. Those that all describe alike are listed once. */
export function help(byPuzzle: ReadonlyMap<string, readonly Attribute[]>): string {
  const lists = [...byPuzzle].map(([puzzle, attributes]) => ({ puzzle, entries: attributes.map(entry) }));
  const isShared = (text: string) => lists.every(({ entries }) => entries.includes(text));
  const own = lists.map(({ puzzle, entries }) => [
    `Attributes of ${puzzle}:`,
    ...entries.filter((text) => !isShared(text)),
  ]);
  const shared = ["Attributes of every puzzle:", ...(lists[0]?.entries.filter(isShared) ?? [])];
  return [[USAGE], ...own, shared].map((lines) => lines.join("\n")).join("\n\n");
}
