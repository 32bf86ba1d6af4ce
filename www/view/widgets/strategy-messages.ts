// What the textbooks call the strategies, and the headings of their menu. The translations are model-written.
import type { Family, Term } from "../../model/puzzle.js";
import { catalog } from "../../text/catalog.js";

interface Words {
  families: Record<Family, string>;
  terms: Record<Term, string>;
}

const INITIALS = { ac3: "AC-3", mrv: "MRV", lcv: "LCV" };

const en: Words = {
  families: { undo: "Try and undo", prune: "Rule out early", order: "Choose well" },
  terms: {
    ...INITIALS,
    backtracking: "backtracking",
    legal: "legal values only",
    forward: "forward checking",
    backjumping: "conflict-directed backjumping",
    mac: "arc consistency, MAC",
    person: "a person’s techniques",
  },
};

const zh: Words = {
  families: { undo: "尝试与撤销", prune: "提早排除", order: "善于选择" },
  terms: {
    ...INITIALS,
    backtracking: "时序回溯",
    legal: "只试合法值",
    forward: "FC",
    backjumping: "冲突导向回跳 CBJ",
    mac: "弧相容 MAC",
    person: "人工解题技巧",
  },
};

const ja: Words = {
  families: { undo: "試して戻る", prune: "早めに除外する", order: "上手に選ぶ" },
  terms: {
    ...INITIALS,
    backtracking: "バックトラック法",
    legal: "無矛盾な値のみ",
    forward: "前方チェック",
    backjumping: "衝突主導バックジャンプ",
    mac: "アーク整合 MAC",
    person: "人間の解法",
  },
};

export const strategyText = catalog("strategy-menu", en, { zh, ja });
