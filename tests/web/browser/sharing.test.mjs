// The share dialog: what it copies and saves is opened again and looked at.
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { queens } from "../../../dist/core.mjs";
import { EASY, embed, visit } from "./figure.mjs";

const folder = mkdtempSync(join(tmpdir(), "backstep-"));
after(() => rmSync(folder, { recursive: true }));

async function share(t, path) {
  const figure = await visit(t, path, { permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = figure;
  const view = await figure.view();
  await page.getByRole("button", { name: "Share" }).click();
  const dialog = page.getByRole("dialog");
  const press = (name, group) =>
    (group ? dialog.getByRole("group", { name: group }) : dialog).getByRole("button", { name }).click();
  return {
    page,
    view,
    dialog,
    press,
    async loop(from, to) {
      await dialog.getByLabel("From step").fill(String(from));
      await dialog.getByLabel("To step").fill(String(to));
    },
    async copy(name) {
      await press(name);
      await dialog.getByText("Copied.").waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    },
    async save(name, group) {
      const [file] = await Promise.all([page.waitForEvent("download"), press(name, group)]);
      const saved = join(folder, file.suggestedFilename());
      await file.saveAs(saved);
      return saved;
    },
  };
}

/** Decodes an image in the browser, and gives its colour at each [x, y], in fractions of its size. */
function coloursAt(page, path, type, points) {
  const source = `data:${type};base64,${readFileSync(path, "base64")}`;
  return page.evaluate(
    async ([src, fractions]) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      const target = new OffscreenCanvas(image.width, image.height).getContext("2d");
      target.drawImage(image, 0, 0);
      return fractions.map(([x, y]) => [...target.getImageData(x * image.width, y * image.height, 1, 1).data]);
    },
    [source, points],
  );
}

const isBlue = ([red, , blue]) => blue > red + 100;

test("a copied link and copied embed code show the same step of the same Sudoku", async (t) => {
  const sharing = await share(t, `index.html#sudoku?puzzle=${EASY}&strategy=plain&at=40`);
  const link = await sharing.copy("Copy link");
  assert.doesNotMatch(link, /\.\./);
  assert.deepEqual(await (await visit(t, link)).view(), sharing.view);
  const [script, element] = (await sharing.copy("Copy embed code")).split("\n");
  assert.equal(script, '<script src="backstep.js"></script>');
  assert.equal(element, `<backstep-sudoku puzzle="${EASY}" strategy="plain" at="40"></backstep-sudoku>`);
  assert.deepEqual(await (await embed(t, element)).view(), sharing.view);
  assert.match(
    await sharing.copy("Copy iframe code"),
    /^<iframe src="http[^"]*\?embed#sudoku\?puzzle=530[^"]*&amp;at=40"/,
  );
});

test("a range is shared as a loop, and one that makes no sense is refused", async (t) => {
  const sharing = await share(t, "index.html#queens?n=4");
  await sharing.loop(9, 3);
  await sharing.press("Copy link");
  await sharing.dialog
    .getByRole("status")
    .filter({ hasText: /last must come after the first/ })
    .waitFor();
  await sharing.loop(3, 9);
  assert.match(await sharing.copy("Copy embed code"), /<backstep-queens n="4" at="3" to="9" loop autoplay>/);
});

test("the HTML file, made from a page opened as a file, works offline and alone", async (t) => {
  const sharing = await share(t, `${new URL("../../../index.html", import.meta.url)}#queens?n=6&given=0,1&at=4`);
  const figure = await visit(t, pathToFileURL(await sharing.save("Download as HTML")).href, { offline: true });
  assert.deepEqual(await figure.view(), sharing.view);
  await figure.click("Next solution");
  assert.deepEqual((await figure.view()).event.solution, [1, 3, 5, 0, 2, 4]);
});

test("the board and the tree are saved as SVG and PNG", async (t) => {
  const sharing = await share(t, "index.html#queens?n=4&at=5");
  // The middles of (0,0), (1,2) and (3,3): two queens and an empty square.
  const middles = [
    [0.18, 0.2],
    [0.64, 0.43],
    [0.87, 0.89],
  ];
  for (const [format, type] of [
    ["SVG", "image/svg+xml"],
    ["PNG", "image/png"],
  ]) {
    const colours = await coloursAt(sharing.page, await sharing.save(format, "Board"), type, middles);
    assert.deepEqual(colours.map(isBlue), [true, true, false], format);
    const everywhere = Array.from({ length: 4900 }, (_, at) => [(at % 70) / 70, Math.floor(at / 70) / 70]);
    const tree = await coloursAt(sharing.page, await sharing.save(format, "Tree"), type, everywhere);
    assert.ok(tree.some(isBlue) && tree.some(([red, , blue]) => red > blue + 100), `${format}: a guess and a dead end`);
  }
});

test("a GIF has one frame for each step of the range, up to its cap", async (t) => {
  const sharing = await share(t, "index.html#queens?n=4");
  await sharing.loop(0, 300);
  await sharing.press("GIF");
  await sharing.dialog.getByText(/at most 300 steps, and this loop has 301/).waitFor();
  await sharing.loop(17, 40);
  const bytes = [...readFileSync(await sharing.save("GIF"))];
  const frames = await sharing.page.evaluate(async (data) => {
    const decoder = new ImageDecoder({ data: new Uint8Array(data), type: "image/gif" });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    return decoder.tracks.selectedTrack.frameCount;
  }, bytes);
  // 4-queens ends at step 22.
  assert.equal(frames, 6);
});

test("a trace holds the engine's events, under a versioned header", async (t) => {
  const sharing = await share(t, "index.html#queens?n=4&at=5");
  const [header, ...steps] = readFileSync(await sharing.save("JSON Lines"), "utf8")
    .trim()
    .split("\n")
    .map((row) => JSON.parse(row));
  assert.deepEqual(header, {
    format: "backstep-trace",
    version: 1,
    kind: "queens",
    n: 4,
    given: [],
    strategy: "skip",
    maxSolutions: 1,
    steps: 22,
    truncated: false,
  });
  assert.deepEqual(
    steps.map(({ step, depth, ...event }) => event),
    [...queens({ n: 4 })],
  );
  assert.match(readFileSync(await sharing.save("Text"), "utf8"), /^ {5}5 {6}dead end: row 2 has no free square$/m);
});

test("a trace beyond the cap says that it was cut off", async (t) => {
  const sharing = await share(t, "index.html#queens?n=20");
  const rows = readFileSync(await sharing.save("Text"), "utf8")
    .trim()
    .split("\n");
  assert.match(rows.at(-2), /^100000 /);
  assert.match(rows.at(-1), /Cut off after 100,000 steps/);
});
