// The themes' colours where there is no browser to resolve them, read from the style sheet that gives them on screen.
import type { Palette } from "../draw/palette.js";
import theme from "../styles/theme.css";

const FONT = "system-ui, sans-serif";

function coloursIn(rules: string): Palette {
  const defaults = rules.matchAll(/var\(--backstep-([\w-]+),\s*(#\w+)\)/g);
  return { ...Object.fromEntries(Array.from(defaults, ([, name, colour]) => [name, colour])), font: FONT };
}

const [light = "", dark = ""] = theme.split(".frame[data-theme=dark]");

export const PALETTES = { light: coloursIn(light), dark: coloursIn(dark) };

/** Turns a light picture dark where its reader prefers that. A converter passes over the rule, and prints it light. */
export function darkRules(scope: string): string {
  const swaps = Object.entries(PALETTES.light).flatMap(([name, colour]) =>
    name === "font"
      ? []
      : ["fill", "stroke"].map(
          (ink) => `${scope} [${ink}="${colour}"]{${ink}:${PALETTES.dark[name as keyof Palette]}}`,
        ),
  );
  return `@media (prefers-color-scheme:dark){${swaps.join("")}}`;
}
