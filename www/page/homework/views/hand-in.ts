// The parts of an exercise that ask for a student's name, and that give them their result link.
import { h, setText } from "../../../ui/dom.js";
import { addressOf } from "../../address.js";
import { resultLink, type Submission } from "../model/links.js";
import { keyOf, LONGEST_NAME, tidy } from "../model/names.js";
import { LinkBox, type ViewContext } from "./view.js";

function nameField({ words }: ViewContext): [HTMLElement, HTMLInputElement] {
  // The next student at this computer is not to be offered the last one's name.
  const input = h("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    spellcheck: "false",
    dir: "auto",
  });
  return [h("label", { class: "field" }, words.yourName, input), input];
}

export function nameForm(note: string, context: ViewContext, onName: (name: string) => void): HTMLElement {
  const { words } = context;
  const [field, input] = nameField(context);
  const refusal = h("p", { class: "problem", role: "alert" });
  // No form: a sandboxed frame may not submit one.
  const start = h("button", { type: "button", class: "primary" }, words.start);
  start.addEventListener("click", () => {
    if (keyOf(input.value)) return onName(tidy(input.value));
    setText(refusal, words.nameMissing);
    input.focus();
  });
  // The Enter that ends a word in an input method, which Safari reports as key 229, is not meant for this.
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    start.click();
  });
  return h(
    "div",
    { class: "name" },
    h("div", { class: "line" }, field, start),
    refusal,
    h("p", { class: "minor" }, note),
  );
}

/** `update` follows the attempt. Work that has no name yet is given one here. */
export function handIn(current: () => Submission, context: ViewContext): { element: HTMLElement; update(): void } {
  const { words } = context;
  const link = new LinkBox(words.resultLink, words);
  const [field, input] = nameField(context);
  const address = () => {
    const { assignment, work } = current();
    const name = work.name || tidy(input.value);
    return name ? addressOf(resultLink({ assignment, work: { ...work, name } })) : null;
  };
  const update = () => link.show(address() ?? "");
  const write = () => {
    if (!address()) setText(link.status, words.nameMissing);
    return address();
  };
  input.addEventListener("input", update);
  update();
  const copy = link.copier(words.copyResult, write, "primary");
  const element = h(
    "div",
    { class: "hand-in" },
    h("p", { class: "minor" }, words.handInNote),
    !current().work.name && field,
    link.box,
    h("div", { class: "line" }, copy, link.status),
  );
  return { element, update };
}
