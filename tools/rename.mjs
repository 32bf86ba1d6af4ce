// Chooses the letters of a minified script's variables so that like code reads alike, which gzip rewards.
// A minifier deals them out in order, and one extra parameter shifts all the rest.
import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { parse, tokTypes } from "acorn";
import { full } from "acorn-walk";
import { analyze } from "eslint-scope";

/** @typedef {{ places: number[], rivals: Set<Variable> }} Variable Rivals can't share a letter. */

const LETTERS = Buffer.from("etsinralochdufpgmb");
const PASSES = 8;
/** How many characters before and after a letter make up each of its contexts. */
const CONTEXTS = /** @type {const} */ ([
  [0, 0],
  [12, 0],
  [0, 14],
  [5, 5],
  [3, 0],
  [0, 4],
  [2, 2],
  [6, 0],
  [0, 8],
]);
const HASH_BITS = 22;

/**
 * Private names of one letter. Within an outermost class, any one-to-one renaming of them is safe.
 * @param {import("acorn").Node} program @param {import("acorn").Token[]} tokens
 */
function findPrivateNames(program, tokens) {
  /** The walk gives a class after those inside it. @type {import("acorn").Node[]} */
  const classes = [];
  full(program, (node) => node.type === "ClassBody" && classes.push(node));
  /** @type {Map<unknown, Map<string, Variable>>} */
  const byClass = new Map(classes.map((node) => [node, new Map()]));
  for (const { type, start, value } of tokens) {
    if (type !== tokTypes.privateId || value.length > 1) continue;
    const names = byClass.get(classes.findLast((node) => node.start < start && start < node.end));
    if (!names?.has(value)) names?.set(value, { places: [], rivals: new Set() });
    names?.get(value)?.places.push(start + 1);
  }
  return [...byClass.values()].flatMap((names) => {
    const all = [...names.values()];
    for (const name of all) name.rivals = new Set(all.filter((other) => other !== name));
    return all;
  });
}

/** The variables of one letter, and which of them also name a property, as in `{a}`. @param {string} code */
function findVariables(code) {
  /** @type {import("acorn").Token[]} */
  const tokens = [];
  const program = parse(code, { ecmaVersion: "latest", ranges: true, onToken: tokens });
  /** By its first place, since a class's name is in two scopes. @type {Map<number, Variable>} */
  const variables = new Map();
  /** @param {import("eslint-scope").Scope} scope @param {Variable[]} outer */
  function visit(scope, outer) {
    const [start, end] = scope.block.range;
    const inUse = outer.filter(({ places }) => places.some((place) => start <= place && place < end));
    for (const { name, identifiers, references } of scope.variables) {
      if (name.length > 1) continue;
      const places = [...identifiers, ...references.map(({ identifier }) => identifier)].map((node) => node.start);
      const variable = variables.get(places[0]) ?? { places: [], rivals: new Set() };
      variables.set(places[0], variable);
      variable.places = [...new Set([...variable.places, ...places])];
      for (const rival of inUse.filter((other) => other !== variable)) {
        rival.rivals.add(variable);
        variable.rivals.add(rival);
      }
      inUse.push(variable);
    }
    for (const inner of scope.childScopes) visit(inner, inUse);
  }
  visit(analyze(program, { ecmaVersion: 2024 }).globalScope, []);
  const keys = new Set();
  full(program, (node) => {
    for (const { shorthand, start } of "properties" in node ? node.properties : []) if (shorthand) keys.add(start);
  });
  return { variables: [...variables.values(), ...findPrivateNames(program, tokens)], keys };
}

/** @param {string} code In ASCII and strict mode, with no `eval`. */
export function renameForGzip(code) {
  const text = Buffer.from(code, "latin1");
  const { variables, keys } = findVariables(code);
  const free = new Set(variables.filter(({ places }) => !places.some((place) => keys.has(place))));
  const counts = new Int32Array(2 ** HASH_BITS);
  const letterOf = (/** @type {Variable} */ { places }) => Number(text[Number(places[0])]);
  const slot = (/** @type {number} */ context, /** @type {number} */ letter) =>
    Math.imul(context ^ letter, 0x9e3779b1) >>> (32 - HASH_BITS);

  /** @param {Variable} variable */
  const contextsOf = ({ places }) =>
    places.flatMap((place) =>
      CONTEXTS.map(([before, after], kind) => {
        let hash = kind + 1;
        for (let at = place - before; at <= place + after; at++)
          hash = Math.imul(hash ^ (hash >>> 15) ^ (at === place ? 0 : Number(text[at])), 0x85ebca6b);
        return hash;
      }),
    );

  // The votes only hint at what gzip will do, so a later pass is not always a better one.
  let smallest = { size: Infinity, text: code };
  for (let pass = 0; pass < PASSES; pass++) {
    const contexts = new Map(variables.map((variable) => [variable, contextsOf(variable)]));
    const tally = (/** @type {Variable} */ variable, /** @type {number} */ change) => {
      for (const context of contexts.get(variable) ?? []) counts[slot(context, letterOf(variable))] += change;
    };
    /** How usual the letter is in the variable's places, leaving its own votes out. */
    const fit = (/** @type {Variable} */ variable, /** @type {number} */ letter) => {
      tally(variable, -1);
      let sum = 0;
      for (const context of contexts.get(variable) ?? [])
        sum += Math.log2(1 + 4 * Number(counts[slot(context, letter)]));
      tally(variable, 1);
      return sum;
    };
    const rename = (/** @type {Variable} */ variable, /** @type {number} */ letter) => {
      tally(variable, -1);
      for (const place of variable.places) text[place] = letter;
      tally(variable, 1);
    };
    const holders = (/** @type {Variable} */ { rivals }, /** @type {number} */ letter) =>
      [...rivals].filter((rival) => letterOf(rival) === letter);

    counts.fill(0);
    for (const variable of variables) tally(variable, 1);
    for (const variable of free) {
      const own = letterOf(variable);
      let best = { score: fit(variable, own), letter: own, swapped: /** @type {Variable | undefined} */ (undefined) };
      for (const letter of LETTERS) {
        // One rival that has the letter may take this one's in exchange.
        const [swapped, another] = holders(variable, letter);
        if (another || (swapped && (!free.has(swapped) || holders(swapped, own).length > 1))) continue;
        const score = fit(variable, letter) + (swapped ? fit(swapped, own) - fit(swapped, letter) : 0);
        if (score > best.score) best = { score, letter, swapped };
      }
      if (best.swapped) rename(best.swapped, own);
      rename(variable, best.letter);
    }
    const size = gzipSync(text, { level: 9 }).length;
    if (size < smallest.size) smallest = { size, text: text.toString("latin1") };
  }

  const renamed = smallest.text;
  const placesOf = (/** @type {Variable[]} */ all) => all.map(({ places }) => places.join()).join(";");
  assert.ok(placesOf(findVariables(renamed).variables) === placesOf(variables), "A name now means another variable.");
  return renamed;
}
