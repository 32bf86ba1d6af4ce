// The `settings` panel: examples, board size, strategy, solution limit and mode.
import type { Context, Part } from "../player/context.js";
import { sameGivens } from "../player/edits.js";
import { activityOf } from "../player/settings.js";
import { h, setShown, setText } from "../ui/dom.js";
import { labelled, numberField, select } from "../ui/fields.js";
import { modeSwitch } from "./modes.js";
import { transferButton } from "./transfer.js";

const SOLUTION_LIMITS = [1, 2, 5, 10, 100, Infinity];

export function settingsPanel(context: Context): Part {
  const { player, text } = context;
  const { puzzle } = player;
  const { strategies } = puzzle.messages(text);
  const words = text.settings;

  const positions = puzzle.presets.map(({ attributes }) => puzzle.read(attributes));
  const preset = select(
    [...positions.keys()],
    (index) => puzzle.presets[index]?.name(text) ?? words.ownBoard,
    (index) => player.edit(positions[index] ?? player.givens),
  );
  const resize = (size: string | number) => player.guard(() => player.edit(puzzle.resize(player.givens, String(size))));
  const size =
    typeof puzzle.sizes === "number"
      ? numberField(1, puzzle.sizes, resize)
      : select(puzzle.sizes, (side) => `${side}×${side}`, resize);
  const nameStrategy = (name: string) => strategies[name]?.name ?? name;
  const strategy = select(puzzle.strategies, nameStrategy, (name) => player.choose({ strategy: name }));
  const rival = select(puzzle.strategies, nameStrategy, (name) => player.choose({ versus: name }));
  const limit = select(SOLUTION_LIMITS, words.limitValue, (count) => player.choose({ "max-solutions": count }));

  const positionFields = [
    labelled(words.preset, preset.element),
    transferButton(context),
    labelled(words.size, size.element),
  ];
  positionFields[0]?.classList.add("grow");
  const summary = h("p", { class: "summary" });
  return {
    element: h(
      "div",
      { class: "settings", part: "settings" },
      ...positionFields,
      labelled(words.strategy, strategy.element),
      activityOf(player.settings) === "race" && labelled(words.versus, rival.element),
      labelled(words.limit, limit.element),
      h("div", { class: "summary-row" }, summary, modeSwitch(context)),
    ),
    update() {
      const { givens, settings } = player;
      preset.show(positions.findIndex((position) => sameGivens(position, givens)));
      size.show(givens.size, Boolean(player.refusal));
      strategy.show(settings.strategy);
      rival.show(settings.versus ?? settings.strategy);
      limit.show(settings["max-solutions"]);
      setText(summary, strategies[settings.strategy]?.summary ?? "");
      for (const field of positionFields) setShown(field, !settings.readonly);
    },
  };
}
