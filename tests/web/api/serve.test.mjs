// The server behind `npm start`, on a folder made for the test.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { serve } from "../../../tools/serve.mjs";
import { root } from "../../../tools/shell.mjs";

const outer = mkdtempSync(join(tmpdir(), "backstep-"));
const folder = join(outer, "site");
mkdirSync(folder);
for (const file of ["outside.txt", "site/index.html", "site/a b.js", "site/.hidden"]) {
  writeFileSync(join(outer, file), file);
}
const server = await serve(folder);
const port = Number(new URL(server.url).port);
after(async () => {
  await server.close();
  rmSync(outer, { recursive: true });
});

/** Sends the path as written; `fetch` would tidy it first. */
const request = (path) =>
  new Promise((resolve, reject) => {
    get({ host: "127.0.0.1", port, path }, (response) => resolve(response.resume())).on("error", reject);
  });

test("files are served with their types, and a folder with its index", async () => {
  assert.match((await request("/?lang=ja")).headers["content-type"], /^text\/html/);
  assert.match((await request("/a%20b.js")).headers["content-type"], /^text\/javascript/);
});

test("missing, hidden, outside and malformed paths are not found", async () => {
  for (const path of ["/missing", "/.hidden", "/%2ehidden", "/../outside.txt", "/%2e%2e%2foutside.txt", "/%"]) {
    assert.equal((await request(path)).statusCode, 404, path);
  }
});

test("a busy port is refused", () => assert.rejects(serve(folder, { port }), { code: "EADDRINUSE" }));

test("npm start names a bad PORT", () => {
  for (const PORT of ["http", "-1", "65536"]) {
    const options = { cwd: root, env: { ...process.env, PORT }, encoding: "utf8" };
    const { status, stderr } = spawnSync(process.execPath, ["tools/start.mjs"], options);
    assert.equal(status, 1);
    assert.match(stderr, new RegExp(`PORT must be .*"${PORT}"`));
  }
});
