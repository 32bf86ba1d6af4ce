// Racing on screen: two lanes, the growth plot, and the choice of a rival.
import { labelled } from "../../ui/fields.js";
import type { Context, Mode, Part } from "../../view/context.js";
import { strategyMenu } from "../../view/widgets/strategy-menu.js";
import { race } from "./activity.js";
import { growthPanel } from "./growth-panel.js";
import { lanes } from "./lanes.js";
import { raceText } from "./messages.js";

function rivalField(context: Context): Part {
  const { session, text } = context;
  const { puzzle } = session;
  const rival = strategyMenu(context, (versus) => session.choose({ versus }));
  return {
    element: labelled(raceText(text).versus, rival.element),
    update: () => rival.show(session.figure.spec.versus ?? puzzle.defaultStrategy),
  };
}

export const raceMode: Mode = {
  ...race,
  className: "racing",
  boards: lanes,
  panes: { growth: growthPanel },
  setting: rivalField,
};
