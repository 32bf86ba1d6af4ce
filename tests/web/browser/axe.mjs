// Asks axe what is wrong with a part of a page.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** A line for each element within the locator `scope` that breaks a rule. */
export async function violationsIn(scope) {
  const page = scope.page();
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  return scope.evaluate(async (element) => {
    const { violations } = await axe.run(element.matches("html") ? document : element, { resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  });
}
