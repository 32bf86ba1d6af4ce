// Where the page's menu, dialogs and modes leave the focus, and what they leave in sight.
import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./figure.mjs";

test("the menu and the dialogs keep the focus in sight, and hand it back to a reader who came by keyboard", async (t) => {
  const figure = await visit(t, "index.html#queens?n=4", { viewport: { width: 375, height: 500 } });
  const { page } = figure;
  const [menu, share] = [page.locator("#menu"), page.getByRole("button", { name: "Share" })];
  await menu.press("Enter");
  await page.getByLabel("Theme").press("Tab");
  assert.equal(await share.isVisible(), false, "the menu would cover the board");

  await menu.press("Enter");
  await share.press("Enter");
  await page.getByRole("button", { name: "SVG" }).first().press("Enter");
  await page.getByText("Saved").waitFor();
  const covered = await page.locator("dialog :is(button, input, a):visible").evaluateAll((controls) => {
    const isOnTop = (control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const isHidden = (control) => {
      control.focus();
      return !isOnTop(control) || !isOnTop(controls[0]);
    };
    return [...controls, ...controls.toReversed()].filter(isHidden).map(({ outerHTML }) => outerHTML);
  });
  assert.deepEqual(covered, [], "each focused control is in sight, and so is Close");
  await figure.press("Escape");
  await page.locator("body:not(:has(dialog)) #menu:focus").waitFor();

  await menu.click();
  await share.click();
  await page.getByRole("button", { name: "Close" }).click();
  await page.locator("backstep-queens:focus").waitFor();

  await menu.press("Enter");
  await share.press("Enter");
  await page.getByRole("button", { name: "Class results" }).press("Enter");
  await page.locator("body:not(:has(dialog)) .roll").waitFor();
  await figure.press("Tab");
  assert.equal(await page.locator(".roll textarea:focus").count(), 1);
});

test("on a phone the modes lead the settings, and keep the focus when one is chosen", async (t) => {
  const figure = await visit(t, "index.html#queens?n=4", { viewport: { width: 375, height: 667 } });
  const top = async (selector) => (await figure.host.locator(selector).first().boundingBox()).y;
  const tops = await Promise.all([".modes", ".settings .wide", ".summary", ".convention"].map(top));
  assert.deepEqual(
    tops,
    tops.toSorted((a, b) => a - b),
  );
  for (const mode of ["Predict", "Race", "Watch"]) {
    await figure.button(mode).press("Enter");
    await figure.host.locator(".modes [aria-pressed=true]:focus", { hasText: mode }).waitFor();
  }
});
