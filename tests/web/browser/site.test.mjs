// The folder that `npm run site` writes, served under a sub-path.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { serve } from "../../../tools/serve.mjs";
import { root } from "../../../tools/shell.mjs";
import { copySite } from "../../../tools/site-files.mjs";
import { scratchFolder } from "../package/consumer.mjs";
import { Figure } from "./figure.mjs";
import { openPage } from "./harness.mjs";

const folder = scratchFolder();

test("the site works under a sub-path, and offers the embed script", async (t) => {
  copySite(join(folder, "some/path"));
  const server = await serve(folder);
  t.after(server.close);
  const base = `${server.url}some/path/`;
  const page = await openPage(t, "about:blank");
  const strays = [];
  page.on("response", (response) => {
    if (!response.ok() || !response.url().startsWith(base)) strays.push(response.url());
  });
  await page.goto(`${base}#queens?n=4`);
  const figure = new Figure(page);
  await figure.click("Step");
  await figure.until((view) => view.step === 1);
  assert.deepEqual(strays, []);

  const links = await page.locator("[href], [src]").evaluateAll((all) => all.map((link) => link.href ?? link.src));
  for (const link of links.filter((url) => String(url).startsWith(server.url))) {
    assert.ok(link.startsWith(base) && (await fetch(link)).ok, link);
  }
  assert.equal(await (await fetch(`${base}backstep.js`)).text(), readFileSync(join(root, "dist/backstep.js"), "utf8"));
});
