import "./style/main.css";

import { type Child, box, fill, html } from "./dom";
import { currentRoute, showScreens } from "./screen";
import { arithView } from "./views/arith";
import { bookView } from "./views/book/form";
import { hexapawnView } from "./views/hexapawn/play";
import { ladderView } from "./views/ladder";
import { munchView } from "./views/munch/play";
import { nonogramView } from "./views/nonogram/play";
import { studioView } from "./views/nonogram/studio";
import { queensView } from "./views/queens/play";
import { backtrackingView, distinctView } from "./views/queens/search";
import { sudokuView } from "./views/sudoku/play";
import { raceView } from "./views/sudoku/race";
import { setterView } from "./views/sudoku/setter";

interface Page {
  route: string;
  tab: string;
  view: () => Child[];
}

interface Puzzle {
  name: string;
  lead: string;
  pages: [Page, ...Page[]];
}

const puzzles: [Puzzle, ...Puzzle[]] = [
  {
    name: "Sudoku",
    lead: "Put each digit once in every row, column and box.",
    pages: [
      { route: "sudoku", tab: "Play", view: sudokuView },
      { route: "sudoku/set", tab: "Set", view: setterView },
      { route: "sudoku/race", tab: "Race", view: raceView },
    ],
  },
  {
    name: "Nonogram",
    lead: "The numbers are the lengths of each line's blocks, in order.",
    pages: [
      { route: "nonogram", tab: "Play", view: nonogramView },
      { route: "nonogram/make", tab: "Make", view: studioView },
    ],
  },
  {
    name: "Queens",
    lead: "No two queens may share a row, a column or a diagonal.",
    pages: [
      { route: "queens", tab: "Play", view: queensView },
      { route: "queens/trace", tab: "Backtracking", view: backtrackingView },
      { route: "queens/distinct", tab: "Solutions", view: distinctView },
    ],
  },
  {
    name: "Ladder",
    lead: "Change one letter at a time, through real words only.",
    pages: [{ route: "ladder", tab: "Play", view: ladderView }],
  },
  {
    name: "Hexapawn",
    lead: "A robot made of 24 matchboxes learns from every game it loses.",
    pages: [{ route: "hexapawn", tab: "Play", view: hexapawnView }],
  },
  {
    name: "Nanomunchers",
    lead: "A muncher tries its four directions round and round. Can it eat every node?",
    pages: [{ route: "munch", tab: "Play", view: munchView }],
  },
  {
    name: "One digit",
    lead: "Write a number with the fewest copies of one digit, using + − × ÷ and brackets.",
    pages: [{ route: "arith", tab: "Play", view: arithView }],
  },
  {
    name: "Book",
    lead: "A print-ready PDF of proved puzzles, with rules, answers and a cover.",
    pages: [{ route: "book", tab: "Make", view: bookView }],
  },
];

function link(route: string, label: string, current: boolean): HTMLElement {
  return html("a", { href: `#/${route}`, "aria-current": current && "page" }, label);
}

function showRoute(): void {
  const route = currentRoute();
  const puzzle = puzzles.find(({ pages }) => pages.some((page) => page.route === route)) ?? puzzles[0];
  const page = puzzle.pages.find((each) => each.route === route) ?? puzzle.pages[0];
  if (page.route !== route) history.replaceState(null, "", `#/${page.route}`);
  document.title = `${puzzle.name} · unriddle`;

  const [nav, main] = [document.querySelector("nav"), document.querySelector("main")];
  if (!nav || !main) return;
  fill(nav, ...puzzles.map((each) => link(each.pages[0].route, each.name, each === puzzle)));
  const tabs = puzzle.pages.map((each) => link(each.route, each.tab, each === page));
  fill(
    main,
    box(
      "heading",
      html("div", {}, html("h1", { tabindex: -1 }, puzzle.name), html("p", {}, puzzle.lead)),
      tabs.length > 1 && html("nav", { class: "switcher", "aria-label": puzzle.name }, ...tabs),
    ),
    ...page.view(),
  );
  nav.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest", inline: "center" });
  document.querySelector("h1")?.focus();
}

showScreens(showRoute);
