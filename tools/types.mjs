// Writes dist/types/: the declarations that the public entries lead to, and no others.
import { appendFileSync, cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { root, runPackage } from "./shell.mjs";

const ALL = join(root, "build/types");
const SHIPPED = join(root, "dist/types");
const ENTRIES = [
  "core/index",
  "entries/code",
  "entries/whole",
  "entries/queens",
  "entries/sudoku",
  "entries/lang/zh",
  "entries/lang/ja",
  "still/index",
];

/** The whole entry registers every puzzle, so it declares the tag of each that has an `element.ts`. */
function declareTags() {
  for (const name of readdirSync(join(root, "www/puzzles"))) {
    if (existsSync(join(root, "www/puzzles", name, "element.ts")))
      appendFileSync(join(ALL, "entries/whole.d.ts"), `import "../puzzles/${name}/element.js";\n`);
  }
}

export function writeTypes() {
  runPackage("typescript", "tsc", ["--noCheck", "--noEmit", "false", "--emitDeclarationOnly", "--outDir", ALL]);
  declareTags();
  rmSync(SHIPPED, { recursive: true, force: true });
  // A set's iterator also visits what is added on the way.
  const files = new Set(ENTRIES.map((entry) => join(`${entry}.d.ts`)));
  for (const file of files) {
    cpSync(join(ALL, file), join(SHIPPED, file));
    for (const [, path] of readFileSync(join(ALL, file), "utf8").matchAll(/(?:from |import[ (])"(\.[^"]+)\.js"/g)) {
      files.add(join(dirname(file), `${path}.d.ts`));
    }
  }
  writeFileSync(join(SHIPPED, "index.d.ts"), 'export * from "./entries/whole.js";\n');
}
