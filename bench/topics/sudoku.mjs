// `solveSudoku` against the `sudoku` crate, on the standard sets relabelled at random, in Node and in Chromium.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { WASM_TARGET } from "../../tools/setup.mjs";
import { root, run } from "../../tools/shell.mjs";
import { LINKING, optimize } from "../../tools/wasm.mjs";
import { launch } from "../browser.mjs";
import { figure, freshCore } from "../measure.mjs";
import { relabelled } from "../relabel.mjs";

const ROUNDS = 15;
const PEER = "target/sudoku-peer";
/** How many variants of each puzzle: for a tenth of them to take about 5 ms, which is far more than a branch predictor learns. */
const VARIANTS = { top1465: 4, hardest1106: 2, easy: 12, "17-clue": 4 };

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

  // Short batches, so that each has a round that no other program interrupts. All the others come before its next turn.
  const size = Math.ceil(puzzles.length / 10);
  const batches = Array.from({ length: 10 }, (_, index) => puzzles.slice(index * size, (index + 1) * size));
  const sides = [ours, peer.solve].map((solve) => ({ solve, best: batches.map(() => Infinity) }));
  for (let round = 0; round < rounds; round++) {
    for (const [index, batch] of batches.entries()) {
      // The sides take turns to go first, and so to fetch the puzzles into the cache.
      for (const { solve, best } of round % 2 === 0 ? sides : [...sides].reverse()) {
        const start = performance.now();
        for (const puzzle of batch) solve(puzzle);
        best[index] = Math.min(best[index], performance.now() - start);
      }
    }
  }
  return sides.map(({ best }) => (1000 * puzzles.length) / best.reduce((sum, milliseconds) => sum + milliseconds));
}

export const columns = ["Set", "Host", "`solveSudoku`", "`sudoku` crate", "Ratio"];

export async function* rows() {
  const corpus = process.env.BACKSTEP_CORPUS;
  if (!corpus) return console.log("Skipped: set BACKSTEP_CORPUS to a folder that has the puzzles in sets/.");
  const peerWasm = buildPeer();
  const bindings = `${PEER}/sudoku_peer.js`;
  const core = await freshCore();
  const browser = await launch();
  try {
    const page = await browser.open("");
    for (const [name, variants] of Object.entries(VARIANTS)) {
      const published = readFileSync(join(corpus, `sets/${name}.txt`), "utf8").match(/\S+/g) ?? [];
      const race = { puzzles: relabelled(published, variants), rounds: ROUNDS, peerWasm };
      const hosts = {
        Node: await measure({ ...race, peerUrl: pathToFileURL(join(root, bindings)).href }, core),
        Chromium: await page.evaluate(measure, { ...race, peerUrl: `/${bindings}` }),
      };
      for (const [host, [ours, peer]] of Object.entries(hosts)) {
        yield [`\`${name}\``, host, `${figure(ours)}/s`, `${figure(peer)}/s`, `${figure(ours / peer)}×`];
      }
    }
  } finally {
    await browser.close();
  }
}
