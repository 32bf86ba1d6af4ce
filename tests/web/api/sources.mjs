// Loads modules of the front end that the built files do not export.
import { join } from "node:path";
import { build } from "esbuild";
import { root } from "../../../tools/shell.mjs";

/** All the exports of modules named from `www/`, such as "text/en". */
export async function importSources(...names) {
  const { outputFiles } = await build({
    stdin: { contents: names.map((name) => `export * from "./${name}.ts";`).join(""), resolveDir: join(root, "www") },
    bundle: true,
    format: "esm",
    write: false,
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`);
}
