// The button of a command, with its key in the tooltip.
import { type CommandName, keyName } from "../../model/commands.js";
import { button, h, setAttribute, setChildren, setEnabled } from "../../ui/dom.js";
import { type IconName, icon } from "../../ui/icons.js";
import type { Context, Part } from "../context.js";

interface CommandButton extends Part {
  relabel(label: string, iconName?: IconName): void;
  isEnabled(): boolean;
}

export function commandButton(context: Context, name: CommandName, style: string, iconName?: IconName): CommandButton {
  const { session, text } = context;
  const press = ({ detail }: MouseEvent) => session.run(name, detail > 1);
  const element = button({ class: style, part: "button", "data-command": name }, press);
  const isEnabled = () => session.commands[name]?.isEnabled() ?? false;
  let shown = "";

  function relabel(label: string, picture?: IconName): void {
    if (label === shown) return;
    shown = label;
    const key = session.commands[name]?.keys[0];
    setChildren(element, picture && icon(picture), h("span", {}, label));
    setAttribute(element, "title", key && `${label} (${keyName(key, text)})`);
  }

  relabel(text.commands[name], iconName);
  return { element, relabel, isEnabled, update: () => setEnabled(element, isEnabled()) };
}
