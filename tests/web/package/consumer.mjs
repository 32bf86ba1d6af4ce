// A project outside the checkout that installs Backstep and uses it.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { root } from "../../../tools/shell.mjs";

/** A folder that lasts until the test file ends. Call it outside any test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "backstep-"));
  after(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** What a program prints. It must succeed. */
export function run(cwd, program, ...args) {
  const shell = process.platform === "win32" && /^np[mx]$/.test(program);
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, shell, encoding: "utf8" });
  assert.equal(status, 0, `${program} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

export function install(folder, ...args) {
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  run(folder, "npm", "install", "--no-audit", "--no-fund", ...args);
}

export function assertSolves(folder) {
  for (const entry of ["backstep", "backstep/core", "backstep/queens"]) {
    const program = `import "backstep/lang/zh"; import "backstep/sudoku"; import { queens } from "${entry}"; console.log([...queens({ n: 4 })].at(-2).solution.join());`;
    assert.equal(run(folder, process.execPath, "--input-type=module", "--eval", program).trim(), "1,3,0,2");
  }
}

// Each expected error proves that a type is not `any`.
const CORE_USER = `
import { BackstepError, queens, type SudokuView, sudoku } from "backstep/core";
for (const event of queens({ n: 4 })) if (event.type === "solution") event.solution satisfies number[];
sudoku({ puzzle: "" }).view() satisfies SudokuView;
export const codeOf = (error: unknown) => error instanceof BackstepError && error.code;
// @ts-expect-error
queens({ n: 4, strategy: "hidden" });`;

const ELEMENT_USER = `
import { queens } from "backstep";
queens({ n: 4 }).view().step satisfies number;
document.createElement("backstep-sudoku").view().detail.clues satisfies string;
// @ts-expect-error
document.createElement("backstep-queens").view().detail.clues;
document.createElement("backstep-queens").given = [[0, 1]];
const link = document.createElement("backstep-link");
link.at = "dead-end:1";
link.scroll = true;
link.highlight = [[1, 2]];
link.activate();
document.body.append(link, document.createElement("backstep-note"));
// @ts-expect-error
document.createElement("backstep-listing").lines = 4;`;

const SMALL_USER = `
import "backstep/lang/ja";
import { sudoku } from "backstep/sudoku";
sudoku({ puzzle: "" }).view().detail.clues satisfies string;
document.createElement("backstep-sudoku").maxSolutions = 2;
// @ts-expect-error
document.createElement("backstep-sudoku").loop = 2;`;

const CODE_USER = `
import { checkProgram } from "backstep/code";
const { search, findings } = await checkProgram({ source: "", language: "python", puzzle: "queens" });
search?.view().frames[0]?.name satisfies string | undefined;
// @ts-expect-error
findings[0]?.kind satisfies "clash" | undefined;`;

const FIGURE_USER = `
import { figureSteps, figureSVG } from "backstep/figure";
figureSVG("queens", { n: 4, given: [[0, 1]], pruned: true }, "tree") satisfies string;
for (const { step } of figureSteps("sudoku", { to: "end" })) step satisfies number;
// @ts-expect-error
figureSVG("queens", {}, "stack");`;

export function assertTypes(folder) {
  const typescript = join(root, "node_modules/typescript");
  const tsc = join(typescript, JSON.parse(readFileSync(join(typescript, "package.json"), "utf8")).bin.tsc);
  for (const [source, lib] of [
    [CORE_USER, ["es2022"]],
    [CODE_USER + FIGURE_USER, ["es2022"]],
    [ELEMENT_USER, ["es2022", "dom"]],
    [SMALL_USER, ["es2022", "dom"]],
  ]) {
    for (const [module, moduleResolution] of [
      ["nodenext", "nodenext"],
      ["esnext", "bundler"],
    ]) {
      const compilerOptions = {
        module,
        moduleResolution,
        lib,
        strict: true,
        skipLibCheck: false,
        noEmit: true,
        types: [],
      };
      writeFileSync(join(folder, "user.ts"), source);
      writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions, files: ["user.ts"] }));
      run(folder, process.execPath, tsc);
    }
  }
}
