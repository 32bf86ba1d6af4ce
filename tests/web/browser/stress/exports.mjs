// What the Share dialog hands out, held against the screen.
import assert from "node:assert/strict";
import { figureSVG } from "backstep/figure";
import { eventually, hasRange, look } from "./oracles.mjs";
import { compareWithSvg } from "./pixels.mjs";

/** A trace of more steps takes too long to make after every few actions. */
const SMALL_BOARD = 6;

/** How far a block of pixels may be from the SVG's. Smoothing moves one by up to 25, and a queen by 150. */
const MOST_DIFFERENCE = 40;
/** The board in a GIF's frame, and in an SVG. */
const BOARD_AREAS = { area: [8, 8, 400, 400], svgArea: [12, 12, 640, 640] };

/**
 * Runs in the page: presses the `index`th button whose name matches, or the one before it, after typing `steps` as the
 * range. Gives the file's text, or a data: URL of its pixels; null if it is refused. With no name, gives the embed code.
 */
async function save({ name, index = 0, isBefore, steps = [] }) {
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
    for (const [at, step] of steps.entries()) dialog.querySelectorAll("[type=number]")[at].value = step;
    const button = named(dialog, new RegExp(`^${name}$`))[index];
    (isBefore ? button.previousElementSibling : button).click();
    while (!file && !dialog.querySelector(".status .refused")) await new Promise((resume) => setTimeout(resume));
    if (!/png|gif/.test(file?.type)) return (await file?.text()) ?? null;
    const reader = new FileReader();
    reader.readAsDataURL(file);
    return await new Promise((resolve) => reader.addEventListener("load", () => resolve(reader.result)));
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
    const svg = await page.evaluate(save, { name: "SVG", index });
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
  const text = await page.evaluate(save, { name: "JSON Lines" });
  if (text === null) return assert.equal(view.step, 0, "the export was refused");
  const [header, ...steps] = text.trim().split("\n");
  const { kind, strategy = snapshot.strategy, by } = JSON.parse(header);
  assert.deepEqual([kind, strategy, by], [place, snapshot.strategy ?? strategy, snapshot.by]);
  if (view.step === 0) return;
  const { step, depth, ...event } = JSON.parse(steps[view.step - 1]);
  assert.deepEqual([step, event], [view.step, view.event]);
}

async function textTrace(page, { view, panels }) {
  const text = await page.evaluate(save, { name: "JSON Lines", isBefore: true });
  if (view.step === 0) return;
  const bare = (line) => line.replace(/[\s,]/g, "");
  const line = text.split("\n").find((each) => each.trimStart().startsWith(`${view.step} `));
  assert.ok(line, `the trace lacks step ${view.step}`);
  if (panels.trace) assert.equal(bare(line), bare(panels.trace));
}

async function embedCode(page, { place, link, snapshot }) {
  const [, tag, written] = /<backstep-(\w+)(.*?)>/s.exec(await page.evaluate(save, {}));
  const attributes = Object.fromEntries(
    Array.from(written.matchAll(/([\w-]+)(?:="(.*?)")?/g), ([, name, value = ""]) => [name, value]),
  );
  // A range is shared from its start, and an exercise without its attempt.
  const unshared = [...(hasRange(link) ? ["at", "line"] : []), ...(snapshot.mode ? ["answers", "show", "at"] : [])];
  const names = Object.keys(snapshot).filter((name) => !unshared.includes(name));
  assert.deepEqual([tag, names.map((name) => attributes[name])], [place, names.map((name) => snapshot[name])]);
}

function png(index) {
  return async (page) => {
    const [picture, svg] = [
      await page.evaluate(save, { name: "PNG", index }),
      await page.evaluate(save, { name: "SVG", index }),
    ];
    const { scale, difference } = await page.evaluate(compareWithSvg, { picture, svg });
    assert.ok(
      scale.every((ratio) => Math.abs(ratio - 2) < 0.01),
      `the PNG is ${scale} times the SVG`,
    );
    assert.ok(difference < MOST_DIFFERENCE, `the PNG differs from the SVG by ${difference}`);
  };
}

/** The animation of the latest step ends on the board that is on screen. */
async function gif(page, { view: { step } }) {
  const picture = await page.evaluate(save, { name: "GIF", steps: [step - 1, step] });
  assert.ok(picture, "the export was refused");
  const svg = await page.evaluate(save, { name: "SVG" });
  const { frames, difference } = await page.evaluate(compareWithSvg, { picture, svg, ...BOARD_AREAS });
  if (step > 1)
    console.log(
      (
        await page.evaluate(compareWithSvg, {
          picture: await page.evaluate(save, { name: "GIF", steps: [step - 2, step - 1] }),
          svg,
          ...BOARD_AREAS,
        })
      ).difference,
    );
  assert.equal(frames, 2);
  assert.ok(difference < MOST_DIFFERENCE, `the last frame differs from the SVG by ${difference}`);
}

/** `reader` is a page that has no other use. */
async function html(page, sight, reader) {
  const file = await page.evaluate(save, { name: ".*HTML.*" });
  await reader.goto("about:blank");
  await reader.setContent(file);
  const essence = ({ place, lang, view, snapshot }) => ({ place, lang, view, snapshot });
  await eventually(reader, async () => assert.deepEqual(essence(await look(reader)), essence(sight)));
}

const isSmall = ({ view }) => view.size <= SMALL_BOARD;
const hasMoved = ({ view }) => view.step > 0;
/** A GIF is of whole steps, and its lanes stand elsewhere than an SVG's. */
const isOneStep = ({ snapshot, isHinting }) => !snapshot.versus && !snapshot.line && !isHinting;

/** Each is a check, and what a figure must be like to suit it. */
const QUICK = {
  board: [picture("board", 0)],
  tree: [picture("tree", 1)],
  trace: [trace, isSmall],
  textTrace: [textTrace, isSmall],
  embedCode: [embedCode],
};
const SLOW = {
  boardPng: [png(0)],
  treePng: [png(1), isSmall, hasMoved],
  gif: [gif, hasMoved, isOneStep],
  html: [html, ({ link, result }) => !hasRange(link) && !result],
};
const ACTIONS_PER_SLOW_EXPORT = 4;

export const EXPORTS = Object.keys({ ...QUICK, ...SLOW });

/** Gives a function that names the most overdue of the exports that suit a figure, with its check. */
function rotation(exports) {
  const due = Object.entries(exports);
  return (sight) => {
    const index = due.findIndex(([, [, ...needs]]) => needs.every((holds) => holds(sight)));
    due.push(...due.splice(index, 1));
    return due.at(-1);
  };
}

/** Gives a function that checks a quick export, and now and then a slow one too, and gives their names. */
export function exporter(page, reader) {
  const [quick, slow] = [rotation(QUICK), rotation(SLOW)];
  let actions = 0;
  return async (sight) => {
    const chosen = [quick(sight), ...(actions++ % ACTIONS_PER_SLOW_EXPORT ? [] : [slow(sight)])];
    for (const [, [check]] of chosen) {
      // The verdict's marks may reach the board between the look and the export.
      await eventually(page, async () => check(page, { ...sight, ...(await look(page)) }, reader));
    }
    return chosen.map(([name]) => name);
  };
}
