// The one style sheet that every element adopts. Unlike a <style>, it is allowed under a strict CSP.
import board from "../styles/board.css";
import code from "../styles/code.css";
import controls from "../styles/controls.css";
import layout from "../styles/layout.css";
import panels from "../styles/panels.css";
import theme from "../styles/theme.css";

let sheet: CSSStyleSheet | undefined;

export function styleSheet(): CSSStyleSheet {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(theme + controls + layout + board + panels + code);
  }
  return sheet;
}
