// The VitePress example, rendered on a server by the real tool and hydrated in Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { line, squares } from "../web/browser/figure.mjs";
import { installed, read } from "./examples.mjs";

function built(t) {
  const folder = installed(t, "vitepress", ["vitepress", "vue"]);
  // With DEBUG, the site has Vue's development build, which warns of every mismatch.
  const options = { cwd: folder, stdio: "pipe", env: { ...process.env, DEBUG: "1" } };
  execFileSync(process.execPath, ["node_modules/vitepress/bin/vitepress.js", "build"], options);
  return join(folder, ".vitepress/dist");
}

test("a VitePress site hydrates with no warning, and its prose drives its figures from page to page", async (t) => {
  const site = built(t);
  assert.match(readFileSync(join(site, "index.html"), "utf8"), /<backstep-link [^>]*>its first dead end</);
  const figure = await read(t, site, "");
  const { page, complaints } = figure;
  await page.waitForFunction(() => document.querySelector("#app").__vue_app__);

  async function followQueens() {
    await figure.until(({ step }) => step === 2);
    await page.getByRole("button", { name: "its first dead end" }).click();
    await page.locator("[part~=narration]").getByText("Nothing is free in this row.").waitFor();
    await page.getByRole("button", { name: "a solution", exact: true }).click();
    assert.equal(squares(await figure.until(({ event }) => event.type === "solution")), "0,1 1,3 2,0 3,2");
    const lit = page.locator("backstep-listing [aria-current]").filter({ hasText: "return True" });
    const colours = await lit.locator("span").evaluateAll((all) => all.map((each) => getComputedStyle(each).color));
    await lit.waitFor();
    assert.ok(new Set(colours).size > 1, "the line keeps Shiki's colours");
  }
  await followQueens();

  await page.getByRole("link", { name: "Sudoku" }).click();
  await page.getByRole("button", { name: "where it ends" }).click();
  assert.equal(line(await figure.until(({ event }) => event?.type === "solution")), "1243342143122134");
  assert.equal(await figure.run((element) => element.readonly), true);
  await page.getByRole("switch").first().click();
  await figure.host.locator("[data-theme=dark]").waitFor();

  // This time Vue makes the elements itself.
  await page.getByRole("link", { name: "Queens" }).click();
  await page.locator("backstep-queens").waitFor();
  await followQueens();
  assert.deepEqual(await page.getByRole("alert").filter({ hasText: /\S/ }).allInnerTexts(), []);
  assert.deepEqual(
    complaints.filter((text) => !/404/.test(text)),
    [],
  );
});
