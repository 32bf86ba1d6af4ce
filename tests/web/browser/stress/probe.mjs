// The stress tests' eyes and hands inside the page. They read only what a reader or a script could.
import { openPage } from "../harness.mjs";
import { SEED } from "./random.mjs";

/** Runs before the page's own script, and defines `probe`. */
function install(seed) {
  const realNow = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => realNow() + skipped;
  // New puzzle draws from this.
  let state = seed;
  Math.random = () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };

  const isShown = (element) => element.checkVisibility();
  const host = () => [...document.querySelectorAll("backstep-queens, backstep-sudoku, backstep-program")].find(isShown);
  const all = (selector) => [...(host()?.shadowRoot?.querySelectorAll(selector) ?? [])];
  const shown = (selector) => all(selector).filter(isShown);
  const textOf = (selector) => shown(selector)[0]?.textContent;
  const frame = () => new Promise(requestAnimationFrame);

  function digest(canvas) {
    const { width, height } = canvas;
    if (!width) return "blank";
    const { buffer } = canvas.getContext("2d").getImageData(0, 0, width, height).data;
    return new Int32Array(buffer).reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0);
  }

  function figure(element) {
    const canvases = shown("[part=board] canvas");
    return {
      view: element.view(),
      snapshot: element.snapshot(),
      result: element.result(),
      hasVerdict: shown("[part=answers]").length > 0,
      isHinting: shown(".hinting").length > 0,
      sentence: textOf("[part=narration] [role=status], [part=narration][role=status]"),
      cells: all("[role=gridcell]").map((cell) => cell.ariaLabel),
      pictures: Object.fromEntries(canvases.map((canvas, lane) => [`${lane}: ${canvas.width}`, digest(canvas)])),
      // A reader may have other panels on show than their link opens.
      panels: {
        score: textOf("[part=score]"),
        counters: textOf("[part=counters]"),
        lanes: shown(".lane dd").map((each) => each.textContent),
        speed: shown("[part=controls] select")[0]?.value,
        settings: shown("[part=settings]")[0] && all("[part=settings] select").map((list) => list.value),
        stack: textOf("[part=stack] [aria-current]"),
        trace: textOf(".log [aria-current]"),
      },
    };
  }

  window.probe = {
    host,
    shown,
    frame,
    reseed() {
      state = seed;
    },

    look() {
      const [element, { lang, dataset }] = [host(), document.documentElement];
      const place = document.body.dataset.homework ?? element?.localName.replace("backstep-", "");
      const isPresenting = document.body.classList.contains("presenting");
      const page = { link: location.hash, place, lang: lang.slice(0, 2), theme: dataset.theme, isPresenting };
      if (place === "program") return { ...page, draft: element.draft, verdict: element.report?.verdict };
      return { ...page, ...(element && figure(element)) };
    },

    /** Closes what an action has opened, and stops what it has started. Says whether the search was moving. */
    async settle() {
      // The address may change only so often, and no check should wait for that.
      skipped += 10_000;
      await frame();
      for (const dialog of [...document.querySelectorAll("dialog"), ...all("dialog")]) dialog.close();
      const isMoving = all("[part=narration][aria-live=off], [part=narration] [aria-live=off]").length > 0;
      if (isMoving) host().pause();
      return isMoving;
    },

    /** A point of the `which`th of the matching parts, scrolled into sight. */
    pointOn(selector, which, across, down) {
      const parts = shown(selector);
      const part = parts[which % parts.length];
      part?.scrollIntoView({ block: "nearest", behavior: "instant" });
      const box = part?.getBoundingClientRect();
      return box && [box.left + box.width * across, box.top + box.height * down];
    },

    paste(text) {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      const target = shown(":focus")[0] ?? document.body;
      target.dispatchEvent(
        new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true, cancelable: true }),
      );
    },

    /** Sets one of the matching lists to its `choice`th option. */
    choose(selector, which, choice) {
      const lists = [...document.querySelectorAll(selector), ...shown(selector)];
      const list = lists[which % lists.length];
      if (!list) return;
      list.selectedIndex = choice % list.length;
      list.dispatchEvent(new Event("change", { bubbles: true }));
    },
  };
}

/** Opens a blank page. Whatever it loads has `probe`, and so has every later page of its context. */
export async function openBlank(t, options) {
  const page = await openPage(t, "about:blank", options);
  await page.context().addInitScript(install, SEED);
  return page;
}

/** Opens the full page, as a file, in such a page. */
export async function openProbed(t, options) {
  const page = await openBlank(t, options);
  await page.goto(new URL("../../../../index.html#queens", import.meta.url).href);
  return page;
}
