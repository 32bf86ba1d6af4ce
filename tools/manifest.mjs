// Writes the custom-elements manifest. Every name in it is read from the built files; only descriptions live here.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { root } from "./shell.mjs";

const MODULE = "dist/backstep.mjs";

/** Of tags, attributes and events. A test fails if one is missing. @type {Record<string, string>} */
const DESCRIPTIONS = {
  "backstep-queens": "A backtracking search for n-queens that the reader can step through.",
  "backstep-sudoku": "A backtracking search for Sudoku that the reader can step through.",
  n: "The side of the board, from 1 to 64. Default: 8.",
  given: "Queens that stay put: `4,1 3,3`, or chess squares such as `b4 d5`.",
  puzzle: "The clues in reading order, with `.` or `0` for an empty cell. Default: the element's text.",
  size: "The size of an empty grid: 4, 6, 9, 12 or 16. Default: 9.",
  strategy: "Queens: `plain`, `skip`, `lookahead` or `fewest`. Sudoku: `plain`, `reduce`, `fewest` or `hidden`.",
  "max-solutions": "How many solutions to look for, or `all`. Default: 1.",
  at: "The step to start at.",
  to: "The last step to play.",
  loop: "Repeats the steps from `at` to `to`.",
  autoplay: "Starts playing when visible, unless the reader prefers reduced motion.",
  speed: "Steps a second, or `max`.",
  panels: "The panels to show, separated by spaces, or `all`. Default: `controls narration`.",
  versus: "A second strategy, run beside the first.",
  mode: "`watch` (the default) or `predict`.",
  readonly: "Forbids editing the board.",
  theme: "`light`, `dark` or `auto`. Default: the host's `color-scheme`.",
  lang: "`en`, `zh` or `ja`. Default: the page's.",
  "backstep-step": "The step changed; `detail` is the view. At most once a frame.",
  "backstep-edit": "The reader edited the board; `detail` is `{ n, given }` or `{ puzzle }`.",
  "backstep-error": "An attribute or an edit was bad; `detail` is the `BackstepError`.",
};

/** @param {string} name */
const described = (name) => ({ name, description: DESCRIPTIONS[name] });

/** @param {string} text @param {RegExp} pattern */
const namesIn = (text, pattern) => [...new Set(Array.from(text.matchAll(pattern), ([, name]) => name))].sort();

/** What the module registers: each tag's observed attributes. @returns {Promise<Map<string, string[]>>} */
async function registeredElements() {
  const elements = new Map();
  globalThis.customElements = { get() {}, define: (tag, element) => elements.set(tag, element.observedAttributes) };
  await import(pathToFileURL(join(root, MODULE)).href);
  delete globalThis.customElements;
  return elements;
}

/** The element's public methods, with their doc comments. */
function methods() {
  const types = readFileSync(join(root, "dist/types/element/element.d.ts"), "utf8");
  return Array.from(
    types.matchAll(/\/\*\* ([^@].*) \*\/\s+(\w+)\((.*)\): (.+);/g),
    ([, description, name, list, text]) => ({
      kind: "method",
      name,
      description,
      parameters: Array.from(list.matchAll(/(\w+)(\??): ([^,]+)/g), ([, name, mark, text]) => ({
        name,
        optional: mark === "?",
        type: { text },
      })),
      return: { type: { text } },
    }),
  );
}

export async function writeManifest() {
  const script = readFileSync(join(root, MODULE), "utf8");
  const elements = await registeredElements();
  const events = namesIn(script, /"(backstep-[a-z]+)"/g).filter((name) => !elements.has(name));
  const declarations = Array.from(elements, ([tagName, attributes]) => ({
    kind: "class",
    customElement: true,
    name: tagName.replace(/(?:^|-)(\w)/g, (_, letter) => letter.toUpperCase()),
    tagName,
    description: DESCRIPTIONS[tagName],
    attributes: attributes.map(described),
    members: methods(),
    events: events.map((name) => ({ ...described(name), type: { text: "CustomEvent" } })),
    cssParts: namesIn(script, /\bpart:"([a-z-]+)"/g).map((name) => ({ name })),
    cssProperties: namesIn(script, /var\((--backstep-[\w-]+)/g).map((name) => ({ name })),
  }));
  const exports = declarations.map(({ name, tagName }) => ({
    kind: "custom-element-definition",
    name: tagName,
    declaration: { name, module: MODULE },
  }));
  const modules = [{ kind: "javascript-module", path: MODULE, declarations, exports }];
  const manifest = JSON.stringify({ schemaVersion: "1.0.0", modules }, null, 2);
  writeFileSync(join(root, "dist/custom-elements.json"), `${manifest}\n`);
}
