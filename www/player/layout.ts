// Puts an element's board and panels together.
import { alertPanel } from "../panels/alert.js";
import { controlsPanel } from "../panels/controls.js";
import { footerPanel } from "../panels/footer.js";
import { jumpsPanel } from "../panels/jumps.js";
import { narrationPanel } from "../panels/narration.js";
import { settingsPanel } from "../panels/settings.js";
import { h } from "../ui/dom.js";
import type { Context, Part } from "./context.js";
import { Grid } from "./grid.js";
import { paneNames, panes } from "./panes.js";
import { picture } from "./picture.js";
import type { PanelName } from "./settings.js";

export function layout(context: Context): Part {
  const { player } = context;
  const parts: Part[] = [];
  const add = (part: Part): HTMLElement => {
    parts.push(part);
    return part.element;
  };
  const panel = (name: PanelName, create: (context: Context) => Part) =>
    player.settings.panels.includes(name) && add(create(context));

  const grid = new Grid(context);
  const hasPanes = paneNames(context).length > 0;
  const element = h("div", { class: hasPanes ? "layout split" : "layout" });
  const board = h("div", { class: "board", part: "board" }, add(picture(context, () => player.view)), add(grid));
  element.append(
    h(
      "div",
      { class: "main" },
      board,
      h("div", { class: "caption" }, add(alertPanel(context)), panel("narration", narrationPanel)),
      // The jumps belong with the panes that show their point; without those they are one click away.
      h(
        "div",
        { class: "deck" },
        panel("controls", () => controlsPanel(context, !hasPanes)),
        grid.pad,
      ),
      add(footerPanel(context)),
    ),
    h(
      "div",
      { class: "side" },
      panel("settings", settingsPanel),
      hasPanes && add(panes(context, element)),
      hasPanes && panel("controls", jumpsPanel),
    ),
  );
  return {
    element,
    update() {
      for (const part of parts) part.update();
    },
  };
}
