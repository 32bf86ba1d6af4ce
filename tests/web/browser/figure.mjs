// Drives one element as a reader does: by roles and names, so that no test depends on the layout.
import { openMarkup, openPage } from "./harness.mjs";

export { EASY, EASY_SOLVED } from "../puzzles.mjs";

export const line = ({ board }) => board.map((digit) => ".123456789ABCDEFG"[digit]).join("");

/** The queens of a view, as the `given` attribute writes them. */
export const squares = ({ board, size }) =>
  board.flatMap((queen, cell) => (queen ? [`${Math.floor(cell / size)},${cell % size}`] : [])).join(" ");

export class Figure {
  constructor(page) {
    this.page = page;
    this.host = page.locator("backstep-queens:visible, backstep-sudoku:visible").first();
    this.status = this.host.getByRole("status").first();
    this.alert = this.host.locator("[role=alert]:visible").first();
    this.cells = this.host.locator("[role=grid]").first().locator("[role=gridcell]");
    page.setDefaultTimeout(20_000);
  }

  button = (name) => this.host.getByRole("button", { name, exact: true }).first();
  field = (name) => this.host.getByRole(name === "Size" ? "spinbutton" : "combobox", { name }).first();
  run = (action, argument) => this.host.evaluate(action, argument);
  view = () => this.run((element) => element.view());
  step = async () => (await this.view()).step;
  says = (words) => this.status.filter({ hasText: words }).waitFor();
  warns = (words) => this.alert.filter({ hasText: words }).waitFor();

  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Pastes on the board without the system's clipboard. */
  paste(text) {
    return this.cells.first().evaluate((cell, content) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", content);
      cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true }));
    }, text);
  }

  /** Sets attributes in one go; `null` removes one. */
  set(attributes) {
    return this.run((element, changes) => {
      for (const [name, value] of Object.entries(changes)) {
        if (value === null) element.removeAttribute(name);
        else element.setAttribute(name, value);
      }
    }, attributes);
  }

  /** Waits until the view satisfies `condition`, which runs in the page, and gives that view. */
  async until(condition) {
    const found = `((view) => view && (${condition})(view) && view)(${this.#element}?.view?.())`;
    return (await this.page.waitForFunction(found)).jsonValue();
  }

  finished = () => this.until((view) => view.finished);

  /** Lets a stray loop, if there is one, take its steps. */
  frames(count = 5) {
    return this.page.evaluate(async (frames) => {
      for (let frame = 0; frame < frames; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** Collects the `detail` of a DOM event as it reaches the document; gives a function that reads them. */
  async record(type) {
    const heard = await this.page.evaluateHandle((name) => {
      const events = [];
      document.addEventListener(name, ({ detail, composed }) => {
        const isError = detail instanceof Backstep.BackstepError;
        if (composed) events.push(isError ? { code: detail.code, cells: detail.cells } : detail);
      });
      return events;
    }, type);
    return () => heard.jsonValue();
  }

  #element = `document.querySelector(":is(backstep-queens, backstep-sudoku):not([hidden])")`;
}

async function ready(page) {
  const figure = new Figure(page);
  await figure.cells.first().waitFor();
  return figure;
}

export const embed = async (t, markup, options) => ready(await openMarkup(t, markup, options));
export const visit = async (t, path, options) => ready(await openPage(t, path, options));
export const queens = (t, attributes = "", options = {}) =>
  embed(t, `<backstep-queens ${attributes}></backstep-queens>`, options);
export const sudoku = (t, attributes = "", options = {}) =>
  embed(t, `<backstep-sudoku ${attributes}></backstep-sudoku>`, options);
