// The bare view and its iframe agree on a height: the view asks its host for one, and makes do with what it gets.
import { type FrameHeights, USUAL_FRAME_HEIGHT } from "../export/html.js";

/** As LTI and SPLICE name the message, so that course platforms follow it. */
const SUBJECT = "lti.frameResize";
/** A lower frame of this width counts as a phone held sideways, whose layout would ask for another height. See phone.css. */
const UPRIGHT = { width: 520, height: 481 };
const SQUEEZES = [0, 10, 20, 40, 60, 80, 110, 140, 180];

/** An article's column on a phone and on a wider screen. */
const COLUMNS = { phone: 350, wide: 700 };
const PATIENCE_MS = 5000;

/** With the board at its usual size. It must not depend on the frame's height, or the two would chase each other. */
function wantedHeight(main: HTMLElement): number {
  main.style.setProperty("--slack", "0px");
  const height = Math.ceil(main.getBoundingClientRect().height);
  main.style.removeProperty("--slack");
  const couldTurn = innerWidth >= UPRIGHT.width && !main.querySelector('[layout*="panels" i]:not([hidden])');
  return couldTurn ? Math.max(height, UPRIGHT.height) : height;
}

/** The style sheet gives the board the difference. Less may have to do, since a narrower board has more lines under it. */
function fitBoard(main: HTMLElement, wanted: number): void {
  const fitsWith = (less: number) => {
    main.style.setProperty("--wanted", `${wanted + less}px`);
    return main.offsetHeight <= innerHeight;
  };
  if (!SQUEEZES.some(fitsWith)) fitsWith(0);
}

/** Gives the function to call whenever `main` shows another figure. From its first call on, every change is reported. */
export function watchFrameHeight(main: HTMLElement): () => void {
  let reported: number | undefined;
  function report(): number {
    const height = wantedHeight(main);
    // A height is no secret, and the host may be any site. A hidden frame has none.
    if (height !== reported && innerWidth > 0 && parent !== window) {
      parent.postMessage({ subject: SUBJECT, message_id: `backstep-height-${performance.now()}`, height }, "*");
      reported = height;
    }
    return height;
  }
  // Not on every change of the content: the board would move under the reader's pointer.
  const fit = () => fitBoard(main, report());
  addEventListener("resize", fit);
  // Timers, since a frame that is out of sight gets no animation frames.
  const observer = new ResizeObserver(() => setTimeout(report));
  return () => {
    observer.observe(main);
    setTimeout(fit);
  };
}

function measureFrame(src: string, width: number): Promise<number> {
  const frame = Object.assign(document.createElement("iframe"), { src, width, height: USUAL_FRAME_HEIGHT });
  frame.style.cssText = "position: fixed; top: 0; left: 0; border: 0; visibility: hidden";
  return new Promise((resolve) => {
    const finish = (height: number) => {
      clearTimeout(timer);
      removeEventListener("message", hear);
      frame.remove();
      resolve(height);
    };
    const hear = ({ source, data }: MessageEvent) =>
      source === frame.contentWindow && data?.subject === SUBJECT && finish(data.height);
    // The site may forbid frames.
    const timer = setTimeout(finish, PATIENCE_MS, USUAL_FRAME_HEIGHT);
    addEventListener("message", hear);
    document.body.append(frame);
  });
}

/** Opens the bare view at `src` out of sight, to hear what it asks for. */
export async function measureFrames(src: string): Promise<FrameHeights> {
  const [phone, wide] = await Promise.all([measureFrame(src, COLUMNS.phone), measureFrame(src, COLUMNS.wide)]);
  return { phone, wide };
}
