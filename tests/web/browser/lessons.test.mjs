// Opens each lesson from its file, as a reader would.
import assert from "node:assert/strict";
import { test } from "node:test";
import { elementsIn, LANGUAGES, LESSONS, lessonUrl, readLesson, viewAt } from "../api/lesson-facts.mjs";
import { violationsIn } from "./axe.mjs";
import { openPage } from "./harness.mjs";

const PHONE = { viewport: { width: 375, height: 667 } };
const READERS = { en: {}, zh: { ...PHONE, colorScheme: "dark" }, ja: PHONE };

test("a lesson and its figures take the theme that was chosen in the page's header", async (t) => {
  const page = await openPage(t, "index.html#queens?panels=all", { colorScheme: "light" });
  const lesson = await page.context().newPage();
  const looks = (theme) => lesson.locator(`html[data-theme=${theme}] #try [part=frame][data-theme=${theme}]`).waitFor();
  const choose = (theme) => page.getByRole("combobox", { name: "Theme" }).selectOption(theme);
  await choose("dark");
  await lesson.goto(new URL("www/lessons/queens.en.html", page.url()).href);
  await lesson.locator("#try").scrollIntoViewIfNeeded();
  await looks("dark");
  await choose("auto");
  await looks("light");
});

for (const name of LESSONS) {
  for (const language of LANGUAGES) {
    test(`${name}.${language}.html shows every figure at its step, fits the screen and passes axe`, async (t) => {
      const page = await openPage(t, lessonUrl(name, language).href, READERS[language]);
      for (const figure of Object.values(readLesson(name, language).figures)) {
        const wanted = [figure.id, viewAt(figure).step];
        await page.waitForFunction(([id, step]) => document.getElementById(id).view().step === step, wanted);
      }
      const alerts = await page.getByRole("alert").allTextContents();
      assert.deepEqual(alerts.filter(Boolean), []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

      assert.deepEqual(await violationsIn(page.locator("html")), []);
    });
  }
}

for (const name of LESSONS) {
  test(`${name}: every link takes its figure to its step`, async (t) => {
    const page = await openPage(t, lessonUrl(name, "en").href);
    const { html, figures } = readLesson(name, "en");
    const reached = await page.evaluate(() =>
      Array.from(document.querySelectorAll("backstep-link"), (link) => {
        link.activate();
        return document.getElementById(link.for).view().step;
      }),
    );
    const wanted = elementsIn(html, "link").map((link) => viewAt(figures[link.for], link.at).step);
    assert.deepEqual(reached, wanted);
  });
}

for (const [reader, options] of Object.entries({ desktop: {}, phone: PHONE })) {
  test(`on a ${reader}, an anchor shows its step, and a square's link leaves the text where it is`, async (t) => {
    const page = await openPage(t, `${lessonUrl("queens", "en").href}#back`, { ...options, reducedMotion: "reduce" });
    const shows = (step) => page.waitForFunction((step) => document.getElementById("four").view().step === step, step);
    await shows(6);
    await page.locator("#back backstep-link").hover();
    const place = await page.evaluate(() => scrollY);
    await page.locator("#four").evaluate((figure) => figure.seek(0));
    await page.locator("#back backstep-link").click();
    await shows(6);
    assert.equal(await page.evaluate(() => scrollY), place);
    assert.ok((await page.locator("#four [part=board]").boundingBox()).y >= 0);
  });
}

test("without scripts a lesson is plain text, and its figures leave no holes", async (t) => {
  const page = await openPage(t, lessonUrl("queens", "en").href, { ...PHONE, javaScriptEnabled: false });
  const text = await page.locator("main").innerText();
  assert.match(text, /The first guess is the corner, \(0,0\)\..*queens\.pop\(\)/s);
  for (const id of ["four", "tree"]) assert.ok((await page.locator(`figure:has(#${id})`).boundingBox()).height < 250);
});

test("the page leads to the lesson on its strategy, and Compare to Searching less", async (t) => {
  const page = await openPage(t, "index.html#queens?panels=all");
  const leadsTo = (path) => page.locator(`#lesson[href="www/lessons/${path}"]`).waitFor();
  await leadsTo("queens.en.html");
  const { figures } = readLesson("searching-less", "en");
  for (const id of ["kindest", "propagate", "jump", "logic"]) {
    const { kind, strategy } = figures[id];
    if (kind === "sudoku") await page.getByRole("link", { name: "Sudoku" }).click();
    await page.getByRole("combobox", { name: "Strategy" }).selectOption(strategy);
    await leadsTo(`searching-less.en.html#${id}`);
  }
  await page.getByRole("button", { name: "Compare" }).click();
  const link = page.getByRole("link", { name: "Searching less" });
  assert.equal(await link.getAttribute("href"), "www/lessons/searching-less.en.html");
});
