// The full page. Its script holds the elements too, so that the WebAssembly is loaded once.
import "../entries/whole-script.js";
import { companions } from "../entries/whole-kit.js";
import { setShown, setText } from "../ui/dom.js";
import { pageTools } from "../workbench/settings-panel.js";
import { App } from "./app.js";
import { watchPageArrivals } from "./arrivals.js";
import { watchClassroomKeys } from "./classroom.js";
import { watchFrameHeight } from "./frame-height.js";
import { Greeting } from "./greeting.js";
import { header } from "./header.js";
import { newPuzzleButton } from "./new-puzzle/button.js";
import { adoptPageStyles } from "./styles.js";

adoptPageStyles();
companions.push(Greeting);

const problem = document.getElementById("problem") as HTMLElement;
const app = new App(() => {
  document.title = app.words.title;
  setText(problem, app.problem?.(app.words) ?? "");
  setShown(problem, app.problem !== null);
  updateHeader();
  // The tab of code is empty until its script has come.
  if (app.problem || app.element.matches(":defined")) fitFrame?.();
});
const fitFrame = app.isEmbedded ? watchFrameHeight(document.querySelector("main") as HTMLElement) : null;
const updateHeader = header(app, document.querySelector("header") as HTMLElement);

// With the focus nowhere, as after a click on the background, the keys still drive the one figure.
document.addEventListener("keydown", (event) => {
  if (event.target !== document.body || event.key === "Tab") return;
  const { element } = app;
  element.focus({ preventScroll: true });
  const isUnused = element.shadowRoot?.activeElement?.dispatchEvent(new KeyboardEvent("keydown", event));
  if (isUnused === false) event.preventDefault();
});

pageTools.push((context) => newPuzzleButton(context, app));
watchClassroomKeys(app);
watchPageArrivals(app);
document.getElementById("unbuilt")?.remove();
document.body.classList.toggle("embedded", app.isEmbedded);
app.start();
