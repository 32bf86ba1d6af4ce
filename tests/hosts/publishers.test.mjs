// The examples, built by the real tools and read in Chromium. `npm run test:hosts` finds the tools.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { build } from "vite";
import { root } from "../../tools/shell.mjs";
import { line, squares } from "../web/browser/figure.mjs";
import { copyOf, installed, read } from "./examples.mjs";

const addScript = (folder) => cpSync(join(root, "dist/backstep.js"), join(folder, "backstep.js"));

const reactApp = (t) => installed(t, "react", ["react", "react-dom"]);

// Strict mode mounts twice only in React's development build; the production build drops unused imports.
for (const mode of ["development", "production"]) {
  test(`in a ${mode} build of a React app, rendering again keeps the reader's edits and step`, async (t) => {
    const folder = reactApp(t);
    process.env.NODE_ENV = mode;
    await build({ root: folder, mode, logLevel: "error" });
    const figure = await read(t, join(folder, "dist"), "");
    const press = (name) => figure.page.getByRole("button", { name }).click();
    await figure.cells.nth(1).click();
    await figure.click("Step", "Step");
    await figure.page.getByText("React sees step 2.").waitFor();
    assert.equal(squares(await figure.view()), "0,1 1,3");

    await press("Larger board");
    assert.equal(squares(await figure.until(({ size }) => size === 5)), "");
    await press("Show or hide");
    await figure.host.waitFor({ state: "detached" });
    await press("Show or hide");
    await figure.click("Step");
    await figure.page.getByText("React sees step 1.").waitFor();
  });
}

test("a server imports the React app and renders the element's tag", async (t) => {
  const folder = reactApp(t);
  await build({ root: folder, logLevel: "error", build: { ssr: "App.jsx" } });
  const { App } = await import(pathToFileURL(join(folder, "dist/App.js")));
  assert.match(renderToString(createElement(App)), /<backstep-queens n="4"><\/backstep-queens>/);
});

test("in an mdBook, arrow keys step a focused figure, and otherwise turn the page", async (t) => {
  const folder = copyOf(t, "mdbook");
  addScript(folder);
  execFileSync(process.env.MDBOOK, ["build", folder], { stdio: "pipe" });
  const figure = await read(t, join(folder, "book"), "queens.html");
  const { page } = figure;
  await figure.click("Step");
  await figure.press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft");
  await figure.cells.first().focus();
  await figure.press("ArrowRight");
  await figure.frames();
  assert.deepEqual([await figure.step(), page.url().split("/").pop()], [3, "queens.html"]);

  await page.getByText("Click the figure").click();
  await figure.press("ArrowRight");
  await page.waitForURL(/sudoku\.html/);
  await figure.cells.first().waitFor();
  assert.equal(line(await figure.view()), "1.....2..3.....4");

  await page.getByRole("button", { name: "Change theme" }).click();
  await page.getByRole("menuitem", { name: "Navy" }).click();
  await figure.host.locator("[data-theme=dark]").waitFor();
});

test("a notebook that nbconvert turned into a page solves its puzzle", async (t) => {
  const folder = copyOf(t, "notebook.ipynb", "notebook.ipynb");
  addScript(folder);
  execFileSync(process.env.PYTHON, ["-m", "nbconvert", "--to", "html", "notebook.ipynb"], {
    cwd: folder,
    stdio: "pipe",
  });
  const figure = await read(t, folder, "notebook.html");
  assert.ok((await figure.host.getByRole("grid").boundingBox()).width > 300);
  await figure.click("Step");
  await figure.press("End");
  assert.equal(squares(await figure.finished()), "0,1 1,3 2,0 3,2");
});
