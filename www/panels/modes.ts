// The switch between watching, predicting and racing.
import type { Context } from "../player/context.js";
import { type Activity, activityOf, type Settings } from "../player/settings.js";
import { button, h } from "../ui/dom.js";

export function modeSwitch({ player, text }: Context): HTMLElement {
  function settingsFor(activity: Activity): Partial<Settings> {
    const { strategies } = player.puzzle;
    const rival = strategies.findLast((strategy) => strategy !== player.settings.strategy) ?? null;
    return { mode: activity === "predict" ? "predict" : "watch", versus: activity === "race" ? rival : null };
  }

  // The interface is built anew for each activity, so this switch has nothing to update.
  const current = activityOf(player.settings);
  const buttons = (["watch", "predict", "race"] as const).map((activity) => {
    const choose = () => activity !== current && player.choose(settingsFor(activity));
    return button({ "aria-pressed": String(activity === current) }, choose, text.settings.modes[activity]);
  });
  return h("div", { class: "modes", role: "group", "aria-label": text.settings.mode }, ...buttons);
}
