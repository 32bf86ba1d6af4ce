// Sets an example up outside the checkout, as its reader would, and opens the result.
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { serve } from "../../tools/serve.mjs";
import { root } from "../../tools/shell.mjs";
import { Figure } from "../web/browser/figure.mjs";
import { openPage } from "../web/browser/harness.mjs";

/** A folder outside the checkout, with a copy of an example in it. */
export function copyOf(t, example, name = ".") {
  const folder = mkdtempSync(join(tmpdir(), "backstep-host-"));
  t.after(() => rmSync(folder, { recursive: true }));
  const filter = (path) => !path.endsWith("node_modules");
  cpSync(join(root, "examples", example), join(folder, name), { recursive: true, filter });
  return folder;
}

/** A copy of an example, with Backstep and these of the tests' packages installed. */
export function installed(t, example, packages) {
  const folder = copyOf(t, example);
  const modules = join(folder, "node_modules");
  mkdirSync(modules);
  for (const name of packages) {
    symlinkSync(fileURLToPath(new URL(`node_modules/${name}`, import.meta.url)), join(modules, name), "junction");
  }
  for (const name of ["package.json", "dist"])
    cpSync(join(root, name), join(modules, "backstep", name), { recursive: true });
  return folder;
}

/** Its `complaints` are the page's warnings and errors in the console. `options` are those of `openPage`. */
export async function read(t, folder, path, options) {
  const server = await serve(folder);
  t.after(server.close);
  const page = await openPage(t, "about:blank", options);
  const complaints = [];
  page.on("console", (message) => /warning|error/.test(message.type()) && complaints.push(message.text()));
  // nbconvert's page asks public servers for MathJax and RequireJS.
  await page.route(
    (url) => !url.href.startsWith(server.url),
    (route) => route.abort(),
  );
  await page.goto(server.url + path);
  return Object.assign(new Figure(page), { complaints });
}
