// Registers the author's elements. They are the same in every script, so the first one's serve all figures.
import { type CueProperties, defineProperties } from "../properties.js";
import { LinkElement } from "./link.js";
import { ListingElement } from "./listing.js";
import { NoteElement } from "./note.js";

export type BackstepNote = NoteElement & CueProperties;
export type BackstepLink = LinkElement & CueProperties;
export type BackstepListing = ListingElement;

declare global {
  interface HTMLElementTagNameMap {
    "backstep-note": BackstepNote;
    "backstep-link": BackstepLink;
    "backstep-listing": BackstepListing;
  }
}

/** Does nothing where there is no DOM. */
export function defineArticleElements(): void {
  const kinds = { "backstep-note": NoteElement, "backstep-link": LinkElement, "backstep-listing": ListingElement };
  for (const [tag, Kind] of Object.entries(kinds)) {
    if (!globalThis.customElements || customElements.get(tag)) continue;
    defineProperties(Kind.prototype, Kind.observedAttributes);
    customElements.define(tag, Kind);
  }
}
