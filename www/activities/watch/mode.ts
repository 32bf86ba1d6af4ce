// Watching on screen: the usual parts.
import type { Mode } from "../../view/context.js";
import { watch } from "./activity.js";

export const watchMode: Mode = { ...watch, showsJumps: true, copiesTrace: true };
