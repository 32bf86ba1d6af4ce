// The classic script: the module's exports on the global `Backstep`. If loaded twice, the first copy stays.
import * as api from "./index.js";

if (!("Backstep" in globalThis)) Object.assign(globalThis, { Backstep: api });
