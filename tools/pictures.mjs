// `node tools/pictures.mjs`: remakes the README's pictures from the real page.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./shell.mjs";

const PAGE = pathToFileURL(join(root, "index.html")).href;
const NO_UNDO = `board = [[0] * 4 for _ in range(4)]

def is_safe(row, col):
    return all(
        abs(c - col) not in (0, row - r)
        for r in range(row)
        for c in range(4) if board[r][c])

def solve(row):
    if row == 4:
        return True
    for col in range(4):
        if is_safe(row, col):
            board[row][col] = 1
            if solve(row + 1):
                return True
    return False
print(solve(0))`;

/** @param {import("playwright-core").Page} page */
async function caughtProgram(page) {
  await page.goto(PAGE);
  await page.getByRole("link", { name: "Your code" }).click();
  await page.getByRole("textbox", { name: "Your program" }).fill(NO_UNDO);
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await page.getByRole("button", { name: /^Go to step/ }).click({ timeout: 120_000 });
  await page.getByText("returns False").first().waitFor();
  const protocol = await page.context().newCDPSession(page);
  const clip = { x: 12, y: 50, width: 1056, height: 438, scale: 1.5 };
  const { data } = await protocol.send("Page.captureScreenshot", { format: "webp", quality: 80, clip });
  writeFileSync(join(root, "docs/your-code.webp"), Buffer.from(data, "base64"));
}

/** @param {import("playwright-core").Page} page */
async function animation(page) {
  await page.goto(`${PAGE}#queens?n=4&speed=1.25`);
  await page.getByRole("button", { name: "Share" }).click();
  await page.getByLabel("From step").fill("1");
  await page.getByLabel("with the tree").check();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "GIF" }).click(),
  ]);
  await download.saveAs(join(root, "docs/four-queens.gif"));
}

await import("./build.mjs");
const { launchChromium } = await import("./chromium.mjs");

const browser = await launchChromium();
const laptop = { viewport: { width: 1080, height: 620 }, deviceScaleFactor: 1.5 };
await caughtProgram(await browser.newPage({ locale: "en", reducedMotion: "reduce", ...laptop }));
await animation(await browser.newPage({ locale: "en" }));
await browser.close();
