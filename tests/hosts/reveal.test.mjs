// The reveal.js example, with a clicker's keys, a finger and a projector's scale.
import assert from "node:assert/strict";
import { test } from "node:test";
import { squares } from "../web/browser/figure.mjs";
import { installed, read } from "./examples.mjs";

async function present(t, hash, options) {
  const figure = await read(t, installed(t, "reveal", ["reveal.js"]), hash, options);
  const { page } = figure;
  await page.locator(".reveal.ready").waitFor();
  figure.host = page.locator("section.present backstep-queens");
  return {
    figure,
    page,
    slide: () => page.evaluate(() => Reveal.getIndices().h),
    /** Waits until the first slide's figure is on a step, with so many squares highlighted. */
    async shows(step, highlighted = 0) {
      await page.waitForFunction((wanted) => document.getElementById("walk").view().step === wanted, step);
      await figure.frames();
      assert.equal(await page.locator("#walk [aria-label$=highlighted]").count(), highlighted);
    },
  };
}

// The four queens' steps: guess 1 is step 2, dead end 1 step 5, backtrack 1 step 6, guess 3 step 7, and the solution step 21.
test("the clicker walks the links forwards and backwards, and only then turns the slide", async (t) => {
  const { figure, page, slide, shows } = await present(t, "");
  const stops = [[0], [2], [5], [5, 1], [7], [21]];
  const steps = await page.evaluateHandle(() => {
    const seen = [];
    document.getElementById("walk").addEventListener("backstep-step", ({ detail }) => seen.push(detail.step));
    return seen;
  });
  for (const stop of stops) {
    await shows(...stop);
    assert.equal(await slide(), 0);
    await figure.press("PageDown");
  }
  assert.equal(await slide(), 1);
  assert.ok((await steps.evaluate((seen) => seen.splice(0))).includes(6), "the range plays");
  for (const stop of stops.toReversed()) {
    await figure.press("PageUp");
    await shows(...stop);
    assert.equal(await slide(), 0);
  }
  assert.ok(!(await steps.jsonValue()).includes(6), "backwards, the range only shows its end");
  assert.deepEqual(
    figure.complaints.filter((text) => !/404/.test(text)),
    [],
  );
});

test("a deck that opens on a fragment, or is printed, has its figure at that fragment", async (t) => {
  await (await present(t, "#/0/0/2")).shows(5, 1);
  const { page } = await read(t, installed(t, "reveal", ["reveal.js"]), "?print-pdf");
  await page.waitForFunction(
    () =>
      Array.from(document.querySelectorAll(".pdf-page #walk"), (each) => each.view().step).join() === "0,2,5,5,7,21",
  );
});

test("keys that a figure uses stay in it, and the clicker's still turn the slide", async (t) => {
  const { figure, slide } = await present(t, "#/1");
  await figure.click("Step");
  await figure.press("ArrowRight", "ArrowRight", "ArrowLeft");
  assert.equal(await figure.step(), 2);
  await figure.press("Home");
  await figure.host.getByRole("slider").focus();
  await figure.press("ArrowRight");
  assert.deepEqual([await figure.step(), await slide()], [1, 1]);
  await figure.click("Step");
  await figure.press("PageDown");
  assert.equal(await slide(), 2);
});

test("a finger on the timeline or the tree leaves the slide, and a swipe on the heading turns it", async (t) => {
  const { figure, page, slide } = await present(t, "#/1", { hasTouch: true });
  const device = await page.context().newCDPSession(page);
  async function swipe(target, from, to) {
    await target.hover();
    const { x, y, width, height } = await target.boundingBox();
    const touch = (type, share) =>
      device.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x: x + width * share, y: y + height / 2 }] });
    await touch("touchStart", from);
    for (let part = 1; part <= 8; part++) await touch("touchMove", from + ((to - from) * part) / 8);
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await swipe(figure.host.getByRole("slider"), 0.03, 0.8);
  await swipe(figure.host.locator(".chart"), 0.9, 0.1);
  assert.equal(await slide(), 1);
  assert.ok((await figure.step()) > 40);
  await swipe(page.locator("section.present h3"), 0.9, 0.1);
  assert.equal(await slide(), 2);
});

test("on a scaled slide the figure fits, has a pixel for each of the screen's, and takes clicks where they fall", async (t) => {
  const { figure, page } = await present(t, "#/1", { viewport: { width: 1920, height: 1200 } });
  const isSharp = () =>
    page.waitForFunction(() => {
      const canvases = document.getElementById("play").shadowRoot.querySelectorAll(".board canvas, .chart > canvas");
      const fits = (canvas) =>
        canvas.width > 0 && Math.abs(canvas.width / canvas.getBoundingClientRect().width - 1) < 0.01;
      return canvases.length === 2 && [...canvases].every(fits);
    });
  await isSharp();
  assert.ok((await page.evaluate(() => Reveal.getScale())) > 1.5);
  await page.setViewportSize({ width: 1400, height: 900 });
  await page.waitForFunction(() => Reveal.getScale() < 1.3);
  await isSharp();

  const frame = await figure.host.locator("[part=frame]").boundingBox();
  assert.ok(frame.y + frame.height <= 900 && frame.height > 600, JSON.stringify(frame));
  // The squares take the canvas's lower right 95%.
  const { x, y, width } = await figure.host.locator(".board canvas").boundingBox();
  const centre = (line) => width * (0.05 + (0.95 * (line + 0.5)) / 6);
  await page.mouse.click(x + centre(4), y + centre(3));
  assert.equal(squares(await figure.view()), "3,4");
});
