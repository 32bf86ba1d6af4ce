// A drop-down list of a puzzle's strategies: grouped by their idea, each with its textbook name beside ours.
import { FAMILIES, type Strategy, strategyLabel } from "../../model/puzzle.js";
import { h } from "../../ui/dom.js";
import type { Field } from "../../ui/fields.js";
import type { Context } from "../context.js";
import { familiesText } from "./strategy-messages.js";

export function strategyMenu({ session: { puzzle }, text }: Context, onChange: (name: string) => void): Field<string> {
  const option = ({ name }: Strategy) => h("option", { value: name }, strategyLabel(puzzle, name, text));
  const groups = FAMILIES.map((family) => {
    const members = puzzle.strategies.filter((strategy) => (strategy.family ?? "undo") === family);
    return members.length > 0 && h("optgroup", { label: familiesText(text)[family] }, ...members.map(option));
  });
  const element = h("select", {}, ...groups);
  element.addEventListener("change", () => onChange(element.value));
  return {
    element,
    show(name) {
      if (element.value !== name) element.value = name;
    },
  };
}
