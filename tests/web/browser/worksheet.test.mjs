// The worksheet on paper. The right moves are the 22 steps of 4-queens in docs/strategies.md.
import assert from "node:assert/strict";
import { test } from "node:test";
import { generateSudoku } from "../../../dist/core.mjs";
import { visit } from "./figure.mjs";

test("a worksheet has its answers on a page of their own, on A4 and on Letter", async (t) => {
  const figure = await visit(t, "index.html#queens?n=4", { colorScheme: "dark" });
  const { page } = figure;
  const pagesOn = async (format) => (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
  const [sheet, key] = [0, 1].map((index) => page.locator(".sheet").nth(index));
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("button", { name: "Worksheet" }).click();
  await key.getByText("backtrack from (1,2)").waitFor();
  assert.deepEqual([await sheet.locator("figure").count(), await sheet.locator("path").count()], [13, 0]);
  assert.deepEqual([await pagesOn("A4"), await pagesOn("Letter")], [2, 2]);

  await page.getByRole("combobox", { name: "Kind" }).selectOption("puzzles");
  await page.getByRole("textbox", { name: "Seed" }).fill("abc");
  await key.getByText("Seed abc").waitFor();
  await page.reload();
  await key.waitFor();
  const digitsOf = async (scope) => (await scope.locator("figure").nth(2).locator("text").allTextContents()).join("");
  assert.equal(await digitsOf(sheet), generateSudoku({ seed: "abc-3" }).replaceAll(".", ""));
  assert.equal((await digitsOf(key)).length, 81);
  await page.getByLabel("Answer key").uncheck();
  await page.waitForURL(/key=false/);
  assert.equal(await pagesOn("Letter"), 1);
});
