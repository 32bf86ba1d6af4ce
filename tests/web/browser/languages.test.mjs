// An element speaks its page's language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { embed } from "./figure.mjs";

test("lang is inherited, followed live and overridden by the element's own", async (t) => {
  const figure = await embed(t, `<div lang="zh-CN"><backstep-queens n="4" at="6"></backstep-queens></div>`);
  await figure.says("回溯");
  await figure.run((element) => element.parentElement.setAttribute("lang", "ja"));
  await figure.says("バックトラック");
  assert.equal(await figure.cells.first().getAttribute("aria-label"), "行0、列0：仮置きのクイーン");
  assert.equal(await figure.status.evaluate((status) => status.closest("[lang]").lang), "ja");
  await figure.set({ lang: "en" });
  await figure.says("Backtrack");
  assert.equal(await figure.step(), 6);
});

test("an error on show follows the language", async (t) => {
  const figure = await embed(t, `<backstep-queens n="4" given="0,0 1,1" lang="zh"></backstep-queens>`);
  await figure.warns("(0,0) 和 (1,1) 的皇后在同一条斜线上");
  await figure.set({ lang: "ja" });
  await figure.warns("(0,0)と(1,1)のクイーン");
});

const SEARCHES = [
  `<backstep-queens n="4" strategy="plain"></backstep-queens>`,
  `<backstep-queens n="12" strategy="fewest"></backstep-queens>`,
  `<backstep-sudoku size="4"></backstep-sudoku>`,
  `<backstep-sudoku size="9" strategy="hidden"></backstep-sudoku>`,
  `<backstep-queens n="8" given="5,6 7,2" strategy="arc"></backstep-queens>`,
];

test("narration never changes an element's height, in any language or column", async (t) => {
  const { page } = await embed(t, `<style>body { margin: 0 }</style>${SEARCHES.join("")}`);
  const shifts = await page.evaluate(async () => {
    const elements = [...document.querySelectorAll("backstep-queens, backstep-sudoku")];
    const show = async (step) => {
      await Promise.all(elements.map((element) => element.seek(step)));
      await new Promise(requestAnimationFrame);
      return elements.map((element) => element.offsetHeight);
    };
    const found = [];
    for (const lang of ["en", "zh", "ja"]) {
      for (const width of [320, 480, 700]) {
        document.documentElement.lang = lang;
        document.body.style.width = `${width}px`;
        await show(1);
        const heights = await show(1);
        for (const step of [0, 2, 3, 4, 12, 13, 14, 15, 1e6]) {
          (await show(step)).forEach((height, index) => {
            if (height !== heights[index]) found.push(`${lang}, ${width}px, search ${index}, step ${step}`);
          });
        }
      }
    }
    return found;
  });
  assert.deepEqual(shifts, []);
});
