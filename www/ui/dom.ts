// Builds and updates DOM nodes. Text only ever becomes text nodes, so it is safe under Trusted Types too.

type Attributes = Record<string, string | number | boolean | undefined>;
/** Where there is no DOM, a script must still load, for the sake of its API. */
export const Emitter = globalThis.EventTarget ?? (Object as unknown as typeof EventTarget);

export type Child = Node | string | false | null | undefined;

/** Sets an attribute, or removes it for `false` or `undefined`. Touches nothing if it is already so. */
export function setAttribute(element: Element, name: string, value: Attributes[string]): void {
  const text = value === true ? "" : value === false || value === undefined ? null : String(value);
  if (element.getAttribute(name) === text) return;
  if (text === null) element.removeAttribute(name);
  else element.setAttribute(name, text);
}

export function setText(node: Node, text: string): void {
  if (node.textContent === text) return;
  // A text node that stays spares the browser the styles and boxes of a new one.
  const only = text && node.firstChild === node.lastChild && node.firstChild;
  (only instanceof Text ? only : node).textContent = text;
}

export function setChildren(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** As `setChildren`, but keeps each child that already looks right, and with it the browser's work on it. */
export function patchChildren(parent: Element, ...children: Child[]): void {
  const wanted = children.filter((child): child is Node | string => Boolean(child));
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
  wanted.forEach((child, index) => {
    const old = parent.childNodes[index];
    if (!old) parent.append(child);
    else if (!(child instanceof Node && old.isEqualNode(child))) old.replaceWith(child);
  });
}

export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) setAttribute(element, name, value);
  setChildren(element, ...children);
  return element;
}

export function button(
  attributes: Attributes,
  onPress: (event: MouseEvent) => void,
  ...children: Child[]
): HTMLButtonElement {
  const element = h("button", { type: "button", ...attributes }, ...children);
  element.addEventListener("click", (event) => {
    if (element.getAttribute("aria-disabled") !== "true") onPress(event);
  });
  return element;
}

/** Not the `disabled` attribute, which would drop the focus and with it every key. */
export function setEnabled(element: Element, enabled: boolean): void {
  setAttribute(element, "aria-disabled", !enabled && "true");
}

export function hasFocus(element: Element): boolean {
  return element.contains((element.getRootNode() as Document | ShadowRoot).activeElement ?? null);
}

/** If the focus is within an element, its nearest focusable ancestor takes it. */
export function passFocusUp(element: Element): void {
  if (hasFocus(element)) element.parentElement?.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
}

/** Hides or shows an element, and does not let it take the focus with it. */
export function setShown(element: HTMLElement, shown: boolean): void {
  if (!shown && !element.hidden) passFocusUp(element);
  setAttribute(element, "hidden", !shown);
}

/** Keeps a handled event from scrolling the page or reaching its listeners. */
export function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Fires one of the elements' public events. */
export function emit(element: Element, type: string, detail: unknown): void {
  element.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
