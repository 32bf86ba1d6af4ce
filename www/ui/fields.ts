// Form controls that show a value of the model and report the reader's changes.
import { h, hasFocus, setChildren } from "./dom.js";

export interface Field<T> {
  element: HTMLElement;
  show(value: T): void;
}

export function labelled(label: string, control: HTMLElement): HTMLLabelElement {
  return h("label", { class: "field" }, h("span", {}, label), control);
}

/** A drop-down list. A value that is not among the choices is listed for as long as it is shown. */
export function select<T>(choices: readonly T[], name: (value: T) => string, onChange: (value: T) => void): Field<T> {
  const element = h("select");
  let listed: readonly T[] = [];
  element.addEventListener("change", () => onChange(listed[element.selectedIndex] as T));
  return {
    element,
    show(value) {
      const wanted = choices.includes(value) ? choices : [value, ...choices];
      if (wanted.length !== listed.length || wanted[0] !== listed[0]) {
        listed = wanted;
        setChildren(element, ...listed.map((choice) => h("option", { value: String(choice) }, name(choice))));
      }
      if (element.selectedIndex !== listed.indexOf(value)) element.selectedIndex = listed.indexOf(value);
    },
  };
}

/** A number field. What the reader types stays in it, right or wrong, until they leave it. */
export function numberField(min: number, max: number | undefined, onChange: (typed: string) => void): Field<number> {
  const element = h("input", { type: "number", inputmode: "numeric", min, max });
  let shown = "";
  let isTyping = false;
  element.addEventListener("input", () => {
    isTyping = true;
  });
  element.addEventListener("change", () => {
    isTyping = false;
    onChange(element.value);
  });
  element.addEventListener("blur", () => {
    isTyping = false;
    element.value = shown;
  });
  return {
    element,
    show(value) {
      const hasChanged = shown !== String(value);
      shown = String(value);
      if (!isTyping && (hasChanged || !hasFocus(element))) element.value = shown;
    },
  };
}
