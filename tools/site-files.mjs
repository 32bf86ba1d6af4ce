// Copies the built page into a static folder. All its links are relative, so it works under any path.
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

/** For authors to link to. */
const SCRIPTS = ["backstep.js", "backstep-queens.js", "backstep-sudoku.js", "lang"];

/** @param {string} folder */
export function copySite(folder) {
  const assets = readdirSync(join(root, "www/page")).filter((name) => /\.(css|svg)$/.test(name));
  const lessons = readdirSync(join(root, "www/lessons")).filter((name) => name !== "source");
  const paths = [
    "index.html",
    "LICENSE",
    "dist/page",
    "dist/code.js",
    "dist/python",
    ...assets.map((name) => `www/page/${name}`),
    ...lessons.map((name) => `www/lessons/${name}`),
  ];
  for (const path of paths) cpSync(join(root, path), join(folder, path), { recursive: true });
  for (const script of SCRIPTS) {
    for (const place of ["dist", "."])
      cpSync(join(root, "dist", script), join(folder, place, script), { recursive: true });
  }
}
