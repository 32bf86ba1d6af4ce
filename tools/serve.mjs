// A small static file server, reachable from this machine only.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".mjs": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".json": "application/json",
  ".md": "text/plain; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

/**
 * The path that a request asks for, or null if it is malformed, hidden or leads out of the folder.
 * @param {string} target
 */
function requestedPath(target) {
  try {
    const path = decodeURIComponent(target.replace(/\?.*/, ""));
    // A leading dot marks both `..` and hidden files, such as .git.
    if (!path.startsWith("/") || /\/\.|[\\\0]/.test(path)) return null;
    return path.endsWith("/") ? `${path}index.html` : path;
  } catch {
    return null;
  }
}

/**
 * Serves a folder. Port 0 takes any free port; `pages` holds extra files by path, and may grow later.
 * @param {string} folder @param {{ port?: number, pages?: Map<string, string> }} [options]
 * @returns {Promise<{ url: string, close: () => Promise<void> }>}
 */
export async function serve(folder, { port = 0, pages = new Map() } = {}) {
  const server = createServer(async (request, response) => {
    const path = requestedPath(request.url ?? "");
    const body = path && (pages.get(path) ?? (await readFile(join(folder, path)).catch(() => null)));
    if (path === null || body === null) {
      response.writeHead(404, { "content-type": TYPES[".txt"] }).end("Not found\n");
      return;
    }
    const type = TYPES[extname(path)] ?? "application/octet-stream";
    response.writeHead(200, { "content-type": type, "cache-control": "no-store" }).end(body);
  });
  await new Promise((resolve, reject) => server.once("error", reject).listen(port, "127.0.0.1", resolve));
  return {
    url: `http://localhost:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}
