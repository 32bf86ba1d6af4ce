// `node tools/animation.mjs`: remakes the README's animation with the page's own GIF export.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./shell.mjs";

await import("./build.mjs");
const [{ chromium }, { ensureChromium }] = await Promise.all([import("playwright-core"), import("./chromium.mjs")]);

const browser = await chromium.launch({ executablePath: ensureChromium(), args: ["--disable-background-networking"] });
const page = await browser.newPage({ locale: "en" });
await page.goto(`${pathToFileURL(join(root, "index.html"))}#queens?n=4&speed=1.25`);
await page.getByRole("button", { name: "Share" }).click();
await page.getByLabel("From step").fill("1");
await page.getByLabel("with the tree").check();
const [download] = await Promise.all([
  page.waitForEvent("download"),
  page.getByRole("button", { name: "GIF" }).click(),
]);
await download.saveAs(join(root, "docs/four-queens.gif"));
await browser.close();
