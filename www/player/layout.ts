// Puts an element's board and panels together.
import { alertPanel } from "../panels/alert.js";
import { controlsPanel } from "../panels/controls.js";
import { footerPanel } from "../panels/footer.js";
import { narrationPanel } from "../panels/narration.js";
import { settingsPanel } from "../panels/settings.js";
import { h } from "../ui/dom.js";
import type { Context, Part } from "./context.js";
import { Grid } from "./grid.js";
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
  const element = h(
    "div",
    { class: "layout" },
    h(
      "div",
      { class: "main" },
      h("div", { class: "board", part: "board" }, add(picture(context, () => player.view)), add(grid)),
      h("div", { class: "caption" }, add(alertPanel(context)), panel("narration", narrationPanel)),
      h("div", { class: "deck" }, panel("controls", controlsPanel), grid.pad),
      add(footerPanel(context)),
    ),
    panel("settings", settingsPanel),
  );
  return {
    element,
    update() {
      for (const part of parts) part.update();
    },
  };
}
