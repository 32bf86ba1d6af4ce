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
  const link = await page.getByLabel("Exercise link").inputValue();
  await page.goto(link);
  await sit(page, '=Li, "Zoë"');
  await play(page, 0, 7);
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
  await page.getByRole("listitem").filter({ hasText: "Passed over an earlier option" }).getByRole("link").click();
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

/** A course platform of our own. It answers with `state`, unless that is undefined; `heard` has what the frame sent. */
async function course(t, hash) {
  const page = await openMarkup(
    t,
    `<script>
      const heard = [];
      let state;
      const answer = (id) => frames[0].postMessage({ subject: "SPLICE.getState.response", message_id: id, state }, "*");
      addEventListener("message", ({ data }) => {
        heard.push(data);
        if (data.subject === "SPLICE.getState" && state !== undefined) answer(data.message_id);
      });
    </script>
    <iframe src="/index.html?embed${hash}" width="700" height="760"></iframe><iframe srcdoc="other"></iframe>`,
    { scripts: [] },
  );
  page.setDefaultTimeout(20_000);
  const latest = (subject) => `heard.findLast(({ subject }) => subject === "${subject}")`;
  const report = latest("SPLICE.reportScoreAndState");
  return {
    page,
    frame: page.frameLocator("iframe[src]"),
    async reported(answers) {
      await page.waitForFunction(`${report}?.state.backstep.answers === "${answers}"`);
      return page.evaluate(report);
    },
    async reload(state) {
      await page.evaluate(`state = ${JSON.stringify(state)}`);
      await Promise.all([page.waitForEvent("framenavigated"), page.frames()[1].evaluate(() => location.reload())]);
    },
    height: async () => (await page.evaluate(latest("lti.frameResize"))).height,
  };
}

for (const [kind, hash] of [
  ["an exercise", FOUR],
  ["a plain figure", "#queens?n=4&mode=predict"],
]) {
  test(`${kind} in a frame reports its share of all decisions, and takes only its platform's sound state`, async (t) => {
    const { page, frame, reported, reload, height } = await course(t, hash);
    await play(frame, 0, 6, "Backtrack");
    const { score, state } = await reported("G0G6B");
    assert.equal(score, 3 / 12);
    assert.ok((await height()) > 400);

    const longer = { backstep: { ...state.backstep, answers: "G0G6BG7G9" } };
    const response = { subject: "SPLICE.getState.response", state: longer };
    await page.frames()[2].evaluate((message) => parent.frames[0].postMessage(message, "*"), response);
    await play(frame, "Hint");
    assert.equal((await reported("G0G6BH")).score, 3 / 12);

    await reload({ backstep: { ...state.backstep, answers: "G0Gzz" } });
    await shows(frame, "Score: 3 of 3");
    await reload(JSON.stringify(longer));
    await shows(frame, "Score: 5 of 5");
    await reload(null);
    await shows(frame, "Score: 0 of 0");
  });
}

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
