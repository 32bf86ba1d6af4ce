// `npm run site`: builds, and writes site/ for any static host.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";
import { copySite } from "./site-files.mjs";

await import("./build.mjs");
const folder = join(root, "site");
rmSync(folder, { recursive: true, force: true });
copySite(folder);
console.log(`\nThe site is in ${folder}`);
