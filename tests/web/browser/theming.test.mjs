// How an element takes its looks from the host, on screen and on paper.
import assert from "node:assert/strict";
import { test } from "node:test";
import { embed, queens } from "./figure.mjs";

const FOUR = '<backstep-queens n="4"></backstep-queens>';

const showsTheme = (figure, theme) => figure.host.locator(`[part=frame][data-theme=${theme}]`).waitFor();
const styleOf = (locator, name) => locator.evaluate((element, property) => getComputedStyle(element)[property], name);

/** The colour of the board's first square. Runs in the page. */
function firstSquare() {
  const canvas = document.querySelector("backstep-queens").shadowRoot.querySelector("canvas");
  return [
    ...canvas
      .getContext("2d")
      .getImageData(canvas.width / 6, canvas.width / 6, 1, 1)
      .data.slice(0, 3),
  ];
}

const squareTurns = (figure, colour) => figure.page.waitForFunction(`(${firstSquare})().join() === "${colour}"`);

test("the host's styles do not leak in", async (t) => {
  const figure = await queens(t, 'n="4" at="5" panels="all"', { reducedMotion: "reduce" });
  const looks = () =>
    figure.run(({ shadowRoot }) =>
      [...shadowRoot.querySelectorAll(".layout *")].map((element) => {
        const { font, color, letterSpacing, textAlign, textTransform, textIndent, whiteSpace, direction, width } =
          getComputedStyle(element);
        return [font, color, letterSpacing, textAlign, textTransform, textIndent, whiteSpace, direction, width].join();
      }),
    );
  await figure.frames();
  const before = await looks();
  await figure.page.addStyleTag({
    content: `html { font-size: 62.5% } button, p, div, canvas { display: none !important }
      * { font: italic 40px/3 serif; color: lime; letter-spacing: 5px; text-align: right; text-transform: uppercase;
          text-indent: 3em; white-space: pre; direction: rtl }`,
  });
  assert.deepEqual(await looks(), before);
});

test("custom properties theme the buttons and the canvas, live, and ::part reaches in", async (t) => {
  const figure = await embed(t, `<div style="--backstep-free: rgb(1 2 3)">${FOUR}</div>`);
  await squareTurns(figure, [1, 2, 3]);
  await figure.page.addStyleTag({
    content: `backstep-queens { --backstep-free: rgb(4 5 6); --backstep-guess: rgb(7 8 9) }
      backstep-queens::part(narration) { font-style: italic }`,
  });
  await squareTurns(figure, [4, 5, 6]);
  assert.equal(await styleOf(figure.button("Play"), "backgroundColor"), "rgb(7, 8, 9)");
  assert.equal(await styleOf(figure.status, "fontStyle"), "italic");

  const fonts = await figure.host.locator("[part=board] canvas").evaluateHandle((canvas) => {
    const [context, used] = [canvas.getContext("2d"), []];
    const { fillText } = context;
    context.fillText = (...text) => {
      used.push(context.font);
      fillText.apply(context, text);
    };
    return used;
  });
  await figure.page.addStyleTag({ content: "div { --backstep-font: monospace }" });
  await figure.page.waitForFunction((used) => used.at(-1)?.includes("monospace"), fonts);
});

test("the theme is light unless the host's color-scheme says otherwise, and follows it live", async (t) => {
  const figure = await embed(t, `<div>${FOUR}</div>`, { colorScheme: "dark" });
  await showsTheme(figure, "light");
  const setScheme = (scheme) =>
    figure.run((element, to) => element.parentElement.style.setProperty("color-scheme", to), scheme);
  for (const [scheme, theme] of [
    ["dark", "dark"],
    ["light", "light"],
    ["light dark", "dark"],
  ]) {
    await setScheme(scheme);
    await showsTheme(figure, theme);
  }
  await figure.page.emulateMedia({ colorScheme: "light" });
  await showsTheme(figure, "light");
});

test("a color-scheme meta tag counts, live, and the theme attribute overrules it", async (t) => {
  const figure = await queens(t);
  const meta = await figure.page.evaluateHandle(() =>
    document.head.appendChild(Object.assign(document.createElement("meta"), { name: "color-scheme", content: "dark" })),
  );
  await showsTheme(figure, "dark");
  for (const [attribute, theme] of [
    ["light", "light"],
    ["dark", "dark"],
    ["auto", "light"],
    [null, "dark"],
  ]) {
    await figure.set({ theme: attribute });
    await showsTheme(figure, theme);
  }
  await meta.evaluate((element) => element.setAttribute("content", "light"));
  await showsTheme(figure, "light");
});

test("a moved element takes the colours of its new place", async (t) => {
  const figure = await embed(t, `${FOUR}<aside style="color-scheme: dark; --backstep-free: rgb(1 2 3)"></aside>`);
  await figure.frames();
  await figure.run((element) => document.querySelector("aside").append(element));
  await showsTheme(figure, "dark");
  await squareTurns(figure, [1, 2, 3]);
});

test("a dark element prints its board light and without controls, and is dark again after", async (t) => {
  const figure = await queens(t, 'n="4" theme="dark"');
  const { page } = figure;
  await figure.frames();
  const dark = await page.evaluate(firstSquare);
  await page.evaluate(`addEventListener("beforeprint", () => { window.printed = (${firstSquare})() })`);
  await page.pdf();
  assert.ok(Math.max(...dark) < 128 && Math.min(...(await page.evaluate("printed"))) > 200);
  await squareTurns(figure, dark);

  await page.emulateMedia({ media: "print" });
  assert.deepEqual([await figure.button("Play").isVisible(), await figure.status.isVisible()], [false, true]);
});
