// The elements' properties, and the manifest that declares them to editors.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { EASY, embed, line, queens, squares, sudoku } from "./figure.mjs";

const manifest = JSON.parse(readFileSync(new URL("../../../dist/custom-elements.json", import.meta.url), "utf8"));

test("a property sets its attribute, and reads it back", async (t) => {
  const figure = await queens(t, "loop");
  const set = (values) =>
    figure.run((element, changes) => {
      Object.assign(element, changes);
      return Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value]));
    }, values);
  const values = {
    n: 6,
    given: [
      [0, 1],
      [1, 3],
    ],
    maxSolutions: Infinity,
    at: 2,
    loop: false,
    readonly: true,
    panels: ["tree", "code"],
  };
  assert.deepEqual(await set(values), {
    n: "6",
    given: "0,1 1,3",
    "max-solutions": "all",
    at: "2",
    readonly: "",
    panels: "tree code",
  });
  assert.equal(squares(await figure.view()), "0,1 1,3 2,0");
  const read = await figure.run(({ n, given, maxSolutions, loop, readonly, to }) => [
    n,
    given,
    maxSolutions,
    loop,
    readonly,
    to,
  ]);
  assert.deepEqual(read, [6, "0,1 1,3", "all", false, true, null]);
  // React 19 passes the values that JSX used to write as attributes.
  const asJsx = {
    given: [],
    maxSolutions: undefined,
    at: null,
    to: Infinity,
    loop: "",
    readonly: "false",
    panels: "all",
  };
  assert.deepEqual(await set(asJsx), { n: "6", given: "", loop: "", readonly: "false", panels: "all" });
  assert.deepEqual(await figure.run(({ loop, readonly }) => [loop, readonly]), [true, false]);
});

test("a Sudoku's line stays text, though it may look like a number", async (t) => {
  const figure = await sudoku(t);
  const puzzle = EASY.replaceAll(".", "0");
  assert.equal(await figure.run((element, value) => Object.assign(element, { puzzle: value }).puzzle, puzzle), puzzle);
  assert.equal(line(await figure.view()), EASY);
});

test("a small script takes a Sudoku as an array of rows or of cells", async (t) => {
  const figure = await sudoku(t, "", { scripts: ["backstep-sudoku.js"] });
  const rows = ["1000", "0020", "0300", "0004"];
  const nested = rows.map((row) => [...row].map(Number));
  for (const puzzle of [rows, nested, nested.flat()]) {
    await figure.set({ puzzle: null });
    await figure.run((element, value) => Object.assign(element, { puzzle: value }), puzzle);
    assert.equal(line(await figure.view()), "1.....2..3.....4");
  }
});

test("a property that was set before the script came takes effect, and can be set again", async (t) => {
  const markup = `<backstep-queens id="early"></backstep-queens>
    <script>Object.assign(early, { n: 5, given: [[2, 2]] })</script><script src="/dist/backstep-queens.js"></script>`;
  const figure = await embed(t, markup, { scripts: [] });
  assert.deepEqual([(await figure.view()).size, squares(await figure.view())], [5, "2,2"]);
  assert.equal(await figure.run((element) => Object.assign(element, { n: 7 }).view().size), 7);
});

test("the manifest declares exactly the attributes, members, parts and custom properties that the elements have", async (t) => {
  const { page } = await embed(
    t,
    `<backstep-queens n="4" panels="all"></backstep-queens><backstep-sudoku mode="predict"></backstep-sudoku>
     <backstep-queens n="4" versus="plain"></backstep-queens>`,
    { viewport: { width: 1280, height: 2400 } },
  );
  const inShadows = await page.evaluate(() => {
    const roots = [...document.querySelectorAll("backstep-queens, backstep-sudoku")].map((each) => each.shadowRoot);
    const parts = () => roots.flatMap((root) => [...root.querySelectorAll("[part]")].flatMap((each) => [...each.part]));
    const tabs = [...roots[0].querySelectorAll("[role=tab]")];
    const styles = [...roots[0].adoptedStyleSheets[0].cssRules].map(({ cssText }) => cssText).join();
    return {
      cssParts: [...parts(), ...tabs.flatMap((tab) => tab.click() ?? parts())],
      cssProperties: styles.match(/--backstep-[\w-]+/g),
    };
  });
  for (const declared of manifest.modules[0].declarations.filter(({ tagName }) => /queens|sudoku/.test(tagName))) {
    const real = await page.evaluate((tag) => {
      const { prototype, observedAttributes } = customElements.get(tag);
      const members = [prototype, Object.getPrototypeOf(prototype)].flatMap(Object.getOwnPropertyNames);
      return {
        attributes: observedAttributes,
        members: [...members.filter((name) => !/constructor|Callback/.test(name)), "lang"],
      };
    }, declared.tagName);
    for (const [kind, names] of Object.entries({ ...real, ...inShadows })) {
      assert.deepEqual(declared[kind].map(({ name }) => name).sort(), [...new Set(names)].sort(), kind);
    }
  }
});

test("the author's elements reflect their attributes, as the manifest declares them", async (t) => {
  const { page } = await queens(t);
  const declarations = manifest.modules[0].declarations.filter(({ tagName }) => /note|link|listing/.test(tagName));
  assert.equal(declarations.length, 3);
  for (const { tagName, attributes } of declarations) {
    const reflected = await page.evaluate((tag) => {
      const element = document.createElement(tag);
      const names = element.constructor.observedAttributes;
      for (const name of names) element[name] = true;
      return names.filter((name) => element.hasAttribute(name));
    }, tagName);
    assert.deepEqual(
      reflected,
      attributes.map(({ name }) => name),
    );
  }
});
