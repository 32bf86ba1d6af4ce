// Random links to figures, which between them have every strategy, mode, convention, language and theme.
import { importSources } from "../../api/sources.mjs";
import { EASY, SIX } from "../../puzzles.mjs";

const { AXES, LABELS, LANGUAGES, MARKS, exerciseLink, wholeQueens, wholeSudoku } = await importSources(
  "entries/puzzles",
  "page/homework/model/links",
  "text/catalog",
  "text/conventions",
);

const namesOf = ({ strategies }) => strategies.map(({ name }) => name);

export const CHOICES = {
  strategy: { queens: namesOf(wholeQueens), sudoku: namesOf(wholeSudoku) },
  by: AXES,
  labels: LABELS,
  marks: [...MARKS, "none"],
  lang: LANGUAGES,
  theme: ["light", "dark"],
};

export const USUAL_STRATEGY = { queens: wholeQueens.defaultStrategy, sudoku: wholeSudoku.defaultStrategy };

const POSITIONS = {
  queens: [{ n: 4 }, { n: 5, given: "0,1" }, { n: 6 }, { n: 8, given: "b4 d5" }, { n: 7, seed: 3 }, { n: 3 }, {}],
  sudoku: [{ size: 4 }, { puzzle: SIX }, { puzzle: EASY }, { puzzle: "1..............2" }, { size: 6, seed: 2 }],
};
const EXTRAS = [
  { "max-solutions": 3 },
  { to: 40 },
  { to: 25, loop: "" },
  { show: "solution" },
  { highlight: "0,0 1,2" },
  { pruned: "", speed: 20 },
  { panels: "controls narration settings trace" },
  { at: "guess:1" },
  { readonly: "" },
  {},
];

export const linkTo = (puzzle, attributes) => `#${puzzle}?${new URLSearchParams(attributes)}`;

export const EXERCISE = exerciseLink({
  figure: { puzzle: "queens", attributes: { n: "6" } },
  from: 0,
  decisions: 20,
  title: "",
});

/** Gives a function that deals the next link. */
export function links({ below, deck, pick }) {
  const searches = Object.entries(CHOICES.strategy).flatMap(([puzzle, names]) => names.map((name) => [puzzle, name]));
  const [search, by, extra] = [deck(searches), deck(CHOICES.by), deck(EXTRAS)];
  const modes = [
    () => ({}),
    () => ({ mode: "predict" }),
    () => ({ "by-line": "", line: below(3) }),
    (puzzle) => ({ versus: pick(CHOICES.strategy[puzzle]) }),
  ];
  const mode = { queens: deck(modes), sudoku: deck(modes) };
  const looks = ["labels", "marks", "lang", "theme"].map((name) => [name, deck([...CHOICES[name], null])]);
  return () => {
    const [puzzle, strategy] = search();
    const withOwnAnswer = (more) => (more.show && puzzle === "queens" ? { show: "most" } : more);
    return linkTo(puzzle, {
      ...pick(POSITIONS[puzzle]),
      strategy,
      at: below(20),
      ...mode[puzzle]()(puzzle),
      ...(puzzle === "queens" && { by: by() }),
      ...Object.fromEntries(looks.map(([name, deal]) => [name, deal()]).filter(([, value]) => value !== null)),
      ...withOwnAnswer(extra()),
    });
  };
}
