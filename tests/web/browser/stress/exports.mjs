// What the Share dialog hands out, held against the screen.
import assert from "node:assert/strict";
import { figureSVG } from "backstep/figure";
import { eventually, look } from "./oracles.mjs";

/** A trace of more steps takes too long to make after every few actions. */
const SMALL_BOARD = 6;

/** Runs in the page: presses the `index`th button called `name`, or the one before it, and gives the file's text. */
async function save([name, index, isBefore]) {
  const { createObjectURL } = URL;
  const { click } = HTMLAnchorElement.prototype;
  const named = (scope, pattern) => [...scope.querySelectorAll("button")].filter((it) => pattern.test(it.textContent));
  named(document.querySelector("header"), /^(Share|分享|共有)$/)[0].click();
  const dialog = document.querySelector("dialog");
  try {
    if (!name) return dialog.querySelector("textarea").value;
    let file;
    URL.createObjectURL = (blob) => {
      file = blob;
      return "#";
    };
    HTMLAnchorElement.prototype.click = () => {};
    const button = named(dialog, new RegExp(`^${name}$`))[index];
    (isBefore ? button.previousElementSibling : button).click();
    while (!file && !dialog.querySelector(".status .refused")) await new Promise((resume) => setTimeout(resume));
    return (await file?.text()) ?? null;
  } finally {
    [URL.createObjectURL, HTMLAnchorElement.prototype.click] = [createObjectURL, click];
    dialog.close();
    while (dialog.isConnected) await probe.frame();
  }
}

const unescaped = (text) => text.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&amp;", "&");
const inside = (svg, tag) => unescaped(new RegExp(`<${tag}>(.*?)</${tag}>`, "s").exec(svg)[1]);
/** The browser and Node write a colour differently. */
const colourless = (svg) => svg.replace(/"(#\w+|rgba?\(.*?\))"/g, '""').split("\n");

function picture(part, index) {
  return async (page, sight) => {
    const { place, snapshot, lang, theme, sentence, cells, isHinting } = sight;
    const svg = await page.evaluate(save, ["SVG", index]);
    if (svg === null) return assert.ok(part === "tree" && sight.view.step === 0, "the export was refused");
    const title = inside(svg, "title");
    assert.ok(sentence?.startsWith(title) ?? true, `the file says "${title}", and the screen "${sentence}"`);
    if (part === "board") {
      const lines = inside(svg, "desc").split("\n");
      const pieces = cells.filter((_, cell) => sight.view.board[cell] && !snapshot.show && !isHinting);
      assert.deepEqual(
        pieces.filter((label) => !lines.includes(label)),
        [],
      );
    }
    // Only `figureSVG` puts a legend under its board.
    const marks = snapshot.marks && { marks: snapshot.marks.replace("legend", "") || "none" };
    const drawn = figureSVG(
      place,
      { ...snapshot, ...marks, ...(sight.hasVerdict && { panels: "answers" }), lang, theme },
      part,
    );
    if (!isHinting && !sight.isPastItsAnswer) assert.deepEqual(colourless(svg), colourless(drawn));
  };
}

async function trace(page, { place, view, snapshot }) {
  const text = await page.evaluate(save, ["JSON Lines", 0]);
  if (text === null) return assert.equal(view.step, 0, "the export was refused");
  const [header, ...steps] = text.trim().split("\n");
  const { kind, strategy = snapshot.strategy, by } = JSON.parse(header);
  assert.deepEqual([kind, strategy, by], [place, snapshot.strategy ?? strategy, snapshot.by]);
  if (view.step === 0) return;
  const { step, depth, ...event } = JSON.parse(steps[view.step - 1]);
  assert.deepEqual([step, event], [view.step, view.event]);
}

async function textTrace(page, { view, panels }) {
  const text = await page.evaluate(save, ["JSON Lines", 0, true]);
  if (view.step === 0) return;
  const bare = (line) => line.replace(/[\s,]/g, "");
  const line = text.split("\n").find((each) => each.trimStart().startsWith(`${view.step} `));
  assert.ok(line, `the trace lacks step ${view.step}`);
  if (panels.trace) assert.equal(bare(line), bare(panels.trace));
}

async function embedCode(page, { place, link, snapshot }) {
  const [, tag, written] = /<backstep-(\w+)(.*?)>/s.exec(await page.evaluate(save, []));
  const attributes = Object.fromEntries(
    Array.from(written.matchAll(/([\w-]+)(?:="(.*?)")?/g), ([, name, value = ""]) => [name, value]),
  );
  // A range is shared from its start, and an exercise without its attempt.
  const unshared = [
    ...(/[?&](to|loop)=/.test(link) ? ["at", "line"] : []),
    ...(snapshot.mode ? ["answers", "show", "at"] : []),
  ];
  const names = Object.keys(snapshot).filter((name) => !unshared.includes(name));
  assert.deepEqual([tag, names.map((name) => attributes[name])], [place, names.map((name) => snapshot[name])]);
}

export const EXPORTS = { board: picture("board", 0), tree: picture("tree", 1), trace, textTrace, embedCode };

/** Checks the export that is most overdue, of those that suit the figure, and gives its name. */
export function exporter(page) {
  const due = Object.keys(EXPORTS);
  return async (sight) => {
    const isShort = sight.view.size <= SMALL_BOARD;
    const name = due.find((each) => isShort || !/trace/i.test(each));
    due.push(...due.splice(due.indexOf(name), 1));
    // The verdict's marks may reach the board between the look and the export.
    await eventually(page, async () => EXPORTS[name](page, { ...sight, ...(await look(page)) }));
    return name;
  };
}
