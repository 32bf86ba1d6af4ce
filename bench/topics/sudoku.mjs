// `solveSudoku` against the `sudoku` crate, on the standard sets, in Node and in Chromium.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { WASM_TARGET } from "../../tools/setup.mjs";
import { root, run } from "../../tools/shell.mjs";
import { LINKING, optimize } from "../../tools/wasm.mjs";
import { launch } from "../browser.mjs";
import { figure, freshCore, verdict } from "../measure.mjs";

const ROUNDS = 15;
const PEER = "target/sudoku-peer";
const SETS = [
  { name: "top1465", must: 1, aim: 1.3 },
  { name: "hardest1106", must: 1, aim: 1.3 },
  { name: "easy", must: 0.7, aim: 1 },
  { name: "17-clue", must: 0.7, aim: 1 },
];

/** Builds the peer as the product is built, and returns its wasm. */
function buildPeer() {
  const paths = ["--manifest-path", "bench/sudoku-peer/Cargo.toml", "--target-dir", PEER];
  run("cargo", ["rustc", "--release", "--locked", "--target", WASM_TARGET, ...paths, "--", ...LINKING]);
  const compiled = join(PEER, WASM_TARGET, "release/sudoku_peer.wasm");
  run("cargo", ["run", "--locked", "--package", "backstep-bindgen", "--", compiled, PEER]);
  const wasm = join(root, PEER, "sudoku_peer_bg.wasm");
  optimize(wasm);
  return [...readFileSync(wasm)];
}

/**
 * Each side's puzzles a second. It also runs in the page, so it uses nothing else of this file.
 * @param {{ puzzles: string[], rounds: number, peerUrl: string, peerWasm: number[] }} race
 * @param {Pick<Awaited<ReturnType<typeof freshCore>>, "solveSudoku">} core
 */
async function measure({ puzzles, rounds, peerUrl, peerWasm }, { solveSudoku } = globalThis.Backstep) {
  const peer = await import(peerUrl);
  peer.initSync({ module: new Uint8Array(peerWasm) });
  const ours = (/** @type {string} */ puzzle) => {
    const { count, solution, complete } = solveSudoku(puzzle);
    return complete && count === 1 ? solution : null;
  };
  const disputed = puzzles.find((puzzle) => ours(puzzle) !== peer.solve(puzzle));
  if (disputed) throw new Error(`The two sides disagree on ${disputed}`);

  // Short batches, so that each has a round that no other program interrupts.
  const batchSize = Math.ceil(puzzles.length / 4);
  const totals = [0, 0];
  for (let first = 0; first < puzzles.length; first += batchSize) {
    const batch = puzzles.slice(first, first + batchSize);
    const best = [Infinity, Infinity];
    for (let round = 0; round < rounds; round++) {
      for (const [side, solve] of [ours, peer.solve].entries()) {
        const start = performance.now();
        let passes = 0;
        // A page's clock ticks in tenths of a millisecond.
        for (; performance.now() - start < 5; passes++) for (const puzzle of batch) solve(puzzle);
        best[side] = Math.min(best[side], (performance.now() - start) / passes);
      }
    }
    for (const side of [0, 1]) totals[side] += best[side];
  }
  return totals.map((milliseconds) => (1000 * puzzles.length) / milliseconds);
}

export const columns = ["Set", "Host", "`solveSudoku`", "`sudoku` crate", "Ratio", "Target", "Aim"];

export async function* rows() {
  const corpus = process.env.BACKSTEP_CORPUS;
  if (!corpus) return console.log("Skipped: set BACKSTEP_CORPUS to a folder that has the puzzles in sets/.");
  const peerWasm = buildPeer();
  const bindings = `${PEER}/sudoku_peer.js`;
  const core = await freshCore();
  const browser = await launch();
  try {
    const page = await browser.open("");
    for (const { name, must, aim } of SETS) {
      const puzzles = readFileSync(join(corpus, `sets/${name}.txt`), "utf8").match(/\S+/g) ?? [];
      const race = { puzzles, rounds: ROUNDS, peerWasm };
      const hosts = {
        Node: await measure({ ...race, peerUrl: pathToFileURL(join(root, bindings)).href }, core),
        Chromium: await page.evaluate(measure, { ...race, peerUrl: `/${bindings}` }),
      };
      for (const [host, [ours, peer]] of Object.entries(hosts)) {
        const verdicts = [must, aim].map((target) => verdict(`${target}×`, ours / peer >= target));
        yield [`\`${name}\``, host, `${figure(ours)}/s`, `${figure(peer)}/s`, `${figure(ours / peer)}×`, ...verdicts];
      }
    }
  } finally {
    await browser.close();
  }
}
