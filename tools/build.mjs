// `npm run build`. Importing this module sets up and builds.
import { setUp } from "./setup.mjs";
import { buildWasm } from "./wasm.mjs";

setUp();
buildWasm();
// Imported late, because it needs the packages that `setUp` installs.
const { bundle } = await import("./bundle.mjs");
await bundle();
