// The button of a command, with its key in the tooltip.
import { type CommandName, commandsOf, keyName } from "../player/commands.js";
import type { Context, Part } from "../player/context.js";
import { button, h, setAttribute, setChildren, setEnabled } from "../ui/dom.js";
import { type IconName, icon } from "../ui/icons.js";

export interface CommandButton extends Part {
  relabel(label: string, iconName?: IconName): void;
}

export function commandButton(context: Context, name: CommandName, style: string, iconName?: IconName): CommandButton {
  const { player, text } = context;
  const command = commandsOf(player)[name];
  const element = button({ class: style, part: "button", "data-command": name }, () => command?.run(player));
  let shown = "";

  function relabel(label: string, picture?: IconName): void {
    if (label === shown) return;
    shown = label;
    const key = command?.keys[0];
    setChildren(element, picture && icon(picture), h("span", {}, label));
    setAttribute(element, "title", key && `${label} (${keyName(key, text)})`);
  }

  relabel(text.commands[name], iconName);
  return { element, relabel, update: () => setEnabled(element, command?.isEnabled(player) ?? false) };
}
