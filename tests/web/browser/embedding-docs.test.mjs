// The author's manual: its HTML examples run, and the tables of docs/embedding.md leave nothing out.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../../tools/serve.mjs";
import { root } from "../../../tools/shell.mjs";
import { queens } from "./figure.mjs";
import { openPage } from "./harness.mjs";
import { UNPACKED } from "./unpacked.mjs";

const read = (path) => readFileSync(join(root, path), "utf8");
const manual = read("docs/embedding.md");
const matches = (text, pattern) => [...text.matchAll(pattern)].map(([, group]) => group);

test("every HTML example shows its boards without an error", async (t) => {
  const examples = matches(manual + read("docs/articles.md") + read("docs/hosts.md"), /```html\n(.*?)```/gs);
  assert.ok(examples.length > 0);
  const pages = new Map(
    ["backstep.js", "backstep-queens.js", "code.js"].map((name) => [`/${name}`, read(`dist/${name}`)]),
  );
  const server = await serve(root, { pages });
  t.after(server.close);
  const page = await openPage(t, "about:blank");
  await page.addInitScript(UNPACKED);
  for (const example of examples) {
    const script = example.includes("<script src") ? "" : '<script src="backstep.js"></script>';
    pages.set("/example.html", `<!doctype html><meta charset="utf-8">${script}${example}`);
    await page.goto(`${server.url}example.html`);
    const scope = example.includes("<iframe") ? page.frameLocator("iframe") : page;
    await scope.getByRole("grid").first().waitFor();
    assert.deepEqual(await scope.getByRole("alert").filter({ hasText: /\S/ }).allInnerTexts(), [], example);
  }
});

test("every attribute, method, event, custom property and part is documented", async (t) => {
  const paths = readdirSync(join(root, "www"), { recursive: true }).filter((path) =>
    /(?<!^page.*)\.(ts|css)$/.test(path),
  );
  const source = paths.map((path) => read(join("www", path))).join("\n");
  const { page } = await queens(t);
  const members = await page.evaluate(() =>
    ["backstep-queens", "backstep-sudoku"].flatMap((tag) => {
      const type = customElements.get(tag);
      const methods = Object.getOwnPropertyNames(Object.getPrototypeOf(type.prototype));
      return [...type.observedAttributes, ...methods.filter((name) => !/^constructor$|Callback$/.test(name))];
    }),
  );
  const inSource = [/var\((--backstep-[\w-]+)/g, /\bpart: "([\w-]+)"/g, /emit\("([\w-]+)"/g];
  const names = [...members, ...inSource.flatMap((pattern) => matches(source, pattern))];
  assert.deepEqual(
    names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(manual)),
    [],
  );
});
