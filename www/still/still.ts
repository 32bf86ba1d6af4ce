// One figure with no screen: an element's session, run until it stands still, and drawn as the page exports it.
import { Growth } from "../activities/race/growth.js";
import { budget, object } from "../core/arguments.js";
import { BackstepError } from "../core/error.js";
import { writeProperty } from "../elements/properties.js";
import * as puzzles from "../entries/puzzles.js";
import { wholeKit } from "../entries/whole-kit.js";
import { alternativeOf, type PicturePart } from "../export/alternative.js";
import { type Drawing, stacked, toSvg } from "../export/drawing.js";
import { legendDrawing } from "../export/legend.js";
import { boardsOf, inLanes, type Painting, planTrees } from "../export/pictures.js";
import { Figure } from "../model/figure.js";
import type { Attributes, Puzzle } from "../model/puzzle.js";
import { Session } from "../model/session.js";
import { oneOf, SETTING_NAMES } from "../model/settings.js";
import { languageOf } from "../text/catalog.js";
import { textOf } from "../text/en.js";
import { darkRules, PALETTES } from "./palettes.js";
import { WaitingClock } from "./waiting-clock.js";

const PUZZLES: readonly Puzzle[] = Object.values(puzzles);
const BUDGET_MS = 60_000;
const AUTO_CLASS = "backstep-auto";

function puzzleNamed(name: unknown): Puzzle {
  const names = PUZZLES.map((puzzle) => puzzle.name);
  return PUZZLES[names.indexOf(oneOf("the puzzle", String(name), names))] as Puzzle;
}

function attributesFor(puzzle: Puzzle, values: unknown): Attributes {
  if (typeof values !== "object" || values === null || Array.isArray(values))
    throw new BackstepError("invalid", 'the attributes must be an object, such as { at: 5, lang: "ja" }');
  const known = [...puzzle.format.attributes, ...SETTING_NAMES, "lang"];
  const pairs = Object.entries(values).map(([name, value]) => {
    if (!known.includes(name))
      throw new BackstepError("invalid", `${puzzle.name} has no attribute "${name}"; it has ${known.join(", ")}`);
    return [name, writeProperty(name, value)];
  });
  return Object.fromEntries(pairs.filter(([, value]) => value !== undefined));
}

export class Still {
  readonly session: Session;
  readonly #attributes: Attributes;
  readonly #part: PicturePart;
  readonly #clock: WaitingClock;
  readonly #errors: BackstepError[] = [];

  /** Its arguments are a caller's, and may be anything. It holds memory until `session` is closed. */
  constructor(name: unknown, values: unknown, part: unknown, options: { budgetMs?: number }) {
    const puzzle = puzzleNamed(name);
    this.#attributes = attributesFor(puzzle, values);
    this.#part = oneOf("part", String(part), ["board", "tree"]);
    this.#clock = new WaitingClock(budget(object("options", options).budgetMs ?? BUDGET_MS));
    const figure = Figure.of(puzzle).author(this.#attributes, "");
    if (figure.errors[0]) throw figure.errors[0];
    this.session = new Session(figure, {
      clock: this.#clock,
      kinds: wholeKit.modes,
      // A race's plot is in neither picture.
      companions: wholeKit.companions.filter((Kind) => Kind !== Growth),
      allowsAutoplay: () => false,
      changed() {},
      edited() {},
      failed: (error) => this.#errors.push(error),
    });
  }

  /** Goes to the figure's own step, or to another, and throws what the element would show as an error. */
  arrive(step?: number): void {
    if (step === undefined) this.session.setNearness("near");
    else this.session.author({ ...this.#attributes, at: String(step), line: "0" }, "");
    this.#clock.settle();
    // A board can show its clashing givens, but they leave no search to have a tree.
    const error = this.#errors.find(({ code }) => code !== "conflict" || this.#part === "tree");
    if (error) throw error;
  }

  draw(): { svg: string; text: string } {
    const { session } = this;
    const { scene } = session;
    const { theme } = session.figure.settings;
    const palette = PALETTES[theme === "dark" ? "dark" : "light"];
    const painting = {
      session,
      text: textOf(session, languageOf(this.#attributes.lang ?? "en")),
      palette: () => palette,
    };
    const pictures = this.#part === "board" ? boardsOf(painting, scene) : this.#trees(painting);
    const alternative = alternativeOf(painting, scene, this.#part);
    const sheet = theme === "auto" ? { className: AUTO_CLASS, rules: darkRules(`.${AUTO_CLASS}`) } : undefined;
    const lanes = inLanes(painting, scene, pictures);
    // On screen it comes with the narration, which a picture lacks, so it has to be asked for.
    const hasLegend = this.#part === "board" && /legend|all/i.test(this.#attributes.marks ?? "");
    const whole = hasLegend ? stacked([lanes, legendDrawing(painting, lanes.size[0])]) : lanes;
    return { svg: toSvg(whole, palette, alternative, sheet), text: alternative.title };
  }

  #trees(painting: Painting): Drawing[] {
    const { scene, player } = this.session;
    const { outline, drawer } = planTrees(painting, scene);
    // With no limit on its time, an outline is never null.
    return drawer(player.searches.flatMap((search) => outline(search, Infinity) ?? []))(scene);
  }
}
