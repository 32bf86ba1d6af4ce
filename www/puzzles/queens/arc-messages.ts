// The words for arc consistency. The translations are model-written.
import { catalog } from "../../text/catalog.js";
import { type Items, list, listJa, listZh } from "../../text/format.js";

const en = {
  starves: (square: string, row: string, left: Items) =>
    `Rule out ${square}: a queen there would starve ${row}, by attacking all that it has left: ${list(left)}.`,
  brief: (row: string) => `starves ${row}`,
};

type Words = typeof en;

export const zh: Words = {
  starves: (square, row, left) => `删除 ${square}：皇后放在这里，就会攻击${row}仅剩的 ${listZh(left)}，使它无处可放。`,
  brief: (row) => `会使${row}无处可放`,
};

export const ja: Words = {
  starves: (square, row, left) => `${square}を消去：ここに置くと、${row}に残る${listJa(left)}がすべて利きに入ります。`,
  brief: (row) => `${row}に置けなくなる`,
};

export const arcText = /* @__PURE__ */ catalog("arc", en);
