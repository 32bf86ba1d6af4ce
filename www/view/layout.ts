// Puts an element's board and panels together.
import { strategyOf } from "../model/puzzle.js";
import { h, setAttribute, setChildren } from "../ui/dom.js";
import { Grid } from "./board/grid.js";
import { legend } from "./board/legend.js";
import { picture } from "./board/picture.js";
import { watchCopy } from "./clipboard-keys.js";
import { type Context, type Mode, onDemand, type Part, type PartMaker, partOf, whileAwake } from "./context.js";
import type { Kit } from "./kit.js";
import { onBeats } from "./pacing.js";
import { alertPanel } from "./panels/alert.js";
import { controlsPanel } from "./panels/controls.js";
import { footerPanel } from "./panels/footer.js";
import { jumpsPanel } from "./panels/jumps.js";
import { narrationPanel } from "./panels/narration.js";
import { paneMakers, panes } from "./panes.js";

export function layout(context: Context, kit: Kit): Part {
  const { session, stage } = context;
  const mode = session.kind as Mode;
  const parts: Part[] = [];
  const add = (part: Part | undefined): HTMLElement | undefined => {
    if (part) parts.push(part);
    return part?.element;
  };
  const panel = (name: string, make: PartMaker | undefined) => session.panels.includes(name) && add(make?.(context));

  /** With `boxClass`, an empty box of that class holds the part's place. */
  const whenFurnished = (make?: PartMaker, boxClass?: string) =>
    make &&
    add(
      onDemand(
        () => stage.isFurnished,
        () => make(context),
        h("div", { class: boxClass, hidden: !boxClass }),
      ),
    );

  kit.watchArrivals(context);
  watchCopy(context);
  const makers = paneMakers(context, mode);
  const hasPanes = makers.length > 0;
  const element = h("div", { class: `layout ${mode.className ?? ""}`, "data-panes": Math.min(3, makers.length) });
  const { layout: named, labels, marks: drawn } = session.figure.settings;
  const [isCompact, isFilling] = [named.includes("compact"), named.includes("fill")];
  // An exercise is answered on the board.
  const isBoardless = named.includes("panels") && !session.activity.answer;
  const isUsual = !isFilling && !isBoardless;
  const hasSide = hasPanes || (mode.boards !== undefined && session.panels.includes("settings"));
  const classes = {
    split: isUsual && hasSide,
    tight: isCompact,
    fill: isFilling,
    boardless: isBoardless,
    bare: labels === "none",
  };
  for (const [name, isOn] of Object.entries(classes)) element.classList.toggle(name, isOn);

  const grid = new Grid(context);
  const board = h("div", { class: "board", part: "board" });
  if (!isBoardless) {
    const cells = { element: grid.element, update: () => stage.isFurnished && grid.update() };
    setChildren(board, add(whileAwake(context, picture(context))), add(cells));
  }
  // The jumps belong with the panes that show their point; without those they are one click away.
  const hasOpenJumps = hasPanes && mode.showsJumps && isUsual && !isCompact;
  const controls = panel("controls", mode.controls ?? (() => controlsPanel(context, !hasOpenJumps && !isCompact)));
  const remarks = [add(alertPanel(context)), whenFurnished(kit.progress)];
  const [boards, marks] = [
    add(mode.boards?.(context, board)),
    !isBoardless && drawn.includes("legend") && panel("narration", legend),
  ];
  const paneBox = hasPanes && add(whileAwake(context, panes(context, makers, isUsual ? element : null)));
  element.append(
    h(
      "div",
      { class: "main" },
      ...(boards ? [boards, marks] : [!isBoardless && h("div", { class: "board-column" }, board, marks)]),
      isBoardless && paneBox,
      h("div", { class: "caption" }, ...remarks, add(narrationPanel(context))),
      h("div", { class: "deck" }, controls, grid.pad),
      add(onBeats(context, footerPanel(context))),
    ),
    h(
      "div",
      { class: "side" },
      whenFurnished(kit.picker),
      session.panels.includes("answers") && whenFurnished(kit.panels.answers, "answers"),
      !isBoardless && paneBox,
      hasOpenJumps && panel("controls", jumpsPanel),
      panel("settings", kit.panels.settings),
    ),
  );
  const idea = () => strategyOf(session.puzzle, session.figure.spec.strategy).idea;
  add({ element, update: () => setAttribute(element, "data-idea", idea()) });
  return partOf(element, parts);
}
