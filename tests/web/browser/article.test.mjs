// The author's links, notes and listings, on a real page.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { embed, line } from "./figure.mjs";
import { setClock } from "./harness.mjs";

const FIGURE = '<backstep-queens id="f" n="4"></backstep-queens>';
const small = { scripts: ["backstep-queens.js"] };
const current = (page) => page.locator("backstep-link[aria-current]").allTextContents();

test("the manual's first article works: a link moves the figure by pointer and key, and a note keeps its markup and the layout", async (t) => {
  const manual = readFileSync(new URL("../../../docs/articles.md", import.meta.url), "utf8");
  const [, markup] = /```html\n(.*?)```/s.exec(manual);
  assert.ok(markup.trim().split("\n").length <= 10);
  const figure = await embed(t, markup.replace('src="', 'src="/dist/'), { scripts: [] });
  const { page } = figure;
  const note = page.locator("backstep-note em");
  await note.evaluate((element) => element.after(" It grows, as if a framework wrote it.".repeat(8)));
  const height = () => figure.run((element) => element.offsetHeight);
  const before = await height();
  assert.equal(await note.isVisible(), false);

  await page.getByRole("button", { name: "gets stuck" }).click();
  await figure.says(/^No square .* It grows/);
  assert.deepEqual([await note.isVisible(), await height(), await current(page)], [true, before, ["gets stuck"]]);
  assert.equal(await figure.host.getByRole("gridcell", { name: /highlighted/ }).count(), 4);

  await figure.set({ speed: "max" });
  await figure.press("Tab", "Space");
  await page.getByRole("button", { name: "Keep searching" }).waitFor();
  assert.deepEqual([await figure.step(), await note.isVisible(), await page.evaluate(() => scrollY)], [21, false, 0]);
});

test("elements of different scripts find each other, whichever comes first, and say what is wrong meanwhile", async (t) => {
  const figure = await embed(t, `<p><backstep-link for="s" at="deduce:1">go</backstep-link></p>${FIGURE}`, small);
  const { page } = figure;
  const warns = (words) => page.locator("backstep-link").getByRole("alert").filter({ hasText: words }).waitFor();
  await warns('for="s" must be the id of a figure');
  await figure.run((element) => {
    element.outerHTML = `<backstep-sudoku id="s">123.341221434321
      <backstep-note at="deduce:1">Only <b>4</b> fits r1c4.</backstep-note><backstep-note at="guess:1">?</backstep-note></backstep-sudoku>`;
  });
  await page.addScriptTag({ url: "/dist/backstep-sudoku.js" });
  await figure.warns('<backstep-note> at="guess:1" is never reached: this search has 0 guess steps');
  await page.addScriptTag({ url: "/dist/backstep.js" });
  await page.locator("backstep-link").evaluate((link) => link.activate());
  await figure.says("Only 4 fits r1c4.");
  assert.equal(line(await figure.view()), "1234341221434321");

  await page.evaluate(() => {
    document.querySelector("backstep-note").remove();
    document.querySelector("backstep-note").at = "deduce:1";
    document.querySelector("backstep-link").highlight = [[4, 0]];
  });
  await figure.says(/^\?$/);
  await warns("off the 4×4 board");
  assert.equal(await figure.alert.count(), 0);
  await figure.set({ id: "other" });
  await warns("must be the id");
});

test("a link below a figure fetches it when its controls are in sight and the top of its board is not", async (t) => {
  const markup = `${FIGURE}<backstep-link for="f" highlight="0,0">corner</backstep-link><p style="height:2000px">`;
  const { page } = await embed(t, markup, { ...small, reducedMotion: "reduce" });
  await page.evaluate(() => scrollTo(0, 200));
  await page.getByText("corner").click();
  assert.ok((await page.locator("[part=board]").boundingBox()).y >= 0);
});

test("passages move a sticky figure on the way down and up, and a click fetches a figure that is off screen", async (t) => {
  const passage = (at) => `<backstep-link for="f" at="${at}" scroll><p style="height:500px">${at}</p></backstep-link>`;
  const figure = await embed(
    t,
    `<div style="display:grid; grid-template-columns:1fr 1fr; align-items:start">
       <div style="padding-top:600px">${["guess:1", "dead-end:1", "solution:1"].map(passage).join("")}</div>
       <div style="position:sticky; top:0">${FIGURE}</div></div>
     <p style="margin-top:1500px"><backstep-link for="f" at="7">far</backstep-link></p>`,
    small,
  );
  const { page } = figure;
  for (const [top, step] of [
    [300, 2],
    [800, 5],
    [1300, 21],
    [800, 5],
    [0, 0],
  ]) {
    await page.evaluate((y) => scrollTo(0, y), top);
    await figure.until(`(view) => view.step === ${step}`);
  }
  await page.evaluate(() => scrollTo(0, 9999));
  await figure.until((view) => view.step === 21);
  // A slow frame would look like the end of the scroll, and the passages on the way would move the figure.
  await setClock(page, 0.01);
  await page.getByRole("button", { name: "far" }).click();
  await page.waitForFunction(() => document.getElementById("f").getBoundingClientRect().top > -1);
  assert.deepEqual([await figure.step(), await current(page)], [7, ["far"]]);
});

test("a listing lights the author's lines, and keeps their tokens through a late highlighter and a framework's changes", async (t) => {
  const figure = await embed(
    t,
    `<style>.string { color: rgb(0, 128, 0) }</style>${FIGURE}
     <backstep-listing for="f" lines="start:1 guess:2-3 dead-end:1,4"><pre><code>def f():\n  """one\n  two"""\n  pass\n</code></pre></backstep-listing>`,
    small,
  );
  const { page } = figure;
  const [code, lit] = [page.locator("code"), page.locator("backstep-listing [aria-current]")];
  await lit.waitFor();
  const text = await code.textContent();
  const boxes = () => code.evaluate((element) => element.parentElement.offsetHeight);
  const height = await boxes();
  await figure.run((element) => element.seek("guess:1"));
  await code.evaluate((element) => {
    element.innerHTML = element.textContent.replace(/""".*"""/s, '<span class="string">$&</span>');
    window.owned = [...element.childNodes];
  });
  assert.deepEqual(await lit.allTextContents(), ['  """one', '  two"""']);
  const colours = await lit.locator(".string").evaluateAll((all) => all.map((each) => getComputedStyle(each).color));
  assert.deepEqual([colours, await code.textContent(), await boxes()], [Array(2).fill("rgb(0, 128, 0)"), text, height]);

  await figure.run((element) => element.seek("dead-end:1"));
  await code.evaluate(() => Object.assign(owned[2], { data: "\n  return\n" }));
  assert.deepEqual(await lit.allTextContents(), ["def f():", "  return"]);
  await code.evaluate((element) => element.insertBefore(new Text("#"), owned[1]));
  await code.evaluate(() => owned[1].remove());
  await page.getByRole("alert").filter({ hasText: "names line 4, but the code has 3 lines" }).waitFor();

  await code.evaluate((element) => {
    element.innerHTML = [..."abcd"].map((letter) => `<span class="line">${letter}</span>`).join("\n");
  });
  assert.deepEqual(await code.locator("> .line[aria-current]").allTextContents(), ["a", "d"]);
});

test("notes show without the narration, hand the focus to the figure as they hide, and a listing that its <pre> has left says why", async (t) => {
  const figure = await embed(
    t,
    `<backstep-queens id="f" n="4" panels="controls"><backstep-note at="1">Row <b>0</b>.</backstep-note>
       <backstep-note at="3"><backstep-link for="f" at="4">On</backstep-link></backstep-note>
       <p><backstep-note at="5"><backstep-link for="f" at="6">Further</backstep-link></backstep-note></p></backstep-queens>
     <p><backstep-listing for="f" lines="guess:1"><pre>place()</pre></backstep-listing></p>`,
    small,
  );
  const shown = async () => [
    await figure.status.textContent(),
    await figure.page.locator("backstep-note b").isVisible(),
  ];
  assert.deepEqual(await shown(), ["", false]);
  await figure.click("Step");
  assert.deepEqual(await shown(), ["Row 0.", true]);
  await figure.click("Step");
  assert.deepEqual(await shown(), ["", false]);
  await figure.click("Step");
  for (const name of ["On", "Further"]) {
    await figure.page.getByRole("button", { name, exact: true }).press("Enter");
    await figure.press("ArrowRight");
  }
  assert.equal(await figure.step(), 7);
  await figure.page.locator("backstep-listing").getByRole("alert").filter({ hasText: "holds no <pre>" }).waitFor();
});
