// The `settings` panel: examples, board size, strategy, solution limit, conventions and mode.

import { samePosition, searchedPosition } from "../model/positions.js";
import { strategyOf } from "../model/puzzle.js";
import { h, setShown, setText } from "../ui/dom.js";
import { labelled, numberField, select } from "../ui/fields.js";
import { type Context, type Mode, onDemand, type Part } from "../view/context.js";
import { strategyMenu } from "../view/widgets/strategy-menu.js";
import { conventionFields } from "./convention-fields.js";
import { openButton } from "./intake/open-dialog.js";
import { settingsText } from "./messages.js";
import { modeSwitch } from "./mode-switch.js";
import { Resizing } from "./resizing.js";
import { revealBoard } from "./reveal.js";
import { wholePuzzleOf } from "./whole-puzzle.js";

const SOLUTION_LIMITS = [1, 2, 5, 10, 100, Infinity];

/** What the full page adds beside the examples. Their code stays out of the script that articles load. */
export const pageTools: ((context: Context) => HTMLElement[])[] = [];

export function settingsPanel(context: Context): Part {
  return onDemand(
    () => context.stage.isFurnished,
    () => settings(context),
    standIn(context),
  );
}

/** Empty boxes that wrap as the fields do, since the style sheet gives each its width. */
function standIn({ session, text }: Context): HTMLElement {
  const { readonly, strategy } = session.figure.settings;
  const modeField = (session.kind as Mode).setting ? ["field wide"] : [];
  const boxes = [
    ...(readonly ? [] : ["field grow", "transfer", "field"]),
    "field wide",
    ...modeField,
    "field",
    "modes",
  ];
  const summary = h("p", { class: "summary" }, session.puzzle.words(text).strategies?.[strategy]?.summary);
  const conventions = Array<string>(session.puzzle.mirror ? 2 : 1).fill("field convention");
  const box = (name: string) => h("i", { class: name });
  return h("div", { class: "settings" }, ...boxes.map(box), summary, ...conventions.map(box));
}

function settings(context: Context): Part {
  const { session, text } = context;
  const puzzle = wholePuzzleOf(session);
  const words = settingsText(text);

  const positions = puzzle.presets.map(({ attributes }) => puzzle.format.read(attributes));
  // An example of a strategy is one of its search, so by column it is mirrored.
  const examples = () =>
    positions.map((position, index) =>
      puzzle.presets[index]?.attributes.strategy ? searchedPosition(position, session.figure.settings.by) : position,
    );
  const preset = select(
    [...positions.keys()],
    (index) => puzzle.presets[index]?.name(text) ?? words.ownBoard,
    (index) => {
      const { strategy } = puzzle.presets[index]?.attributes ?? {};
      session.edit(examples()[index] ?? session.figure.position);
      if (strategy) {
        const versus = session.figure.settings.versus && strategyOf(puzzle, strategy).base;
        session.choose({ strategy, ...(versus && { versus }) });
      }
      revealBoard(context);
    },
  );
  const resize = (size: string | number) => {
    session.guard(() => session.companion(Resizing).resize(String(size)), true);
    revealBoard(context);
  };
  const size =
    typeof puzzle.sizes === "number"
      ? numberField(1, puzzle.sizes, resize)
      : select(puzzle.sizes, (side) => `${side}×${side}`, resize);
  const strategy = strategyMenu(context, (name) => session.choose({ strategy: name }));
  const modeField = (session.kind as Mode).setting?.(context);
  const limit = select(SOLUTION_LIMITS, words.limitValue, (count) => session.choose({ "max-solutions": count }));

  const positionFields = [
    labelled(words.preset, preset.element),
    ...pageTools.flatMap((make) => make(context)),
    openButton(context),
    labelled(words.size, size.element),
  ];
  const strategyField = labelled(words.strategy, strategy.element);
  positionFields[0]?.classList.add("grow");
  for (const field of [strategyField, modeField?.element]) field?.classList.add("wide");
  const conventions = conventionFields(context);
  const summary = h("p", { class: "summary" });
  return {
    element: h(
      "div",
      { class: "settings", part: "settings" },
      ...positionFields,
      strategyField,
      modeField?.element,
      labelled(words.limit, limit.element),
      modeSwitch(context),
      summary,
      ...conventions.map(({ element }) => element),
    ),
    update() {
      const { position, settings: chosen } = session.figure;
      preset.show(examples().findIndex((other) => samePosition(other, position)));
      size.show(position.size, session.refusal !== null);
      strategy.show(chosen.strategy);
      for (const field of [modeField, ...conventions]) field?.update();
      limit.show(chosen["max-solutions"]);
      setText(summary, puzzle.words(text).strategies?.[chosen.strategy]?.summary ?? "");
      for (const field of positionFields) setShown(field, !chosen.readonly);
    },
  };
}
