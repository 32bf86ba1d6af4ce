// The words for arc consistency. The translations are model-written.
import { catalog } from "../../text/catalog.js";

const en = {
  starves: (square: string, row: string) =>
    `Rule out ${square}: a queen there attacks every square left in ${row}, and would starve it.`,
  brief: (row: string) => `starves ${row}`,
};

type Words = typeof en;

export const zh: Words = {
  starves: (square, row) => `删除 ${square}：皇后放在这里，就会攻击${row}剩下的每一格，使它无处可放。`,
  brief: (row) => `会使${row}无处可放`,
};

export const ja: Words = {
  starves: (square, row) => `${square}を消去：ここに置くと、${row}に残るマスがすべて利きに入ります。`,
  brief: (row) => `${row}に置けなくなる`,
};

export const arcText = /* @__PURE__ */ catalog("arc", en);
