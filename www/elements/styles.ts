// The one style sheet that a script's elements adopt. Unlike a <style>, it is allowed under a strict CSP.
import board from "../styles/board.css";
import code from "../styles/code.css";
import controls from "../styles/controls.css";
import dialog from "../styles/dialog.css";
import forcedColours from "../styles/forced-colours.css";
import layout from "../styles/layout.css";
import layouts from "../styles/layouts.css";
import notes from "../styles/notes.css";
import panels from "../styles/panels.css";
import phone from "../styles/phone.css";
import print from "../styles/print.css";
import theme from "../styles/theme.css";

const PLACEHOLDER = ":host(:not([hidden])){display:block;height:min(100vw + 11em,39em)}";

// A constructed style sheet works only in the document that made it.
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** The sheet that `key` stands for, made once for each document. */
export function sheetOf(view: typeof window, key: string, text = () => key): CSSStyleSheet {
  const known = sheets.get(view.document) ?? new Map<string, CSSStyleSheet>();
  let sheet = known.get(key);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheets.set(view.document, known.set(key, sheet));
    sheet.replaceSync(text());
  }
  return sheet;
}

/** Keeps about the usual room for a figure that waits for its turn. */
export const placeholderSheet = (view: typeof window): CSSStyleSheet => sheetOf(view, PLACEHOLDER);

/** `kitStyles` are those of the parts that not every script has. */
export const styleSheet = (view: typeof window, kitStyles: string): CSSStyleSheet =>
  sheetOf(
    view,
    kitStyles,
    () =>
      theme +
      controls +
      layout +
      notes +
      board +
      panels +
      code +
      dialog +
      kitStyles +
      phone +
      layouts +
      print +
      forcedColours,
  );
