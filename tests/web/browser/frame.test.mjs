// The bare view in an iframe: the height that it asks for, and how it fits the one that it gets.
import assert from "node:assert/strict";
import { test } from "node:test";
import { visit } from "./figure.mjs";
import { openMarkup } from "./harness.mjs";

const TREE = "queens?n=4&panels=controls+narration+tree";
const LISTENER = `<script>
  const heights = [];
  addEventListener("message", ({ data }) => {
    if (data.subject !== "lti.frameResize") return;
    heights.push(data.height);
    document.querySelector("iframe").style.height = data.height + "px";
  });
</script>`;

/** Waits until the figure ends within `room` pixels above the frame's lower edge. */
async function fits(page, room) {
  const frame = await (await page.waitForSelector("iframe")).contentFrame();
  await frame.locator("[part=frame]:visible").waitFor();
  await frame.waitForFunction((most) => {
    const left = innerHeight - document.querySelector("main").offsetHeight;
    return left >= 0 && left <= most;
  }, room);
  return frame;
}

test("a host that follows lti.frameResize gets one height for a figure, and another when the figure grows", async (t) => {
  const iframe = '<iframe src="/index.html?embed#queens?n=4" width="700" height="900" sandbox="allow-scripts">';
  const page = await openMarkup(t, LISTENER + iframe, { scripts: [], viewport: { width: 800, height: 1000 } });
  await page.waitForFunction("heights.length === 1");
  const frame = await fits(page, 1);
  const board = () => frame.locator("[part=board]").first().boundingBox();
  const before = await board();
  assert.equal(Math.round(before.width), 420);

  await frame.getByRole("button", { expanded: false }).click();
  await page.waitForFunction("heights.length > 1");
  await fits(page, 1);
  const heights = await page.evaluate("heights");
  assert.ok(heights.length === 2 && heights[1] > heights[0], String(heights));
  assert.equal(Math.round((await board()).width), 420);
});

test('layout="fill" takes any frame, and layout="panels" asks for no more than its panel', async (t) => {
  const iframe = (query) => `<iframe src="/index.html?embed#queens?n=4&${query}" width="700" height="720">`;
  await fits(await openMarkup(t, iframe("layout=fill"), { scripts: [] }), 1);
  await fits(await openMarkup(t, LISTENER + iframe("layout=panels&panels=tree"), { scripts: [] }), 1);
});

test("with no script on the host, the copied iframe fits its figure on a phone and in wider columns", async (t) => {
  const { page } = await visit(t, `index.html#${TREE}`, { permissions: ["clipboard-read", "clipboard-write"] });
  // The page measures a figure for only so long, and then guesses its height.
  await page.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (action, delay, ...more) => wait(action, delay >= 1000 ? 10 * delay : delay, ...more);
  });
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByRole("button", { name: "Copy iframe code" }).click();
  await page.getByText("Copied.").waitFor();
  assert.equal(await page.locator("iframe").count(), 0);
  await page.setContent(await page.evaluate(() => navigator.clipboard.readText()));
  for (const width of [375, 660, 716, 1000]) {
    await page.setViewportSize({ width, height: 900 });
    await fits(page, 40);
  }
});
