// `npm run bench [-- topic ...]`: builds, then prints each topic's table as docs/performance.md has it.
import { readdirSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { basename } from "node:path";
import { fail } from "../tools/shell.mjs";

/**
 * A file of topics/. Its rows are the cells of a table.
 * @typedef {{ columns: string[], rows: () => AsyncIterable<string[]> }} Topic
 */

const folder = new URL("topics/", import.meta.url);
const known = readdirSync(folder).map((file) => basename(file, ".mjs"));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = chosen.find((name) => !known.includes(name));
if (unknown !== undefined) fail(`There is no topic "${unknown}". The topics are: ${known.join(", ")}.`);

await import("../tools/build.mjs");

/** @param {string[]} cells */
const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

console.log(`\n${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.versions.node}`);
for (const name of chosen) {
  /** @type {Topic} */
  const { columns, rows } = await import(new URL(`${name}.mjs`, folder).href);
  console.log(`\n## ${name}\n`);
  printRow(columns);
  console.log(`|${"---|".repeat(columns.length)}`);
  for await (const row of rows()) printRow(row);
}
