// The headings of the menu of strategies. The translations are model-written.
import type { Family } from "../../model/puzzle.js";
import { catalog } from "../../text/catalog.js";

const en: Record<Family, string> = { undo: "Try and undo", prune: "Rule out early", order: "Choose well" };
const zh: typeof en = { undo: "尝试与撤销", prune: "提早排除", order: "善于选择" };
const ja: typeof en = { undo: "試して戻る", prune: "早めに除外する", order: "上手に選ぶ" };

export const familiesText = catalog("strategy-menu", en, { zh, ja });
