// `npm start`: builds, and serves the page on localhost.
import { serve } from "./serve.mjs";
import { fail, root } from "./shell.mjs";

const DEFAULT_PORT = "8080";

const setting = process.env.PORT || DEFAULT_PORT;
const port = Number(setting);
if (!/^\d+$/.test(setting) || port > 65535) fail(`PORT must be a whole number from 0 to 65535, not "${setting}".`);

await import("./build.mjs");

const { url } = await serve(root, { port }).catch((/** @type {NodeJS.ErrnoException} */ error) => {
  const cause = error.code === "EADDRINUSE" ? "is in use" : `cannot be opened (${error.message})`;
  return fail(`Port ${port} ${cause}. Set PORT to another, or to 0 for any free one: PORT=0 npm start`);
});
console.log(`\nBackstep is running at ${url}\nPress Ctrl+C to stop.`);
