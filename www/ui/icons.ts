// Line icons on a 24-unit grid.

const PATHS = {
  play: "M8 5.5v13l11-6.5z",
  pause: "M7.5 5.5h2v13h-2zM14.5 5.5h2v13h-2z",
  step: "M9.5 6l6 6-6 6",
  back: "M14.5 6l-6 6 6 6",
  reset: "M6.5 6v12M17.5 6l-6 6 6 6",
  over: "M4 15a8 8 0 0 1 15-3.5M19.5 6.5v5h-5M12 17.5h.01",
  out: "M12 15V4.5M7.5 9L12 4.5L16.5 9M12 19.5h.01",
  nextGuess: "M6 12a6 6 0 1 0 12 0a6 6 0 1 0-12 0",
  nextDeadEnd: "M6.5 6.5h11v11h-11z",
  nextSolution: "M12 5l7 7-7 7-7-7z",
  more: "M5.5 12h.01M12 12h.01M18.5 12h.01",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M5 9V5h4M15 5h4v4M19 15v4h-4M9 19H5v-4",
  overview: "M4 6h16M4 12h7M15 12h5M4 18h3M15 18h2",
  pruned: "M12 4L6 13M12 4l5 8M14 15l6 6M20 15l-6 6M3.5 17.5a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  copy: "M9 9h10v10H9zM5 15V5h10",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  erase: "M9 6h11v12H9l-5.5-6zM12 9.5l5 5M17 9.5l-5 5",
  done: "M5 12.5l4.5 4.5L19 7.5",
};

export type IconName = keyof typeof PATHS;

const SVG = "http://www.w3.org/2000/svg";

export function icon(name: IconName): SVGElement {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.setAttribute("class", `icon icon-${name}`);
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
