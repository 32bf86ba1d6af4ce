// The words for a person's techniques. The translations are model-written.
import type { PatternRule } from "../../core/index.js";
import { catalog } from "../../text/catalog.js";
import { type Items, list, listJa, listZh } from "../../text/format.js";

const en = {
  pattern: "pattern",
  rules: {
    pointing: "Pointing",
    claiming: "Claiming",
    "naked-pair": "Naked pair",
    "hidden-pair": "Hidden pair",
    "naked-triple": "Naked triple",
    "hidden-triple": "Hidden triple",
    "x-wing": "X-wing",
  } as Partial<Record<PatternRule, string>>,
  locked: (rule: string, digits: Items, own: Items, other: Items) =>
    `${rule}: ${digits} fits ${list(own)} only in ${list(other)}, so strike it from the rest of ${list(other)}.`,
  naked: (rule: string, digits: Items, cells: Items, unit: string) =>
    `${rule}: ${list(cells)} can hold only ${list(digits)}, so the rest of ${unit} cannot.`,
  hidden: (rule: string, digits: Items, cells: Items, unit: string) =>
    `${rule}: ${list(digits)} fit ${unit} only in ${list(cells)}, so nothing else can go there.`,
  lastLeft: (move: string, struck: Items) =>
    `Deduce ${move}: patterns ruled out ${list(struck)}; its row, column and box hold every other digit.`,
};

type Words = typeof en;

export const zh: Words = {
  pattern: "结构",
  rules: {
    pointing: "宫区块",
    claiming: "行列区块",
    "naked-pair": "显性数对",
    "hidden-pair": "隐性数对",
    "naked-triple": "显性三数组",
    "hidden-triple": "隐性三数组",
    "x-wing": "X 翼",
  },
  locked: (rule, digits, own, other) =>
    `${rule}：${listZh(own)}的 ${digits} 只能填在${listZh(other)}，所以从${listZh(other)}的其他格子里删除它。`,
  naked: (rule, digits, cells, unit) =>
    `${rule}：${listZh(cells)} 只能填 ${listZh(digits)}，所以从${unit}的其他格子里删除这些数字。`,
  hidden: (rule, digits, cells, unit) =>
    `${rule}：${unit}的 ${listZh(digits)} 只能填在 ${listZh(cells)}，所以删除这些格子的其他候选数。`,
  lastLeft: (move, struck) => `推出 ${move}：${listZh(struck)} 已被删除，其他数字都已出现在它所在的行、列或宫里。`,
};

export const ja: Words = {
  pattern: "パターン",
  rules: {
    pointing: "ポインティング",
    claiming: "クレーミング",
    "naked-pair": "二国同盟",
    "hidden-pair": "隠れ二国同盟",
    "naked-triple": "三国同盟",
    "hidden-triple": "隠れ三国同盟",
    "x-wing": "Xウイング",
  },
  locked: (rule, digits, own, other) =>
    `${rule}：${listJa(own)}の${digits}は${listJa(other)}にしか入らないので、${listJa(other)}のほかのマスから消去します。`,
  naked: (rule, digits, cells, unit) =>
    `${rule}：${listJa(cells)}には${listJa(digits)}しか入らないので、${unit}のほかのマスから消去します。`,
  hidden: (rule, digits, cells, unit) =>
    `${rule}：${unit}の${listJa(digits)}は${listJa(cells)}だけに入るので、ほかの候補を消去します。`,
  lastLeft: (move, struck) =>
    `${move}が確定：${listJa(struck)}は消去済みで、ほかの数字は同じ行・列・ブロックにあります。`,
};

export const patternText = /* @__PURE__ */ catalog("patterns", en);
