// The styles of the element's two shadow trees: its own, and its replay's.
import editor from "./editor/editor.css";
import setup from "./parts/setup.css";
import toolbar from "./parts/toolbar.css";
import verdict from "./parts/verdict.css";
import output from "./replay/output.css";
import replay from "./replay/replay.css";
import studio from "./studio.css";

export const STUDIO_STYLES = editor + output + toolbar + setup + verdict + studio;
export const REPLAY_STYLES = editor + output + replay;
