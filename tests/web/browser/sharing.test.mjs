// The share dialog: what it copies and saves is opened again and looked at.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { queens } from "../../../dist/core.mjs";
import { scratchFolder } from "../package/consumer.mjs";
import { EASY, embed, visit } from "./figure.mjs";

const folder = scratchFolder();

async function share(t, path, prepare) {
  const figure = await visit(t, path, { permissions: ["clipboard-read", "clipboard-write"] });
  const { page } = figure;
  await prepare?.(figure);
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
    says: (words) => dialog.getByRole("status").filter({ hasText: words }).waitFor(),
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
  return page
    .evaluate(
      async ([src, fractions]) => {
        const image = Object.assign(new Image(), { src });
        await image.decode();
        const target = new OffscreenCanvas(image.width, image.height).getContext("2d", { willReadFrequently: true });
        target.drawImage(image, 0, 0);
        const { data, width, height } = target.getImageData(0, 0, image.width, image.height);
        const starts = JSON.parse(fractions).map(
          ([x, y]) => 4 * (Math.floor(y * height) * width + Math.floor(x * width)),
        );
        return JSON.stringify(starts.map((start) => [...data.subarray(start, start + 3)]));
      },
      // As text, since Playwright takes seconds to pass thousands of arrays.
      [source, JSON.stringify(points)],
    )
    .then(JSON.parse);
}

/** The number of frames in a GIF. */
function framesOf(page, path) {
  return page.evaluate(
    async (base64) => {
      const data = Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));
      const decoder = new ImageDecoder({ data, type: "image/gif" });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      return decoder.tracks.selectedTrack.frameCount;
    },
    readFileSync(path, "base64"),
  );
}

/** The texts of an SVG file. */
const wordsOf = (path) => readFileSync(path, "utf8").match(/(?<=>)[^<>\n]+(?=<\/text>)/g);

const isBlue = ([red, , blue]) => blue > red + 100;

test("a copied link and copied embed code show the same step of the same Sudoku", async (t) => {
  const sharing = await share(t, `index.html#sudoku?puzzle=${EASY}&strategy=plain&at=40`);
  const link = await sharing.copy("Copy link");
  assert.doesNotMatch(link, /\.\./);
  assert.deepEqual(await (await visit(t, link)).view(), sharing.view);
  const [script, element] = (await sharing.copy("Copy embed code")).split("\n");
  assert.equal(script, '<script src="backstep-sudoku.js"></script>');
  assert.equal(element, `<backstep-sudoku puzzle="${EASY}" strategy="plain" at="40"></backstep-sudoku>`);
  assert.deepEqual(await (await embed(t, element, { scripts: ["backstep-sudoku.js"] })).view(), sharing.view);
  assert.match(
    await sharing.copy("Copy iframe code"),
    /^<iframe src="http[^"]*\?embed#sudoku\?puzzle=530[^"]*&amp;at=40"/,
  );
});

test("a range is shared as a loop, and one that makes no sense is refused", async (t) => {
  const sharing = await share(t, "index.html#queens?n=4");
  await sharing.loop(9, 3);
  await sharing.press("Copy link");
  await sharing.says(/last must come after the first/);
  await sharing.loop(3, 23);
  await sharing.press("Copy link");
  await sharing.says(/ends at step 22,/);
  await sharing.loop(3, 9);
  assert.match(await sharing.copy("Copy embed code"), /<backstep-queens n="4" at="3" to="9" loop autoplay>/);

  await sharing.dialog.getByRole("checkbox", { name: "Stack" }).check();
  assert.match(await sharing.copy("Copy iframe code"), /&amp;panels=controls\+narration\+stack"/);
  assert.doesNotMatch(await sharing.copy("Copy link"), /panels/);
  await sharing.dialog.getByRole("checkbox", { name: "Answers" }).check();
  assert.match(await sharing.copy("Copy embed code"), /"backstep.js".* panels="controls narration answers stack"/s);
});

test("a shared exercise opens at its start, and the overview of its tree shows no step to come", async (t) => {
  const path = "index.html#queens?n=20&mode=predict&at=2&to=50000";
  const sharing = await share(t, path, (figure) => figure.click("Skip", "Skip"));
  const link = await sharing.copy("Copy link");
  assert.ok(link.endsWith(path), link);
  const figure = await visit(t, link);
  await figure.page.evaluate(() => {
    window.written = [];
    CanvasRenderingContext2D.prototype.fillText = (label) => written.push(label);
  });
  await figure.click("Overview: steps across, depth down");
  await figure.page.waitForFunction(() => written.includes("1"));
  // The ruler has no room for its last number, and the guess of step 2 has no length yet.
  const labels = (await figure.page.evaluate("written")).filter((label) => !label.startsWith("row"));
  assert.deepEqual([...new Set(labels)], ["0", "1"]);
});

test("a page opened as a file saves the script, and an HTML file that works offline and alone", async (t) => {
  const sharing = await share(t, `${new URL("../../../index.html", import.meta.url)}#queens?n=6&given=0,1&at=4`);
  const [script] = await Promise.all([sharing.page.waitForEvent("download"), sharing.dialog.getByRole("link").click()]);
  assert.equal(script.suggestedFilename(), "backstep-queens.js");
  const built = new URL("../../../dist/backstep-queens.js", import.meta.url);
  assert.ok(readFileSync(await script.path()).equals(readFileSync(built)));
  await sharing.dialog.getByRole("checkbox", { name: "Stats" }).check();
  const figure = await visit(t, pathToFileURL(await sharing.save("Download as HTML")).href, { offline: true });
  assert.deepEqual(await figure.view(), sharing.view);
  await figure.click("Next solution");
  assert.deepEqual((await figure.view()).event.solution, [1, 3, 5, 0, 2, 4]);
});

for (const [link, sentence] of [
  ["queens?n=6&strategy=arc&by=column&labels=1&at=eliminate:2", /Rule out \(2,5\).* column 4/],
  ["sudoku?seed=3&needs=logic&strategy=logic&at=eliminate:1", /Pointing: 3 fits box 3 only in row 1/],
]) {
  test(`an elimination is exported as a GIF, and as an HTML file that says the same: ${link}`, async (t) => {
    const sharing = await share(t, `index.html#${link}`, (figure) => figure.says(sentence));
    const figure = await visit(t, pathToFileURL(await sharing.save("Download as HTML")).href, { offline: true });
    await figure.says(sentence);
    assert.deepEqual(await figure.view(), sharing.view);
    await sharing.loop(sharing.view.step - 1, sharing.view.step + 1);
    assert.equal(await framesOf(sharing.page, await sharing.save("GIF")), 3);
  });
}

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

test("a board's picture has its heat map", async (t) => {
  const heated = ({ host }) => host.getByRole("gridcell", { name: /18/ }).first().waitFor();
  const sharing = await share(t, "index.html#queens?n=8&show=heat-map", heated);
  // Of the 92 solutions, so many have their first queen in each column.
  assert.match(wordsOf(await sharing.save("SVG", "Board")).join(" "), / 4 8 16 18 18 16 8 4$/);
});

test("a race is exported with both lanes, on its clock", async (t) => {
  // `skip` ends at step 22, while `plain` goes on.
  const sharing = await share(t, "index.html#queens?n=4&strategy=skip&versus=plain&at=25");
  for (const group of ["Board", "Tree"]) {
    const words = wordsOf(await sharing.save("SVG", group)).join(" ");
    assert.match(words, /^Skip.* finished .*Guesses 8 Steps 22 Plain .*Steps 25$/, group);
  }
  await sharing.loop(23, 27);
  await sharing.dialog.getByLabel("with the tree").check();
  assert.equal(await framesOf(sharing.page, await sharing.save("GIF")), 5);
  assert.match(await sharing.save("JSON Lines", "Trace: Plain"), /trace-plain.jsonl$/);
});

test("the PNG of a wide and deep tree is small enough for iOS", async (t) => {
  const sharing = await share(t, "index.html#queens?n=64&at=20000");
  const file = readFileSync(await sharing.save("PNG", "Tree"));
  const pixels = file.readUInt32BE(16) * file.readUInt32BE(20);
  assert.ok(pixels > 15e6 && pixels < 4096 ** 2, `${pixels} pixels`);
});

test("a GIF has one frame for each step, up to its cap, and is made once for a double click", async (t) => {
  const { page, dialog, ...sharing } = await share(t, "index.html#queens?n=8");
  await sharing.loop(0, 300);
  await sharing.press("GIF");
  await sharing.says(/at most 300 steps, and this loop has 301/);
  await sharing.loop(17, 22);
  const files = [];
  page.on("download", (file) => files.push(file));
  await dialog.getByRole("button", { name: "GIF" }).dblclick();
  await sharing.says(/Saved/);
  await sharing.save("Text");
  assert.equal(files.length, 2);
  assert.equal(await framesOf(page, await files[0].path()), 6);
});

test("Cancel and closing the dialog stop a GIF and free its canvas, and a failed export says so", async (t) => {
  const { page, dialog, ...sharing } = await share(t, "index.html#queens?n=8");
  const files = [];
  page.on("download", (file) => files.push(file));
  await page.evaluate(() => {
    HTMLCanvasElement.prototype.toBlob = (give) => give(null);
  });
  /** `stop` runs in the page after the second frame, since the GIF may be done before a click from here arrives. */
  async function stopped(stop) {
    await dialog.evaluate(
      (element, action) => {
        const { prototype } = CanvasRenderingContext2D;
        const { getImageData } = prototype;
        let frames = 0;
        prototype.getImageData = function (...area) {
          if (++frames === 2) {
            window.making = { sheet: this.canvas, progress: element.querySelector("progress").value };
            prototype.getImageData = getImageData;
            queueMicrotask(() => action(element));
          }
          return getImageData.apply(this, area);
        };
        window.making = null;
      },
      await page.evaluateHandle(String(stop)),
    );
    await sharing.press("GIF");
    await page.waitForFunction(() => making?.sheet.width === 0);
    assert.ok(await page.evaluate(() => making.progress > 0 && making.progress < 1));
  }
  await sharing.loop(0, 99);
  await stopped((element) => element.querySelector("progress + button").click());
  await sharing.says("Cancelled.");
  await sharing.press("PNG", "Board");
  await sharing.says(/export failed/);
  await stopped((element) => element.close());
  assert.deepEqual(files, []);
});

test("on paper, the trace, the code and the stack keep their current line in sight", async (t) => {
  const { page, host } = await visit(t, "index.html#sudoku?strategy=plain&at=1230&panels=code+stack+trace");
  await host.locator(".log [aria-current]").waitFor();
  // Printing draws no frame, so only what is done as it begins can count.
  await page.evaluate(() => {
    const isInSight = (line) => {
      const [inner, outer] = [line, line.closest("[role=group]")].map((box) => box.getBoundingClientRect());
      return inner.top < outer.bottom - 10 && inner.bottom > outer.top + 10;
    };
    const { shadowRoot } = document.querySelector("backstep-sudoku");
    window.paper = matchMedia("print");
    paper.addEventListener("change", ({ matches }) => {
      if (matches) window.printed = [...shadowRoot.querySelectorAll("[aria-current=step]")].map(isInSight);
    });
  });
  await page.pdf();
  assert.deepEqual(await page.evaluate("printed"), [true, true, true]);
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
