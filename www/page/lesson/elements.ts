// `dist/page/elements.js`: `backstep.js` for the lessons. It is larger, since it is not packed, and so starts far sooner on a phone.
import "../../entries/whole-script.js";
