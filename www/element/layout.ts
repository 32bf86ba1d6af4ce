// Puts an element's board and panels together.

import { Grid } from "../board/grid.js";
import { picture } from "../board/picture.js";
import { alertPanel } from "../panels/alert.js";
import { answersPanel } from "../panels/answers.js";
import { controlsPanel } from "../panels/controls.js";
import { footerPanel } from "../panels/footer.js";
import { watchTransfers } from "../panels/intake.js";
import { jumpsPanel } from "../panels/jumps.js";
import { narrationPanel } from "../panels/narration.js";
import { picker } from "../panels/picker.js";
import { movesPanel, promptPanel } from "../panels/predict.js";
import { lanes } from "../panels/race-lanes.js";
import { settingsPanel } from "../panels/settings.js";
import type { Context, Part } from "../player/context.js";
import { activityOf, PANEL_NAMES, type PanelName } from "../player/settings.js";
import { h } from "../ui/dom.js";
import { paneNames, panes } from "./panes.js";

export function layout(context: Context): Part {
  const { player } = context;
  const parts: Part[] = [];
  const add = (part: Part): HTMLElement => {
    parts.push(part);
    return part.element;
  };
  const panel = (name: PanelName, create: (context: Context) => Part) =>
    player.settings.panels.includes(name) && add(create(context));

  watchTransfers(context);
  const activity = activityOf(player.settings);
  const isPredicting = activity === "predict";
  const hasPanes = paneNames(context).length > 0;
  const element = h("div", { class: "layout" });
  element.classList.toggle("split", hasPanes || (activity === "race" && player.settings.panels.includes("settings")));
  element.classList.toggle("racing", activity === "race");

  // First of all, since the board draws what it finds. In an exercise it shows only if it is named, not for `all`.
  const isSpoiler = isPredicting && player.settings.panels.length === PANEL_NAMES.length;
  const answers = !isSpoiler && player.puzzle.inquire && panel("answers", answersPanel);
  const grid = new Grid(context);
  const canvas = add(picture(context, () => player.boardView));
  const board = h("div", { class: "board", part: "board" }, canvas, add(grid));
  // The jumps belong with the panes that show their point; without those they are one click away.
  const hasOpenJumps = hasPanes && activity === "watch";
  const narration = isPredicting ? add(promptPanel(context)) : panel("narration", narrationPanel);
  const controls = isPredicting
    ? add(movesPanel(context))
    : panel("controls", () => controlsPanel(context, !hasOpenJumps));
  element.append(
    h(
      "div",
      { class: "main" },
      activity === "race" ? add(lanes(context, board)) : board,
      h("div", { class: "caption" }, add(alertPanel(context)), narration),
      h("div", { class: "deck" }, controls, grid.pad),
      add(footerPanel(context)),
    ),
    h(
      "div",
      { class: "side" },
      add(picker(context)),
      answers,
      hasPanes && add(panes(context, element)),
      hasOpenJumps && panel("controls", jumpsPanel),
      panel("settings", settingsPanel),
    ),
  );
  return {
    element,
    update() {
      for (const part of parts) part.update();
    },
  };
}
