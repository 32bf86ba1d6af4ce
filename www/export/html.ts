// A figure as embed code, and as one self-contained page.
import type { Attributes } from "../model/puzzle.js";
import { escapeText, tag } from "./markup.js";

/** An element, as a link or embed code writes it. */
export interface Markup {
  puzzle: string;
  attributes: Attributes;
}

const element = ({ puzzle, attributes }: Markup): string => tag(`backstep-${puzzle}`, attributes);

export function embedCode(figure: Markup, scriptUrl: string): string {
  return `${tag("script", { src: scriptUrl })}\n${element(figure)}`;
}

/** What a figure needs in an article's column, in pixels. */
export interface FrameHeights {
  phone: number;
  wide: number;
}

export const USUAL_FRAME_HEIGHT = 640;

/** One height up to a window's width of 640px, and the other beyond: a `style` attribute can hold no media query. */
function heightByWindow({ phone, wide }: FrameHeights): string {
  const excess = phone < wide ? "100vw - 640px" : "640px - 100vw";
  return `clamp(${Math.min(phone, wide)}px, (${excess}) * 999, ${Math.max(phone, wide)}px)`;
}

/** The `height` attribute is for hosts that strip styles. */
export function iframeCode(url: string, title: string, heights?: FrameHeights): string {
  const style = heights ? `border: 0; height: ${heightByWindow(heights)}` : "border: 0";
  return tag("iframe", { src: url, title, width: "100%", height: heights?.wide ?? USUAL_FRAME_HEIGHT, style });
}

const PAGE_STYLES = `
body { max-width: 1280px; margin: 16px auto; padding: 0 12px; --backstep-board-size: 500px }
[layout*=fill] { height: calc(100vh - 32px) }
`;

export function toHtml(figure: Markup, script: string, title: string, language: string): Blob {
  // Inside a script element, these two would end it early or keep it from ending.
  const inlined = script.replace(/<(?=\/script|!--)/gi, "\\x3C");
  const page = [
    "<!doctype html>",
    `<html lang="${escapeText(language)}">`,
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="color-scheme" content="light dark">',
    tag("title", {}, escapeText(title)),
    tag("style", {}, PAGE_STYLES),
    tag("body", {}, `${element(figure)}\n${tag("script", {}, inlined)}`),
    "</html>",
  ];
  return new Blob([page.join("\n")], { type: "text/html;charset=utf-8" });
}
