// The lines of the author's code as elements: a highlighter's own if it makes any, or else spans that keep its tokens.
import { h } from "../../ui/dom.js";

/** As Shiki, Chroma, prism-react-renderer and the rehype plug-ins mark them. */
const LINE = ".line,.token-line,.code-line,[data-line],[data-backstep-line]";
/** A framework calls these with the nodes that it made, so those must be back in their place by then. */
const EDITS = ["appendChild", "insertBefore", "removeChild"] as const;

const breaksLine = (node: Node): boolean =>
  node.nodeName === "BR" ||
  (node.nodeName === "#text" ? /\n/.test(node.nodeValue ?? "") : [...node.childNodes].some(breaksLine));

/** The nodes of each line. A token that spans lines is copied into each, and is left as it was. */
function linesOf(nodes: readonly Node[], take: (node: Node) => Node): Node[][] {
  const lines: Node[][] = [[]];
  for (const node of nodes) {
    const [first = [], ...others] = breaksLine(node) ? piecesOf(node) : [[take(node)]];
    lines.at(-1)?.push(...first);
    lines.push(...others);
  }
  return lines;
}

function piecesOf(node: Node): Node[][] {
  if (node.nodeName === "BR") return [[], []];
  if (node.nodeName === "#text") return (node.nodeValue ?? "").split("\n").map((text) => [new Text(text)]);
  return linesOf([...node.childNodes], (child) => child.cloneNode(true)).map((children) => {
    const token = node.cloneNode() as Element;
    token.append(...children);
    return [token];
  });
}

/** Gives the lines of `code`. If it had to wrap them, it undoes that as soon as the code's owner changes the code. */
export function codeLines(code: Element): HTMLElement[] {
  const found = [...code.children].filter((child) => child.matches(LINE)) as HTMLElement[];
  if (found.length > 0) return found;
  const originals = [...code.childNodes];
  // Nodes that span lines wait here, so that their owner can still change or remove them.
  const waiting = new DocumentFragment();
  waiting.append(...originals);
  const lines = linesOf(originals, (node) => node).map((nodes) => h("span", { "data-backstep-line": true }, ...nodes));
  code.replaceChildren(...lines.flatMap((line) => ["\n", line]).slice(1));

  const observer = new MutationObserver(unwrap);
  function unwrap(): void {
    observer.disconnect();
    // A highlighter that came later has replaced them all.
    if (lines[0]?.parentNode === code) code.replaceChildren(...originals.filter((node) => node.parentNode));
  }
  observer.observe(waiting, { childList: true, characterData: true, subtree: true });
  for (const name of EDITS) {
    const edit = (...nodes: Node[]) => {
      unwrap();
      return Reflect.apply(Node.prototype[name], code, nodes);
    };
    Object.assign(code, { [name]: edit });
  }
  return lines;
}
