// Follows the page around the figures: its language, its theme and its printing. All figures share one set of listeners.

/** `looks` concerns only a figure that is drawn. `printed` follows `print`, once every figure has been built for it. */
export type PageChange = "language" | "looks" | "print" | "printed";

export const DARK_SYSTEM = "(prefers-color-scheme: dark)";

const listeners = new Set<(change: PageChange) => void>();
let paper: MediaQueryList | undefined;
let isAboutToPrint = false;

export const isPrinting = (): boolean => isAboutToPrint || paper?.matches === true;

/** The nearest `lang`, looking out through shadow roots. */
export function inheritedLanguage(element: Element): string {
  const root = element.getRootNode();
  const declared = element.closest("[lang]")?.getAttribute("lang");
  return declared ?? (root instanceof ShadowRoot ? inheritedLanguage(root.host) : "");
}

function announce(...changes: PageChange[]): void {
  for (const change of changes) for (const listener of listeners) listener(change);
}

function listen(): MediaQueryList {
  const setPrinting = (isOn: boolean) => {
    isAboutToPrint = isOn;
    announce("print", "printed");
  };
  addEventListener("beforeprint", () => setPrinting(true));
  addEventListener("afterprint", () => setPrinting(false));
  // Only now can a figure tell that the script of its language is not coming.
  addEventListener("load", () => announce("language"));
  for (const query of [DARK_SYSTEM, "(forced-colors: active)"]) {
    matchMedia(query).addEventListener("change", () => announce("looks"));
  }
  new MutationObserver(() => announce("language")).observe(document, { subtree: true, attributeFilter: ["lang"] });
  // Most theme switches are an attribute of the root element. Some pages write its `style` on every frame; if that
  // changes a colour, the probes say so.
  const onAttributes = (records: MutationRecord[]) =>
    records.some(({ attributeName }) => attributeName !== "style") && announce("looks");
  new MutationObserver(onAttributes).observe(document.documentElement, { attributes: true });
  const query = matchMedia("print");
  query.addEventListener("change", () => setPrinting(isAboutToPrint));
  return query;
}

export function watchHostPage(signal: AbortSignal, listener: (change: PageChange) => void): void {
  paper ??= listen();
  listeners.add(listener);
  signal.addEventListener("abort", () => listeners.delete(listener));
}
