// `countQueens` uses workers where a host allows them, and still counts where it does not.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { serve } from "../../../tools/serve.mjs";
import { root } from "../../../tools/shell.mjs";
import { openMarkup, openPage } from "./harness.mjs";

/** Runs in the page: counts what becomes of its workers. */
function watchWorkers() {
  window.seen = { asked: 0, answered: 0, running: 0 };
  window.Worker = class extends Worker {
    constructor(url) {
      seen.asked++;
      super(url);
      seen.running++;
      this.addEventListener("message", () => seen.answered++, { once: true });
    }
    terminate() {
      seen.running--;
      super.terminate();
    }
  };
}

async function assertCounts(frame, expected) {
  await frame.evaluate(watchWorkers);
  assert.equal(await frame.evaluate(() => Backstep.countQueens({ n: 14, workers: 2 })), 365_596);
  assert.deepEqual(await frame.evaluate(() => seen), { ...expected, running: 0 });
}

async function openWithPolicy(t, policy) {
  const html = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policy}">
    <script src="/dist/backstep.js"></script>`;
  const server = await serve(root, { pages: new Map([["/host.html", html]]) });
  t.after(server.close);
  return openPage(t, `${server.url}host.html`);
}

test("a page opened as a file counts on workers", async (t) => {
  await assertCounts(await openPage(t, pathToFileURL(join(root, "examples/plain.html")).href), {
    asked: 2,
    answered: 2,
  });
});

test("a sandboxed iframe counts on workers", async (t) => {
  const page = await openPage(t, "examples/sandboxed.html");
  await assertCounts(page.frames()[1], { asked: 2, answered: 2 });
});

test("a page whose policy fails its workers later counts on its own thread", async (t) => {
  await assertCounts(await openWithPolicy(t, "default-src 'self' 'wasm-unsafe-eval'"), { asked: 2, answered: 0 });
});

test("a page whose Trusted Types refuse a worker counts on its own thread", async (t) => {
  await assertCounts(await openWithPolicy(t, "require-trusted-types-for 'script'"), { asked: 1, answered: 0 });
});

test("by default a short count starts no worker, a long one uses every core, and an abort stops them", async (t) => {
  const page = await openMarkup(t, "");
  await page.evaluate(watchWorkers);
  const outcome = await page.evaluate(async () => {
    Object.defineProperty(navigator, "hardwareConcurrency", { value: 3 });
    await Backstep.countQueens({ n: 1 });
    const afterShort = seen.asked;
    const controller = new AbortController();
    const onProgress = () => seen.answered > 0 && controller.abort("stopped");
    const reason = await Backstep.countQueens({ n: 32, signal: controller.signal, onProgress }).catch(String);
    return [afterShort, seen.asked, seen.running, reason];
  });
  assert.deepEqual(outcome, [0, 3, 0, "stopped"]);
});

test("counts that run at once share one worker for each core, and a short one does not wait for a long one", async (t) => {
  const page = await openMarkup(t, "");
  await page.evaluate(watchWorkers);
  const outcome = await page.evaluate(async () => {
    const controller = new AbortController();
    const endless = Backstep.countQueens({ n: 32, signal: controller.signal }).catch(String);
    while (seen.answered === 0) await new Promise(requestAnimationFrame);
    const boards = [
      { n: 8, given: "b4 d5", workers: 1 },
      { n: 10, workers: 2 },
    ];
    const counts = await Promise.all(boards.map((board) => Backstep.countQueens(board)));
    const stillRunning = seen.running;
    controller.abort("stopped");
    return [...counts, stillRunning, await endless, seen.asked, seen.running];
  });
  assert.deepEqual(outcome, [2, 724, 2, "stopped", 2, 0]);
});
