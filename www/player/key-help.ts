// The overlay that lists the keys.
import { button, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { type CommandName, commandsOf } from "./commands.js";
import type { Context } from "./context.js";
import { keyName } from "./keys.js";

export type KeyRow = readonly [action: string, keys: readonly string[]];

/** `more` lists the keys that the page around the element adds. */
export function openKeyHelp({ player, text, frame }: Context, more: readonly KeyRow[] = []): void {
  if (frame.querySelector("dialog")) return;
  const words = text.keyHelp;
  const commands = Object.entries(commandsOf(player)).filter(([, { keys }]) => keys.length > 0);
  const name = (command: CommandName) =>
    command === "play" ? `${text.commands.play} / ${text.commands.pause}` : text.commands[command];
  const rows: KeyRow[] = [
    ...commands.map(([command, { keys }]): KeyRow => [name(command as CommandName), keys.slice(0, 2)]),
    [words.move, ["←", "↑", "↓", "→"]],
    [words.enter, player.puzzle.entryKeys(player.givens.size)],
    [words.leave, ["Esc"]],
    ...more,
  ];
  const row = ([action, keys]: KeyRow) =>
    h("div", {}, h("dt", {}, action), h("dd", {}, ...keys.map((key) => h("kbd", {}, keyName(key, text)))));
  const close = button({ class: "tool", "aria-label": words.close }, () => dialog.close(), icon("close"));
  const content = h("div", {}, h("p", { class: "key-help-title" }, words.title, close), h("dl", {}, ...rows.map(row)));
  const dialog = frame.appendChild(h("dialog", { class: "key-help", "aria-label": words.title }, content));
  dialog.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.key === "?") dialog.close();
  });
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    dialog.remove();
    if (!frame.matches(":focus-within")) frame.focus({ preventScroll: true });
  });
  dialog.showModal();
}
