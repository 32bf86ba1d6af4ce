// Writes the custom-elements manifest from its table: www/elements/manifest.json, with each puzzle's own additions.
// A browser test holds the table against the real elements.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./shell.mjs";

/** @typedef {ReturnType<typeof readTable>} Table */

/** @param {string} folder */
const tablePath = (folder) => join(root, "www", folder, "manifest.json");
/** @param {string} folder */
const readTable = (folder) => JSON.parse(readFileSync(tablePath(folder), "utf8"));
/** @param {string} name */
const camelCase = (name) => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
/** @param {Record<string, string>} descriptions */
const described = (descriptions) => Object.entries(descriptions).map(([name, description]) => ({ name, description }));

/** @param {[string, { description: string, parameters?: Record<string, string>, returns?: string }]} entry */
function method([name, { description, parameters = {}, returns = "void" }]) {
  const parameter = (/** @type {[string, string]} */ [written, text]) => ({
    name: written.replace("?", ""),
    optional: written.endsWith("?"),
    type: { text },
  });
  return {
    kind: "method",
    name,
    description,
    parameters: Object.entries(parameters).map(parameter),
    return: { type: { text: returns } },
  };
}

/** @param {string} name @param {Table} own @param {Table} shared */
function declaration(name, own, shared = own) {
  const tagName = `backstep-${name}`;
  const attributes = Object.entries({ ...own.attributes, ...shared.attributes }).map(([name, [text, description]]) => ({
    name,
    description,
    fieldName: camelCase(name),
    type: { text },
  }));
  const fields = attributes.map(({ name, fieldName, ...rest }) => ({
    kind: "field",
    name: fieldName,
    attribute: name,
    reflects: true,
    ...rest,
  }));
  const otherFields = Object.entries(own.fields ?? {}).map(([name, [text, description]]) => ({
    kind: "field",
    name,
    description,
    type: { text },
  }));
  return {
    kind: "class",
    customElement: true,
    name: camelCase(`-${tagName}`),
    tagName,
    description: own.description,
    attributes,
    members: [...fields, ...otherFields, ...Object.entries(shared.methods).map(method)],
    events: described(shared.events).map((event) => ({ ...event, type: { text: "CustomEvent" } })),
    cssParts: described(shared.parts),
    cssProperties: described(shared.cssProperties ?? readTable("elements").cssProperties),
  };
}

/** @param {string} path @param {ReturnType<typeof declaration>[]} declarations */
function moduleOf(path, declarations) {
  const exports = declarations.map(({ name, tagName }) => ({
    kind: "custom-element-definition",
    name: tagName,
    declaration: { name, module: path },
  }));
  return { kind: "javascript-module", path, declarations, exports };
}

export function writeManifest() {
  const puzzles = readdirSync(join(root, "www/puzzles")).filter((name) => existsSync(tablePath(`puzzles/${name}`)));
  const figures = puzzles.map((name) => declaration(name, readTable(`puzzles/${name}`), readTable("elements")));
  const article = Object.entries(readTable("elements/article")).map(([name, table]) => declaration(name, table));
  const modules = [
    moduleOf("dist/backstep.mjs", [...figures, ...article]),
    moduleOf("dist/code.mjs", [declaration("program", readTable("studio"))]),
  ];
  const manifest = JSON.stringify({ schemaVersion: "1.0.0", modules }, null, 2);
  writeFileSync(join(root, "dist/custom-elements.json"), `${manifest}\n`);
}
