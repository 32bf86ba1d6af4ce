// A student's name: as it is shown, and as it is compared.

export const LONGEST_NAME = 80;

/** Controls, and the marks that would turn the rest of a table's row around. Joiners stay: some scripts spell with them. */
const UNSEEN = /[\p{Cc}\p{Bidi_Control}\u200B\uFEFF]/gu;

/** One line of text, as it was typed. */
export function tidy(text: string): string {
  const line = text.normalize("NFC").replace(/\s+/g, " ").replace(UNSEEN, "").trim();
  return [...line].slice(0, LONGEST_NAME).join("").trim();
}

/** The same for a name in another case, width or Unicode form, or with other spaces. */
export function keyOf(name: string): string {
  // Through upper case, ß meets ss and ı meets i; İ leaves a dot behind.
  const folded = tidy(name).normalize("NFKC").toLowerCase().toUpperCase().toLowerCase().replaceAll("i\u0307", "i");
  return folded.replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, "").normalize("NFC");
}
