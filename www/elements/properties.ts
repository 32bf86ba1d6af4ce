// A property for each attribute, as frameworks expect. The attribute holds the value, and the property reflects it.
import { numberOrText } from "../core/arguments.js";
import { FLAGS, isOn, writeValue } from "../model/settings.js";
import { setAttribute } from "../ui/dom.js";

/** Those that a figure shares with notes and links. */
export interface CueProperties {
  at: number | string | null;
  to: number | string | null;
  get highlight(): string | null;
  set highlight(squares: string | readonly (string | readonly [row: number, col: number])[] | null);
}

/** The properties that every figure has. Each is null while its attribute is absent, and takes null to remove it. */
export interface FigureProperties extends CueProperties {
  strategy: string | null;
  maxSolutions: number | string | null;
  byLine: boolean;
  line: number | string | null;
  pruned: boolean;
  loop: boolean;
  autoplay: boolean;
  speed: number | string | null;
  get panels(): string | null;
  set panels(names: string | readonly string[] | null);
  versus: string | null;
  mode: string | null;
  answers: string | null;
  show: string | null;
  readonly: boolean;
  theme: string | null;
  get labels(): string | null;
  set labels(labels: string | number | null);
  by: string | null;
  get layout(): string | null;
  set layout(names: string | readonly string[] | null);
  get marks(): string | null;
  set marks(names: string | readonly string[] | null);
}

/** Another attribute may look like a number and not be one, as a Sudoku's line does. */
const NUMBERS = ["n", "size", "max-solutions", "at", "line", "to", "speed"];

export const propertyName = (attribute: string): string =>
  attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());

/** Rows, or one flat list of cells, as a plain grid. */
function gridOf(items: unknown[]): string {
  const between = items.flat().some((cell) => typeof cell === "number" && cell > 9) ? " " : "";
  const rows = items.some((item) => typeof item === "number") ? [items] : items;
  return rows.map((row) => [row].flat().join(between)).join("\n");
}

/** A property's value as its attribute; undefined for none. */
export const writeProperty = (name: string, value: unknown): string | undefined =>
  name === "puzzle" && Array.isArray(value) ? gridOf(value) : writeValue(name, value);

export function defineProperties(prototype: HTMLElement, attributeNames: readonly string[]): void {
  for (const name of attributeNames) {
    Object.defineProperty(prototype, propertyName(name), {
      configurable: true,
      enumerable: true,
      get(this: HTMLElement) {
        const value = this.getAttribute(name);
        if (FLAGS.includes(name)) return value !== null && isOn(value);
        return value !== null && NUMBERS.includes(name) ? numberOrText(value) : value;
      },
      set(this: HTMLElement, value: unknown) {
        setAttribute(this, name, writeProperty(name, value));
      },
    });
  }
}

/** A value that was set before the element was defined hides the property, so it is set again. */
export function adoptProperties(element: HTMLElement, attributeNames: readonly string[]): void {
  const own = element as unknown as Record<string, unknown>;
  for (const name of attributeNames.map(propertyName).filter((each) => Object.hasOwn(element, each))) {
    const value = own[name];
    delete own[name];
    own[name] = value;
  }
}
