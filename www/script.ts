import * as api from "./index.js";
Object.assign(globalThis, { Backstep: api });
