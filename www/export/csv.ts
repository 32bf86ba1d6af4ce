// A table as CSV (RFC 4180) in which text stays text in a spreadsheet.

/** A number stays a number, and null is an empty cell. */
export type CsvCell = string | number | null;

/** Quotes do not stop a spreadsheet from running these, in full width too. */
const FORMULA = /^[\t\r\n]|^\s*[=+\-@＝＋－＠]/;
/** Such as 007, 1e5, 3/4 and 12:30, which a spreadsheet would rewrite. */
const NUMBER_OR_DATE = /^[ .($]*\d[\d .,:/%)eE+-]*$/;

function field(cell: CsvCell): string {
  if (typeof cell !== "string") return String(cell ?? "");
  const text = FORMULA.test(cell) || NUMBER_OR_DATE.test(cell) ? `'${cell}` : cell;
  // Some spreadsheets also split at semicolons and tabs.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

export function toCsv(rows: readonly (readonly CsvCell[])[]): string {
  const text = rows.map((row) => `${row.map(field).join(",")}\r\n`).join("");
  // Without the byte order mark, Excel reads the file in the system's own encoding.
  return /\P{ASCII}/u.test(text) ? `\uFEFF${text}` : text;
}

export const csvFile = (rows: readonly (readonly CsvCell[])[]): Blob => new Blob([toCsv(rows)], { type: "text/csv" });
