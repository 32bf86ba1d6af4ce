// An element shares its page: with other elements, and with the host's keys, scrolling and scripts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { embed, queens, squares } from "./figure.mjs";

const FOUR = '<backstep-queens n="4"></backstep-queens>';
const SPACE = '<div style="height: 3000px"></div>';

const boardWidth = async (figure) => (await figure.host.getByRole("grid").boundingBox()).width;

/** Waits until the board's canvas has a picture, with a pixel for each pixel of its box. */
function isDrawn(figure) {
  return figure.page.waitForFunction(() => {
    const canvas = document.querySelector("backstep-queens").shadowRoot.querySelector("canvas");
    if (!canvas?.width || Math.abs(canvas.width - canvas.clientWidth) > 1) return false;
    return canvas.getContext("2d").getImageData(canvas.width * 0.9, canvas.width * 0.9, 1, 1).data[3] === 255;
  });
}

test("twenty elements are independent, one of them broken, and keys go to the focused one", async (t) => {
  const figure = await embed(t, `${FOUR}<backstep-queens n="many"></backstep-queens>${FOUR.repeat(18)}`);
  const all = figure.page.locator("backstep-queens");
  await all.nth(2).getByRole("button", { name: "Step", exact: true }).click();
  await figure.press("ArrowRight", "ArrowRight");
  await all.nth(19).evaluate((element) => element.focus());
  await figure.press("ArrowRight");
  const steps = await all.evaluateAll((elements) => elements.map((element) => element.view().step));
  assert.deepEqual(steps, Array(20).fill(0).with(2, 3).with(19, 1));
  assert.equal(await figure.page.getByRole("alert").count(), 1);
});

test("a handled key neither scrolls nor reaches the host, and other keys do reach it", async (t) => {
  const figure = await embed(t, FOUR + SPACE);
  const heard = await figure.page.evaluateHandle(() => {
    const keys = [];
    for (const type of ["keydown", "keypress", "keyup"])
      addEventListener(type, ({ key }) => keys.push(`${type} ${key}`));
    return keys;
  });
  await figure.run((element) => element.focus());
  await figure.press("Space", "Space", "ArrowRight", "Home", "End");
  await figure.cells.first().focus();
  await figure.press("ArrowDown", "ArrowDown");
  await figure.host.getByRole("spinbutton").focus();
  await figure.press("1", "F2");
  await figure.run((element) => element.focus());
  await figure.press("q");
  await figure.frames();
  assert.deepEqual(await heard.jsonValue(), ["keydown q", "keypress q", "keyup q"]);
  assert.equal(await figure.page.evaluate(() => scrollY), 0);
});

test("the wheel scrolls the article over the board and the tree, and with Ctrl zooms the tree", async (t) => {
  const figure = await embed(t, `<backstep-queens n="4" at="22" panels="tree"></backstep-queens>${SPACE}`);
  const { page } = figure;
  const tree = figure.host.locator("[part=tree] canvas").first();
  const pointAt = async (target) => {
    const { x, y, width, height } = await target.boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
  };
  await figure.frames();
  const picture = await tree.evaluate((canvas) => canvas.toDataURL());
  await pointAt(tree);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -60);
  await page.keyboard.up("Control");
  await page.mouse.move(0, 0);
  await page.waitForFunction(([canvas, old]) => canvas.toDataURL() !== old, [await tree.elementHandle(), picture]);
  for (const [index, target] of [tree, figure.host.getByRole("grid")].entries()) {
    await pointAt(target);
    await page.mouse.wheel(0, 40);
    await page.waitForFunction((wanted) => scrollY === wanted, 40 * (index + 1));
  }
});

test("autoplay waits to be seen, and playing waits while off screen", async (t) => {
  const figure = await embed(t, `${SPACE}<backstep-queens n="30" speed="1000" autoplay></backstep-queens>`);
  await figure.frames();
  assert.equal(await figure.step(), 0);
  await figure.run((element) => element.scrollIntoView());
  await figure.until(({ step }) => step > 0);
  await figure.run(
    (element) =>
      new Promise((resolve) => {
        new IntersectionObserver((entries) => entries.at(-1).isIntersecting || resolve()).observe(element);
        scrollTo(0, 0);
      }),
  );
  const waiting = await figure.step();
  await figure.frames();
  assert.equal(await figure.step(), waiting);
  await figure.run((element) => element.scrollIntoView());
  await figure.until(`({ step }) => step > ${waiting}`);
});

test("a removed element's memory is reused, even while a script holds the element", async (t) => {
  const { page } = await queens(t);
  const [removed, kept] = await page.evaluate(async () => {
    window.held = [];
    async function growth(finish) {
      const before = Backstep.memoryBytes();
      for (let count = 0; count < 12; count++) {
        const element = document.body.appendChild(document.createElement("backstep-queens"));
        held.push(element);
        element.hidden = true;
        element.setAttribute("n", "30");
        await element.seek(100_000);
        await finish(element);
      }
      return Backstep.memoryBytes() - before;
    }
    return [await growth((element) => element.remove()), await growth(() => {})];
  });
  assert.ok(removed < kept / 2, `removed elements took ${removed} bytes, and kept ones ${kept}`);
});

test("an element keeps its edits and step when moved, or taken out and put back", async (t) => {
  const figure = await embed(t, `${FOUR}<aside></aside>`);
  await figure.cells.nth(1).click();
  await figure.click("Step", "Step");
  await figure.run(async (element) => {
    document.querySelector("aside").append(element);
    await new Promise(requestAnimationFrame);
    element.remove();
    await new Promise(requestAnimationFrame);
    document.body.append(element);
  });
  await isDrawn(figure);
  await figure.click("Step");
  const view = await figure.view();
  assert.deepEqual([view.step, squares(view)], [3, "0,1 1,3"]);
});

test("an element keeps its looks when moved into another document", async (t) => {
  const figure = await embed(t, `${FOUR}<iframe width="700" height="700"></iframe>`);
  const width = await boardWidth(figure);
  await figure.run((element) => void frames[0].document.body.append(element));
  figure.host = figure.page.frameLocator("iframe").locator("backstep-queens");
  await figure.click("Step");
  assert.deepEqual([await figure.step(), await boardWidth(figure)], [1, width]);
});

test("an element that starts hidden is drawn when shown, and again when resized", async (t) => {
  const figure = await embed(t, `<div hidden>${FOUR}</div><backstep-sudoku size="4"></backstep-sudoku>`);
  await figure.page.evaluate(() => document.querySelector("div").removeAttribute("hidden"));
  await isDrawn(figure);
  await figure.page.setViewportSize({ width: 300, height: 600 });
  await isDrawn(figure);
  assert.ok((await boardWidth(figure)) < 300);
});

test("a second copy of the script changes nothing", async (t) => {
  const markup = `${FOUR}<script>const first = Backstep</script><script src="/dist/backstep.js"></script>${FOUR}`;
  const figure = await embed(t, markup);
  await figure.page.addScriptTag({ url: "/dist/backstep.mjs", type: "module" });
  await figure.click("Step");
  assert.deepEqual([await figure.step(), await figure.page.evaluate("first === Backstep")], [1, true]);
  assert.equal(await figure.page.getByRole("grid").count(), 2);
});

test("an element has a full board where its parent shrinks to fit", async (t) => {
  const figure = await embed(t, `<div>${FOUR}</div>`);
  const width = await boardWidth(figure);
  for (const style of ["display: flex", "display: grid; place-items: center", "float: left", "display: table"]) {
    await figure.run((element, css) => element.parentElement.setAttribute("style", css), style);
    assert.equal(await boardWidth(figure), width, style);
  }
});

test("every panel fits a 320-pixel column", async (t) => {
  const elements =
    '<backstep-queens n="12" at="90" panels="all"></backstep-queens><backstep-sudoku at="9" panels="all">';
  const { page } = await embed(t, `<div style="width: 320px">${elements}`, { hasTouch: true });
  for (const host of await page.locator("backstep-queens, backstep-sudoku").all()) {
    await host.getByRole("tab").first().waitFor();
    for (const tab of await host.getByRole("tab").all()) {
      await tab.click();
      const overflow = await host.locator("[part=frame]").evaluate((frame) => frame.scrollWidth - frame.clientWidth);
      assert.deepEqual([(await host.boundingBox()).width, overflow], [320, 0], await tab.innerText());
    }
  }
});
