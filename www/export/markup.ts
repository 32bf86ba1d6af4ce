// Writes HTML and SVG as text.

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

export const escapeText = (text: string): string => text.replace(/[&<>"]/g, (character) => ENTITIES[character] ?? "");

/** An element around markup. An undefined attribute is left out, and an empty one is written bare. */
export function tag(name: string, attributes: Record<string, string | number | undefined>, markup = ""): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return "";
    if (value === "") return ` ${key}`;
    return ` ${key}="${typeof value === "number" ? Number(value.toFixed(3)) : escapeText(value)}"`;
  });
  return `<${name}${written.join("")}>${markup}</${name}>`;
}
