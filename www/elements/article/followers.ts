// How links and listings hear from their figure. Each side may be of another script, and either may come first.
import { sharedTable } from "../../ui/commons.js";
import type { Controller } from "../controller.js";

function shared<Value>(table: string, key: string, fresh: Value): Value {
  const values = sharedTable<Value>(table);
  if (!values.has(key)) values.set(key, fresh);
  return values.get(key) as Value;
}

export const controllers = shared("article", "controllers", new WeakMap<Element, Controller>());

export function followFigure(id: string, signal: AbortSignal, listener: () => void): void {
  const listeners = shared("followers", id, new Set<() => void>()).add(listener);
  signal.addEventListener("abort", () => {
    listeners.delete(listener);
    if (listeners.size === 0) sharedTable("followers").delete(id);
  });
}

export function tellFollowers(id: string): void {
  for (const listener of sharedTable<Set<() => void>>("followers").get(id) ?? []) listener();
}
