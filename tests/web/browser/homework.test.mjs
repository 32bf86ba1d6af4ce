// Homework on the page, and in a course platform's frame. The right moves are the 22 steps of 4-queens in docs/strategies.md.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { importSources } from "../api/sources.mjs";
import { visit } from "./figure.mjs";
import { openMarkup } from "./harness.mjs";

const { exerciseLink } = await importSources("page/homework/model/links");
const FOUR = exerciseLink({ figure: { puzzle: "queens", attributes: { n: "4" } }, from: 0, decisions: 12, title: "" });

/** A number is a square in reading order, and a word a button. */
async function play(scope, ...moves) {
  for (const move of moves) {
    if (typeof move === "number") await scope.locator("[role=gridcell]:visible").nth(move).click();
    else await scope.getByRole("button", { name: move, exact: true }).click();
  }
}
const shows = (scope, words) => scope.getByText(words).filter({ visible: true }).first().waitFor();

async function sit(page, name) {
  await page.getByLabel("Your name or student number").fill(name);
  await page.keyboard.press("Enter");
}

test("an exercise goes from Share, through a student who cannot erase a mistake, to the class's CSV", async (t) => {
  const { page } = await visit(t, "index.html#queens?n=4&mode=predict");
  await play(page, "Share", "Set as homework…");
  await page.getByLabel("Decisions").fill("3");
  await shows(page, "the same 3 decisions, with 1 backtrack");
  assert.equal(await page.getByLabel("Keep the boards").isVisible(), false);
  const link = await page.getByLabel("Exercise link").inputValue();
  await page.goto(link);
  await sit(page, '=Li, "Zoë"');
  await play(page, 0, 4, 5, 7);
  for (const key of ["r", "Home", "k", "End", "Control+z", "PageDown", "v"]) await page.keyboard.press(key);
  const buttons = await page.locator("button:visible, a:visible").allTextContents();
  assert.deepEqual(buttons, ["Not you?", "Backtrack", "Hint", "Skip"]);
  await page.reload();
  await shows(page, "an earlier option comes first");

  await play(page, "Not you?");
  await sit(page, "Bob");
  await shows(page, "Decision 1 of 3");
  const other = await page.context().newPage();
  await other.goto(link);
  await sit(other, "BOB");
  await play(other, 0);
  await shows(page, "Decision 2 of 3");
  await other.close();

  await play(page, "Not you?");
  await sit(page, '=li,"zoe\u0308"');
  await play(page, 6, "Hint", "Backtrack");
  await shows(page, "1 of 3 right at the first try");
  const moments = (kind) => page.getByRole("listitem").filter({ hasText: kind }).getByRole("link");
  assert.deepEqual(await moments("Broke a rule").allTextContents(), ["2"]);
  await moments("Passed over an earlier option").click();
  await shows(page, "(1,3) is legal");

  const result = await page.getByLabel("Result link").inputValue();
  await page.goto(new URL("#class", link).href);
  await page.getByLabel("Paste your students").fill(`Mine: ${result}.\n${result.slice(0, -9)}`);
  await shows(page, 'Line 2 (=li,"zoë") is damaged');
  const [file] = await Promise.all([page.waitForEvent("download"), play(page, "Download scores as CSV")]);
  assert.match(readFileSync(await file.path(), "utf8"), /\r\n"'=li,""zoë""",1,3,1,#2 #3,3,1,/);
  await page.goBack();
  await play(page, "Try again");
  await shows(page, "attempt 2");
});

/** A course platform of our own, which answers only when the test does. `heard` has what the frames sent. */
const courseWith = (...hashes) => `<script>
    const heard = [];
    const answer = (frame, state) => frames[frame].postMessage({ subject: "SPLICE.getState.response", state }, "*");
    addEventListener("message", ({ data, source }) => heard.push({ ...data, frame: source === frames[0] ? 0 : 1 }));
  </script>
  ${hashes.map((hash) => `<iframe src="/index.html?embed${hash}" width="600" height="760"></iframe>`).join("")}`;

test("an exercise and a plain figure in frames report their share of all decisions, and take only sound states", async (t) => {
  const page = await openMarkup(t, courseWith(FOUR, "#queens?n=4&mode=predict"), { scripts: [] });
  page.setDefaultTimeout(20_000);
  const frames = page.mainFrame().childFrames();
  for (const [index, frame] of frames.entries()) {
    const heard = async (condition) =>
      (await page.waitForFunction(`heard.findLast((m) => m.frame === ${index} && ${condition})`)).jsonValue();
    const reported = (answers) => heard(`m.state?.backstep.answers === "${answers}"`);
    const answer = (state) => page.evaluate(`answer(${index}, ${JSON.stringify(state)})`);
    await play(frame, 0, 6);
    const { subject, score, state } = await reported("G0G6");
    assert.deepEqual([subject, score], ["SPLICE.reportScoreAndState", 2 / 12]);
    await heard(`m.subject === "lti.frameResize" && m.height > 400`);

    const longer = { backstep: { ...state.backstep, answers: "G0G6BG7G9" } };
    const response = { subject: "SPLICE.getState.response", state: longer };
    await frames[1 - index].evaluate(([to, message]) => parent.frames[to].postMessage(message, "*"), [index, response]);
    await answer({ backstep: { ...state.backstep, answers: "G0G6BG7Gzz" } });
    await play(frame, "Hint");
    assert.equal((await reported("G0G6H")).score, 2 / 12);
    await answer(JSON.stringify(longer));
    await shows(frame, "Score: 5 of 5");

    // Back from another address, as after a reload, it has this browser's attempt until the platform says that there is none.
    await frame.evaluate(() => location.assign("#class"));
    await shows(frame, "Class results");
    await frame.evaluate(() => history.back());
    await shows(frame, "Score: 5 of 5");
    await answer(null);
    await shows(frame, "Score: 0 of 0");
  }

  // This puzzle is not there at once.
  await page.evaluate("heard.length = 0");
  await frames[1].evaluate(() => location.assign("#sudoku?size=6&seed=a&needs=guess&mode=predict"));
  await page.waitForFunction(`heard.some(({ subject }) => subject === "SPLICE.getState")`);
});

test("with no storage, an exercise still survives a reload", async (t) => {
  const page = await openMarkup(t, "", { scripts: [] });
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"])
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("", "SecurityError");
        },
      });
  });
  await page.goto(new URL(`/index.html${FOUR}`, page.url()).href);
  await sit(page, "Ann");
  await play(page, 0, "Skip");
  await shows(page, "not storing your work");
  await page.reload();
  await shows(page, "Score: 1 of 2");
});
