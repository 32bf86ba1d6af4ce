// A modal dialog of the page.
import { button, type Child, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import type { App } from "./app.js";

function focused(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/**
 * Shows the content until Escape, the close button or a click outside. Then the keys go back to the figure, unless the
 * reader came by keyboard: the browser returns them to where they were.
 */
export function openDialog(app: App, title: string, ...content: Child[]): HTMLDialogElement {
  const cameByKey = focused()?.matches(":focus-visible");
  const close = button({ class: "close", "aria-label": app.words.close }, () => dialog.close(), icon("close"));
  const body = h("div", {}, h("div", { class: "title" }, h("h2", {}, title), close), ...content);
  const dialog = document.body.appendChild(h("dialog", { "aria-label": title }, body));
  dialog.addEventListener("mousedown", ({ target }) => target === dialog && dialog.close());
  // The browser's Back button works behind a dialog, which would then speak of another board.
  const leave = () => dialog.close();
  addEventListener("hashchange", leave);
  dialog.addEventListener("close", () => {
    removeEventListener("hashchange", leave);
    dialog.remove();
    if (!cameByKey || focused() === document.body) app.element.focus({ preventScroll: true });
  });
  dialog.showModal();
  return dialog;
}
