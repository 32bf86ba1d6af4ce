// The settings for `labels` and, in a puzzle that has it, `by`.
import { AXES, LABELS, USUAL } from "../text/conventions.js";
import { type Field, labelled, select } from "../ui/fields.js";
import type { Context, Part } from "../view/context.js";
import { settingsText } from "./messages.js";

/** A choice builds the interface anew, and the focus finds its field again by `id`. */
function fieldOf<T>(id: string, label: string, menu: Field<T>, value: () => T): Part {
  menu.element.id = id;
  const element = labelled(label, menu.element);
  element.classList.add("convention");
  return { element, update: () => menu.show(value()) };
}

export function conventionFields({ session, text }: Context): Part[] {
  const words = settingsText(text);
  const usual = session.puzzle.notation.names({ conventions: USUAL }).first ? "1" : "0";
  const labels = select(
    LABELS,
    (name) => words.labelNames[name],
    (name) => session.choose({ labels: name === usual ? null : name }),
  );
  const axes = select(
    AXES,
    (axis) => words.axes[axis],
    (by) => session.choose({ by }),
  );
  return [
    fieldOf("labels", words.labels, labels, () => session.figure.settings.labels ?? usual),
    ...(session.puzzle.mirror ? [fieldOf("by", words.by, axes, () => session.figure.settings.by)] : []),
  ];
}
