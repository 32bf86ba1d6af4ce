// What all Backstep scripts on a page share. They are separate bundles, loaded in any order, so it hangs on the global object.

const KEY = Symbol.for("backstep.commons");

/** The value of a name, which the first script to ask for it makes. */
export function shared<Value>(name: string, Kind: new () => Value): Value {
  const host = globalThis as { [KEY]?: Record<string, unknown> };
  host[KEY] ??= {};
  host[KEY][name] ??= new Kind();
  return host[KEY][name] as Value;
}

export const sharedTable = <Value>(name: string): Map<string, Value> => shared(name, Map<string, Value>);

/** A script has added to a table; a figure with this id has changed; or the page has loaded and is idle. */
type Topic = "added" | `#${string}` | "calm";

/** Tells the elements that are on the page, of whichever script. */
export function announce(topic: Topic): void {
  // A script also loads where there are no events, as in a bare realm of Node.
  if (globalThis.EventTarget) shared("news", EventTarget).dispatchEvent(new Event(topic));
}

export function hear(topic: Topic, signal: AbortSignal, listener: () => void): void {
  shared("news", EventTarget).addEventListener(topic, listener, { signal });
}
