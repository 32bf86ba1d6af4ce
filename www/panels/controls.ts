// The `controls` panel: the main buttons and the speed.
import { SPEEDS } from "../player/commands.js";
import type { Context, Part } from "../player/context.js";
import { h } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { commandButton } from "./command-button.js";

export function controlsPanel(context: Context): Part {
  const { player, text } = context;
  const play = commandButton(context, "play", "primary", "play");
  const buttons = [
    commandButton(context, "reset", "compact", "reset"),
    commandButton(context, "back", "compact", "back"),
    play,
    commandButton(context, "step", "compact", "step"),
  ];
  const speed = select(SPEEDS, text.controls.speedValue, (chosen) => player.choose({ speed: chosen }));
  speed.element.setAttribute("aria-label", text.controls.speed);
  speed.element.title = text.controls.speed;

  return {
    element: h(
      "div",
      { class: "controls", part: "controls" },
      h("div", { class: "transport" }, ...buttons.map(({ element }) => element), speed.element),
    ),
    update() {
      const { playback } = player;
      if (playback?.isPlaying || playback?.isBusy) play.relabel(text.commands.pause, "pause");
      else play.relabel(text.commands.play, "play");
      for (const button of buttons) button.update();
      speed.show(player.settings.speed);
    },
  };
}
