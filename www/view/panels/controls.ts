// The `controls` panel: the main buttons, the speed and the timeline.
import { SPEEDS } from "../../model/commands.js";
import { h, setShown } from "../../ui/dom.js";
import { select } from "../../ui/fields.js";
import { type Context, onDemand, type Part } from "../context.js";
import { onBeats } from "../pacing.js";
import { commandButton } from "../widgets/command-button.js";
import { timeline } from "../widgets/timeline.js";
import { toolButton } from "../widgets/tool-button.js";
import { jumpButtons } from "./jumps.js";

export function controlsPanel(context: Context, offersJumps: boolean): Part {
  // It is as high as the controls. Tab stops on it, which brings the figure near.
  const standIn = h("div", { tabindex: 0 }, h("div", { class: "transport" }), h("div", { class: "timeline" }));
  return onDemand(
    () => context.stage.isFurnished,
    () => controls(context, offersJumps),
    standIn,
  );
}

function controls(context: Context, offersJumps: boolean): Part {
  const { session, text } = context;
  const play = commandButton(context, "play", "primary", "play");
  const buttons = [
    commandButton(context, "reset", "compact", "reset"),
    commandButton(context, "back", "compact", "back"),
    play,
    commandButton(context, "step", "compact", "step"),
  ];
  const speed = select(SPEEDS, text.controls.speedValue, (chosen) => session.choose({ speed: chosen }));
  speed.element.setAttribute("aria-label", text.controls.speed);
  speed.element.title = text.controls.speed;

  const slider = onBeats(context, timeline(context));
  const jumps = offersJumps ? foldedJumps(context) : null;
  if (jumps) slider.element.append(jumps.toggle);

  const transport = h("div", { class: "transport" }, ...buttons.map(({ element }) => element), speed.element);
  return {
    element: h("div", { class: "controls", part: "controls" }, transport, slider.element, jumps?.element),
    update() {
      if (session.player.isMoving) play.relabel(text.commands.pause, "pause");
      else play.relabel(text.commands.play, "play");
      for (const part of [...buttons, slider, jumps]) part?.update();
      speed.show(session.figure.settings.speed);
    },
  };
}

function foldedJumps(context: Context): Part & { toggle: HTMLElement } {
  const jumps = jumpButtons(context);
  const label = context.text.controls.moreMoves;
  const show = (isShown: boolean) => {
    setShown(jumps.element, isShown);
    toggle.setAttribute("aria-expanded", String(isShown));
  };
  const toggle = toolButton(label, "more", () => show(Boolean(jumps.element.hidden)));
  show(false);
  return { ...jumps, toggle };
}
