// What must hold of whatever is on screen: it is a fresh search's, and its link opens the same in another page.
import assert from "node:assert/strict";
import * as core from "../../../../dist/core.mjs";
import { follow, signIn } from "./actions.mjs";

const PATIENCE_MS = 20_000;

export const look = (page) => page.evaluate(() => probe.look());
export const hasRange = (link) => /[?&](to|loop)=/.test(link);

/** A page may need some frames to catch up, so only a check that goes on failing is a fault. */
export async function eventually(page, check) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await page.evaluate(() => probe.frame())) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline || !(error instanceof assert.AssertionError)) throw error;
    }
  }
}

/** The figure's search, from the API; null if its givens clash. */
function searchOf({ place, snapshot, view: { size, detail } }) {
  const { strategy, by } = snapshot;
  const limit = snapshot["max-solutions"] ?? "1";
  const given = detail.given?.map(([row, col]) => (by ? [col, row] : [row, col]));
  const position = place === "sudoku" ? { puzzle: detail.clues } : { n: size, given };
  try {
    const open = place === "sudoku" ? core.sudoku : core.queens;
    return open({ ...position, strategy, maxSolutions: limit === "all" ? Infinity : Number(limit) });
  } catch (error) {
    if (error.code !== "conflict") throw error;
    return null;
  }
}

export function assertIsFreshSearch(sight) {
  const { view, snapshot } = sight;
  const search = view && searchOf(sight);
  if (!search) return;
  search.advance(view.step);
  const fresh = search.view();
  search.free();
  if (!snapshot.by) return assert.deepEqual(view, fresh);
  const board = fresh.board.map(
    (_, cell) => fresh.board[(cell % view.size) * view.size + Math.floor(cell / view.size)],
  );
  assert.deepEqual([view.step, view.stats, view.board], [fresh.step, fresh.stats, board]);
}

const common = (mine, theirs) =>
  Object.fromEntries(Object.entries(mine ?? {}).filter(([key, value]) => value && theirs?.[key]));

/** What a link has to bring back. A hint is not in it, nor whether the reader has the verdict, which marks the board. */
function essence(sight, other) {
  const isMarked = sight.isHinting || other.isHinting || sight.hasVerdict !== other.hasVerdict;
  const { place, lang, theme, draft, view, snapshot, result, sentence, cells } = sight;
  const pictures = common(sight.pictures, other.pictures);
  const board = isMarked ? {} : { sentence, cells, pictures };
  return { place, lang, theme, draft, view, snapshot, result, panels: common(sight.panels, other.panels), ...board };
}

/**
 * An attempt opens as its latest new move left it, and short of any step that would give the answer away. Since then,
 * the learner may have looked back or repeated a mistake.
 */
const isPastItsAnswer = ({ result, view }, before) =>
  result?.answers && (result.answers === before?.result?.answers || /choose|dead-end/.test(view.event?.type));

/** Gives what `page` shows, once `witness` has followed its link and shows the same. */
export async function assertLinkReopens(page, witness, before) {
  let followed;
  return eventually(page, async () => {
    const sight = await look(page);
    const { link, lang, theme, snapshot } = sight;
    // The language and the theme are the reader's own, unless the link names them.
    const own = Object.entries({ lang, theme }).filter(([name]) => !link.includes(`${name}=`));
    const address = `${link}${link.includes("?") ? "&" : "?"}${new URLSearchParams(own)}`;
    if (address !== followed) {
      followed = address;
      await follow(witness, address);
      if (sight.place === "exercise") await signIn(witness);
    }
    // A link with a range opens at the start of that.
    if (hasRange(link)) await witness.evaluate(goTo, snapshot);
    const seen = await witness.evaluate(() => probe.frame().then(probe.look));
    sight.isPastItsAnswer = isPastItsAnswer(sight, before);
    if (sight.isPastItsAnswer) assert.deepEqual(seen.result, sight.result);
    else assert.deepEqual(essence(seen, sight), essence(sight, seen));
    return sight;
  });
}

async function goTo({ at = 0, line = 0, mode }) {
  const figure = probe.host();
  const now = figure.snapshot();
  if (mode || (Number(now.at ?? 0) === Number(at) && Number(now.line ?? 0) === Number(line))) return;
  await figure.seek(Number(at));
  for (let run = 0; run < line; run++) figure.step();
}
