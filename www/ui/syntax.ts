// Picks out the keywords, defined names and comments of a line of Python or JavaScript.
import { type Child, h } from "./dom.js";

const TOKEN =
  /(^(?:#|\/\/).*|\b(?:def|function\*?|const|let|global|if|for|while|in|of|not|or|return|continue|yield)(?= |;|$))/;

export function styled(code: string): Child[] {
  // Splitting on a group leaves the tokens at the odd places.
  return code.split(TOKEN).map((piece, index, pieces) => {
    if (index % 2) return h("span", { class: /^\w/.test(piece) ? "code-keyword" : "code-comment" }, piece);
    const name = /^(def|function)/.test(pieces[index - 1] ?? "") && /^ \w+/.exec(piece)?.[0];
    return name ? h("span", {}, h("b", {}, name), piece.slice(name.length)) : piece;
  });
}
