// Puts text on the clipboard.
import { h } from "./dom.js";

/** The old way, for pages that are not served securely and frames that are denied the clipboard. */
function copyBySelection(text: string, source: HTMLElement): boolean {
  const field = h("textarea", { class: "probe", readonly: true, tabindex: -1 }, text);
  source.after(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  source.focus({ preventScroll: true });
  field.remove();
  return isCopied;
}

/** Says whether it worked. `source` is the pressed control, which keeps the focus. */
export async function copyText(text: string, source: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copyBySelection(text, source);
  }
}
