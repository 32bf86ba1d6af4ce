// `figureSVG` draws what the page shows: it is held against Share's SVG, whose colours the browser resolved.
import assert from "node:assert/strict";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { figureSVG } from "backstep/figure";
import { EASY, visit } from "./figure.mjs";
import { openMarkup } from "./harness.mjs";

const FIGURES = [
  ["queens", { n: 6, at: "backtrack:3", by: "column", labels: "chess", highlight: "b2", lang: "en", theme: "light" }],
  ["sudoku", { puzzle: EASY, strategy: "plain", pruned: "", at: 40, marks: "none", lang: "ja", theme: "dark" }],
  ["queens", { n: 8, given: "b4", versus: "fewest", show: "heat-map", at: 9, lang: "zh", theme: "dark" }],
];

/** As a browser writes a computed colour. */
function inRgb(svg) {
  const channels = (hex) =>
    hex.match(hex.length === 3 ? /./g : /../g).map((each) => Number.parseInt(each.padEnd(2, each), 16));
  return svg.replace(/"#(\w+)"/g, (_, hex) => `"rgb(${channels(hex).join(", ")})"`);
}

test("boards and trees are those that the page exports, in each language and theme", async (t) => {
  const { page } = await visit(t, "index.html#queens");
  for (const [puzzle, attributes] of FIGURES) {
    await page.evaluate((hash) => location.assign(hash), `#${puzzle}?${new URLSearchParams(attributes)}`);
    await page.locator(`html[lang^=${attributes.lang}] backstep-${puzzle}`).evaluate(async (figure) => figure.view());
    await page.getByRole("button", { name: /Share|共有|分享/ }).click();
    for (const [index, part] of ["board", "tree"].entries()) {
      const save = page.getByRole("dialog").getByRole("button", { name: "SVG" }).nth(index);
      const [file] = await Promise.all([page.waitForEvent("download"), save.click()]);
      assert.equal(inRgb(figureSVG(puzzle, attributes, part)), await text(await file.createReadStream()));
    }
    await page.keyboard.press("Escape");
  }
});

test('in an <img>, theme="auto" looks like the theme that the reader prefers', async (t) => {
  const image = (theme) =>
    `<img width="200" style="display: block" src="data:image/svg+xml,${encodeURIComponent(figureSVG("queens", { n: 4, at: 5, theme }))}">`;
  for (const colorScheme of ["light", "dark"]) {
    const page = await openMarkup(t, image("auto") + image(colorScheme), { scripts: [], colorScheme });
    const [auto, fixed] = await page.locator("img").all();
    assert.equal(await auto.evaluate(({ naturalWidth }) => naturalWidth), 664);
    assert.ok((await auto.screenshot()).equals(await fixed.screenshot()), colorScheme);
  }
});
