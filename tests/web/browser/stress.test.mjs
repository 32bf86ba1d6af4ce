// Seeded random use of the page. STRESS_ACTIONS and STRESS_SEED make a longer or another run.
import assert from "node:assert/strict";
import { test } from "node:test";
import { EASY, visit } from "./figure.mjs";

const ACTIONS = Number(process.env.STRESS_ACTIONS ?? 120);
const SEED = Number(process.env.STRESS_SEED ?? 1);
const ACTIONS_BETWEEN_CHECKS = 10;

const KEYS = [
  ..."1234560.ag[][]]]pounxsrkh+-? ",
  ..."ArrowRight ArrowLeft ArrowUp ArrowDown Enter Backspace Delete Home End Escape Escape PageDown Control+z Control+y".split(
    " ",
  ),
];
const COMMON = {
  "max-solutions": [null, "2", "all", "0"],
  at: [null, "0", "7", "500", "-1"],
  to: [null, null, "3", "60"],
  loop: [null, ""],
  autoplay: [null, ""],
  speed: [null, "8", "300", "max", "fast"],
  panels: ["all", "all", "all", null, "tree stack", "answers trace controls", "nonsense"],
  versus: [null, null, "plain", "fewest"],
  mode: [null, null, "predict"],
  readonly: [null, null, ""],
  lang: [null, "zh", "ja"],
  theme: [null, "dark"],
};
const ATTRIBUTES = {
  queens: {
    ...COMMON,
    n: ["1", "3", "4", "6", "8", "12", "30", "0", "x"],
    given: [null, "0,1", "b1", "0,0 1,1", "99,0"],
    strategy: [null, "plain", "lookahead", "fewest", "hidden", "backjump", "arc", "least"],
  },
  sudoku: {
    ...COMMON,
    puzzle: [null, EASY, EASY.replace("53", ".."), EASY.replace("53", "55"), EASY.slice(1), "1..............2"],
    size: [null, "4", "6", "12", "16", "5"],
    strategy: [null, "plain", "fewest", "hidden", "skip", "backjump", "least", "logic"],
  },
};

/** Park and Miller's minimal standard generator. */
function generator(seed) {
  let state = seed;
  const below = (bound) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
  return { below, pick: (items) => items[below(items.length)] };
}

/** Clicks at a point of one of the matching parts that are in sight. */
async function clickAny({ host, page }, selector, { below }) {
  const point = await host.evaluate(
    (element, [query, which, across, down]) => {
      const boxes = [...element.shadowRoot.querySelectorAll(query)].map((part) => part.getBoundingClientRect());
      const visible = boxes.filter(({ width, top, bottom }) => width > 0 && top > 50 && bottom < innerHeight);
      const box = visible[which % visible.length];
      return box && [box.left + box.width * across, box.top + box.height * down];
    },
    [selector, below(1000), (below(98) + 1) / 100, (below(98) + 1) / 100],
  );
  if (point) await page.mouse.click(...point);
}

function actions(figure, puzzle, random) {
  const { below, pick } = random;
  const key = () => figure.press(pick(KEYS));
  const press = () => clickAny(figure, "button", random);
  const attribute = () => {
    const [name, values] = pick(Object.entries(ATTRIBUTES[puzzle]));
    return figure.set({ [name]: pick(values) });
  };
  return [
    ...[key, key, key, key, press, press, press, attribute, attribute],
    () => clickAny(figure, "[role=grid]", random),
    () => clickAny(figure, ".chart, [type=range], .log li", random),
    () => figure.run((element, step) => void element.seek(step), below(10 ** (1 + below(6)))),
    () => figure.run((element, method) => element[method](), pick(["play", "step", "back", "reset", "restore"])),
    () => below(3) === 0 && figure.page.setViewportSize({ width: pick([320, 375, 760, 1024, 1280]), height: 900 }),
    () =>
      figure.run((element) => element.parentNode.append(element)).then(() => figure.run((element) => element.focus())),
  ];
}

/** In the page: pauses, and gives the element's view beside that of a new search at the same step. */
function bothViews(element, puzzle) {
  element.pause();
  const [view, { n, given, size, ...state }] = [element.view(), element.snapshot()];
  const limit = state["max-solutions"] ?? "1";
  const position = puzzle === "queens" ? { n: Number(n), given } : { puzzle: state.puzzle ?? ".".repeat(size * size) };
  try {
    const fresh = Backstep[puzzle]({
      ...position,
      strategy: state.strategy,
      maxSolutions: limit === "all" ? Infinity : Number(limit),
    });
    fresh.advance(view.step);
    const expected = fresh.view();
    fresh.free();
    return [view, expected];
  } catch (error) {
    if (error.code !== "conflict") throw error;
    return [view.step, 0];
  }
}

/** Bytes of wasm and of JavaScript, and DOM nodes, with the element in one and the same state. */
async function footprint(figure, puzzle, session) {
  await figure.run((element) => element.shadowRoot.querySelector("dialog")?.close());
  await figure.set(Object.fromEntries(Object.keys(ATTRIBUTES[puzzle]).map((name) => [name, null])));
  await figure.run((element) => element.restore());
  await figure.frames();
  await session.send("HeapProfiler.collectGarbage");
  await session.send("HeapProfiler.collectGarbage");
  return {
    wasm: await figure.page.evaluate(() => Backstep.memoryBytes()),
    heap: (await session.send("Runtime.getHeapUsage")).usedSize,
    nodes: (await session.send("Memory.getDOMCounters")).nodes,
  };
}

for (const puzzle of ["queens", "sudoku"]) {
  test(`through ${ACTIONS} random actions on ${puzzle}, the board is a fresh search's, and memory stays level`, async (t) => {
    const figure = await visit(t, `index.html#${puzzle}`);
    figure.host = figure.page.locator(`backstep-${puzzle}`);
    const session = await figure.page.context().newCDPSession(figure.page);
    const random = generator(SEED);
    const repertoire = actions(figure, puzzle, random);
    const footprints = [];
    for (let done = 1; done <= ACTIONS; done++) {
      await random.pick(repertoire)();
      if (done % ACTIONS_BETWEEN_CHECKS === 0)
        assert.deepEqual(...(await figure.run(bothViews, puzzle)), `after action ${done}`);
      if (done !== Math.floor(ACTIONS / 2) && done !== ACTIONS) continue;
      footprints.push(await footprint(figure, puzzle, session));
      await figure.set({ panels: "all" });
    }
    t.diagnostic(JSON.stringify(footprints));
    const [half, end] = footprints;
    // The wasm memory is a high-water mark, which one deep search in a race can raise by this much.
    assert.ok(end.wasm - half.wasm < 24 * 2 ** 20, "wasm memory");
    assert.ok(end.heap - half.heap < 3 * 2 ** 20, "JavaScript heap");
    assert.ok(end.nodes - half.nodes < 3000, "DOM nodes");
  });
}
