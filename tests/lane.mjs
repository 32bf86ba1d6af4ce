// Runs test files one after another in this process, so that they share what they import. tools/test.mjs starts the lanes.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { after, describe } from "node:test";

/** Says whether this lane is the first to ask. @param {string} path */
function claim(path) {
  try {
    mkdirSync(path);
    return true;
  } catch (error) {
    if (error.code === "EEXIST") return false;
    throw error;
  }
}

/**
 * Runs each file that no other lane has taken. It becomes a suite, so that its own hooks end with it.
 * @param {string[]} files From the project's root. @param {string} claims A folder that all lanes share.
 */
export async function runLane(files, claims) {
  for (const [index, file] of files.entries()) {
    if (!claim(join(claims, String(index)))) continue;
    await new Promise((resolve) => {
      describe(file, async () => {
        after(() => resolve());
        await import(`../${file}`);
      });
    });
  }
}
