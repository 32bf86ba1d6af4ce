// What a reader does. Each habit is a few actions, and yields the name of each once it is done.
import { QUEENS_JS } from "../../programs/solvers.mjs";
import { EASY, SIX } from "../../puzzles.mjs";
import { EXERCISE, links, linkTo } from "./links.mjs";

export const LAPTOP = { width: 1280, height: 800 };
const PHONE = { width: 375, height: 667 };

const KEYS = [
  ..."1230.]]][pounxsrkh+-",
  ..."ArrowRight ArrowLeft ArrowDown Enter Backspace Delete Home PageDown PageUp Control+z Control+y".split(" "),
];
const PASTES = ["0,1 1,3", "Q..\n..Q\n...", EASY, SIX, EASY.replace("53", "55"), "no puzzle", `0F${".".repeat(254)}`];

export const follow = (page, hash) =>
  page.evaluate((target) => {
    if (new URL(target, location.href).href === location.href) return;
    location.assign(target);
    return new Promise((resolve) => addEventListener("hashchange", () => resolve(), { once: true }));
  }, hash);

/** Gives a name, if an exercise asks for one. No wait may end on an element: its handle would keep it alive. */
export async function signIn(page) {
  await page.waitForFunction(() => Boolean(probe.host() ?? document.querySelector(".exercise .name")));
  await page.evaluate(() => {
    const form = document.querySelector(".exercise .name");
    if (form) form.querySelector("input").value = "Ann";
    form?.querySelector("button").click();
  });
  await page.waitForFunction(() => probe.shown("[role=gridcell]").length);
}

/** `staying` habits keep the document, and `reloading` ones replace it. `link` follows the next link of the deck. */
export function habits(page, random) {
  const { below, pick } = random;
  const nextLink = links(random);
  const press = (key) => page.evaluate(() => probe.host()?.focus()).then(() => page.keyboard.press(key));
  const choose = (selector, which) => page.evaluate((it) => probe.choose(...it), [selector, which, below(1000)]);
  const header = (selector) => page.evaluate((it) => document.querySelector(it).click(), selector);
  const plain = (puzzle, more) => follow(page, linkTo(puzzle, { strategy: "fewest", at: below(9), ...more }));

  const paste = (text) => page.evaluate((it) => probe.paste(it), text);

  async function click(selector, which = below(1000)) {
    const where = [selector, which, (below(80) + 10) / 100, (below(80) + 10) / 100];
    const point = await page.evaluate((it) => probe.pointOn(...it), where);
    if (point) await page.mouse.click(...point);
  }

  async function edit() {
    await click("[role=gridcell]");
    if ((await page.evaluate(() => probe.host().localName)) === "backstep-sudoku")
      await page.keyboard.press(String(1 + below(4)));
  }

  /** Back or Forward in the browser, unless that would leave the document. */
  const travel = (by) =>
    page.evaluate((delta) => {
      const entry = navigation.entries()[navigation.currentEntry.index + delta];
      if (!entry?.sameDocument) return;
      const hasHashChange = entry.url !== location.href;
      history.go(delta);
      return new Promise((resolve) =>
        addEventListener(hasHashChange ? "hashchange" : "popstate", () => resolve(), { once: true }),
      );
    }, by);

  async function reload() {
    await page.reload();
    await page.waitForFunction(() => probe.host()?.shadowRoot?.querySelector("button"));
  }

  const once = (name, action) =>
    async function* () {
      await action();
      yield name;
    };

  const staying = [
    ...Array(3).fill(once("key", () => press(pick(KEYS)))),
    ...Array(3).fill(once("button", () => click("button:not([role=tab])"))),
    ...Array(2).fill(once("setting", () => choose("[part=settings] select, [part=controls] select", below(1000)))),
    once("mode switch", () => click(".modes button")),
    once("panel", () => click(".chart, [type=range], .log li, [role=tab]")),
    once("language", () => choose("header select", 0)),
    once("theme", () => choose("header select", 1)),
    once("board", edit),
    once("resize", () => page.setViewportSize(pick([PHONE, LAPTOP, LAPTOP]))),
    once("paste", () => paste(pick(PASTES))),
    async function* () {
      await press("p");
      await pick([edit, () => click(".modes button"), () => choose("header select", 0)])();
      yield "interrupt play";
    },
    async function* () {
      for (const name of ["fewer tools", "more tools"]) yield await header("#view").then(() => name);
    },
    async function* () {
      for (const key of ["v", "PageDown", "v"]) yield await press(key).then(() => "present");
    },
    async function* () {
      await plain(
        ...pick([
          ["queens", { n: 6 }],
          ["sudoku", { size: 4 }],
        ]),
      );
      await edit();
      yield "edit";
      yield await press("Control+z").then(() => "undo");
      yield await press("Control+y").then(() => "redo");
    },
    async function* () {
      await plain("sudoku", { puzzle: EASY, panels: "all" });
      for (let stage = 0; stage < 4; stage++)
        yield await click("[part=answers] .actions > :last-child").then(() => "hint");
    },
    ...Object.entries({ queens: { n: 7 }, sudoku: { size: 6 } }).map(
      ([puzzle, position]) =>
        async function* () {
          await plain(puzzle, { ...position, panels: "all" });
          await page.evaluate(() => probe.host().shadowRoot.querySelector(".new").click());
          await page.evaluate(() => document.querySelector("dialog .grades button")?.click());
          await page.waitForFunction(() => !document.querySelector("dialog"));
          yield "new puzzle";
        },
    ),
    async function* () {
      yield await edit().then(() => "edit");
      yield await follow(page, nextLink()).then(() => "link");
      for (const by of [-1, -1, 1, 1]) yield await travel(by).then(() => (by < 0 ? "back" : "forward"));
    },
    async function* () {
      await header("#puzzles a:not([aria-current], :last-child)");
      await page.evaluate(() => probe.frame());
      yield "tab";
    },
  ];

  const reloading = [
    once("reload", reload),
    async function* () {
      await edit();
      await press("p");
      yield await reload().then(() => "reload in play");
    },
  ];

  /** These leave the figures, and come back. */
  const excursions = (comeBack) => [
    async function* () {
      await follow(page, "#code");
      await page.waitForFunction(() => probe.shown("[role=textbox][contenteditable]").length);
      await click("[role=textbox][contenteditable]");
      await page.keyboard.press("ControlOrMeta+a");
      // Typed text would stay in the browser's own undo stack, and look like a leak.
      await paste(`${QUEENS_JS}console.log(solveNQueens(${4 + below(2)}));`);
      yield "write code";
      await page.keyboard.press("ControlOrMeta+Enter");
      await page.waitForFunction(() => probe.host().report !== null);
      yield "run code";
      yield* comeBack();
    },
    async function* () {
      await follow(page, EXERCISE);
      await signIn(page);
      yield await edit().then(() => "answer");
      yield await press(pick([..."hs"])).then(() => "answer");
      yield* comeBack();
    },
  ];

  const link = once("link", () => follow(page, nextLink()));
  return {
    link,
    staying: [...staying, ...excursions(link)],
    reloading: [
      ...reloading,
      ...excursions(async function* () {
        yield await reload().then(() => "reload");
        yield* link();
      }).slice(1),
    ],
  };
}
