// `npx backstep-figure`: writes one step of a figure, or a range of steps, to SVG files.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import process from "node:process";
import { parseArgs } from "node:util";
import { type Attribute, help, isFlag } from "./command-help.js";
import { BackstepError, type FigureStep, figureSteps } from "./index.js";

/** `--to end` on a long search must not fill a disk. */
const MOST_FILES = 1000;
const STEP_FIELD = /%(0\d\d?)?d/g;

const OPTIONS = {
  out: { type: "string", short: "o" },
  part: { type: "string" },
  markdown: { type: "boolean" },
  budget: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "V" },
} as const;

const readBeside = (path: string) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));

function refuse(message: string): never {
  throw new BackstepError("invalid", message);
}

function attributesByPuzzle(): Map<string, Attribute[]> {
  const elements: { tagName: string; attributes: Attribute[] }[] =
    readBeside("custom-elements.json").modules[0].declarations;
  // The manifest also has an article's elements, which search nothing.
  const figures = elements.filter(({ attributes }) => attributes.some(({ name }) => name === "strategy"));
  return new Map(figures.map(({ tagName, attributes }) => [tagName.replace("backstep-", ""), attributes]));
}

function readArguments(attributes: readonly Attribute[]): ReturnType<typeof parseArgs> {
  const options = attributes.map((each) => [each.name, { type: isFlag(each) ? "boolean" : "string" }]);
  try {
    return parseArgs({ options: { ...Object.fromEntries(options), ...OPTIONS }, allowPositionals: true });
  } catch (error) {
    // Node's advice on an unknown option is about file names, which this command does not take.
    return refuse(`${(error as Error).message.replace(/\.( To specify a positional.*)?$/s, "")}; see --help`);
  }
}

/** All are drawn before any is written, so that bad input leaves no file behind. */
function collect(series: Iterable<FigureStep>, isRange: boolean): FigureStep[] {
  const steps: FigureStep[] = [];
  for (const step of series) {
    if (steps.push(step) > MOST_FILES) refuse(`the range has more than ${MOST_FILES} steps; write it in parts`);
    if (!isRange) break;
  }
  return steps;
}

function markdownImage(text: string, path: string): string {
  const address = encodeURI(path.replaceAll("\\", "/")).replace(
    /[()#?]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );
  return `![${text.replace(/[\\[\]<*_`]/g, "\\$&")}](${address})`;
}

function run(): void {
  const byPuzzle = attributesByPuzzle();
  const { values, positionals } = readArguments([...byPuzzle.values()].flat());
  const { out, part = "board", markdown, budget, help: wantsHelp, version, ...attributes } = values;
  if (wantsHelp || version) {
    console.log(wantsHelp ? help(byPuzzle) : readBeside("../package.json").version);
    return;
  }
  const [puzzle, extra] = positionals;
  if (puzzle === undefined) refuse(`name a puzzle: ${[...byPuzzle.keys()].join(" or ")}; see --help`);
  if (extra !== undefined)
    refuse(`unexpected "${extra}"; write an attribute as --at 5, and quote a value that has spaces`);
  if (budget !== undefined && !(Number(budget) > 0))
    refuse(`--budget must be a number of seconds above 0; got "${budget}"`);

  const pattern = String(out ?? `${puzzle}-${part}-%d.svg`);
  const isRange = "to" in attributes;
  if (pattern !== "-" && !/\.svg$/i.test(pattern)) refuse(`--out must end in .svg, or be -; got "${pattern}"`);
  if (isRange && pattern.search(STEP_FIELD) < 0) refuse("with --to, --out needs %d for the step, as in step-%d.svg");

  const options = budget === undefined ? {} : { budgetMs: 1000 * Number(budget) };
  // It checks the puzzle and the part itself.
  const series = figureSteps(puzzle as "queens", attributes, part as "board", options);
  for (const { step, svg, text } of collect(series, isRange)) {
    if (pattern === "-") {
      console.log(svg);
      continue;
    }
    const path = pattern.replace(STEP_FIELD, (_, width = 0) => String(step).padStart(Number(width), "0"));
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, `${svg}\n`);
    console.log(markdown ? markdownImage(text, path) : path);
  }
}

try {
  run();
} catch (error) {
  const isBadInput = error instanceof BackstepError;
  if (!isBadInput && !(error instanceof Error && "syscall" in error)) throw error;
  console.error(`backstep-figure: ${error.message}`);
  process.exitCode = isBadInput ? 2 : 1;
}
