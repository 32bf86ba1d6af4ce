// The one style sheet that every element adopts. Unlike a <style>, it is allowed under a strict CSP.
import answers from "../styles/answers.css";
import board from "../styles/board.css";
import code from "../styles/code.css";
import controls from "../styles/controls.css";
import dialog from "../styles/dialog.css";
import forcedColours from "../styles/forced-colours.css";
import layout from "../styles/layout.css";
import panels from "../styles/panels.css";
import print from "../styles/print.css";
import teaching from "../styles/teaching.css";
import theme from "../styles/theme.css";

// A constructed style sheet works only in the document that made it.
const sheets = new WeakMap<Document, CSSStyleSheet>();

export function styleSheet(view: typeof window = window): CSSStyleSheet {
  let sheet = sheets.get(view.document);
  if (!sheet) {
    sheet = new view.CSSStyleSheet();
    sheets.set(view.document, sheet);
    sheet.replaceSync(
      theme + controls + layout + board + panels + code + teaching + answers + dialog + print + forcedColours,
    );
  }
  return sheet;
}
