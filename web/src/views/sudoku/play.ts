// The screen on which a Sudoku is played: choosing a puzzle, and opening its game.

import { bands, variants } from "../../choices";
import { type Child, aside, box, card, field, fill, form, rulesCard, textArea, toolsCard } from "../../dom";
import { reasonOf } from "../../engine";
import { dayName, rememberedChoice, todaysButton } from "../../game/controls";
import { Game, play } from "../../game/game";
import { gradingOptions, ungraded } from "../../game/grading";
import { recentCard } from "../../game/recent";
import { Status } from "../../status";
import { type SudokuGame, sudokuKind } from "./entries";
import { type Graded, Puzzle, boxShapeOf } from "./puzzle";
import { Table } from "./table";

const kinds = ["classic", ...variants.filter((name) => name !== "samurai")];
const sizes = [4, 6, 8, 9, 10, 12, 14, 15, 16, 18, 20, 21, 22, 24, 25];

function anotherCard(game: SudokuGame, setup: Status): HTMLElement {
  const [kind, size, band] = [
    rememberedChoice("sudoku/variant", kinds, "classic"),
    rememberedChoice("sudoku/size", sizes, 9),
    rememberedChoice("sudoku/band", bands, "easy"),
  ];
  const pasted = textArea("", { placeholder: "a grid, a line of cells or a link" });

  async function generate(date?: string, replace = false): Promise<void> {
    const isClassic = kind.value === "classic";
    const options = {
      size: size.value,
      difficulty: band.value,
      date,
      ...(isClassic ? { symmetry: "rotate180" } : { variant: kind.value }),
    };
    const { puzzle } = await setup.ask<{ puzzle: string }>("sudoku/generate", undefined, options);
    const title = `${size.value}×${size.value} ${kind.value}, ${band.value}${date ? `, ${dayName(date)}` : ""}`;
    play(sudokuKind, { puzzle }, { title }, replace);
  }

  if (!game.state.puzzle) setup.run(() => generate(undefined, true));
  const openPasted = async (): Promise<void> =>
    play(sudokuKind, { puzzle: (await readPlayable(pasted.value, setup))[0].word });
  return card(
    "Another puzzle",
    box("row", field("Kind", kind), field("Size", size), field("Difficulty", band)),
    box(
      "row",
      setup.button("New", generate),
      todaysButton((date) => setup.run(() => generate(date))),
    ),
    form("Open", setup.action(openPasted), field("Paste a puzzle", pasted)),
    setup.element,
  );
}

async function readPlayable(text: string, status: Status): Promise<[Puzzle, Graded]> {
  const puzzle = await Puzzle.read(text, status);
  const graded = await status.attempt<Graded>("sudoku/grade", puzzle.word, gradingOptions);
  if (graded.verdict === "none") throw new Error(`This puzzle has no solution: ${reasonOf(graded)}.`);
  if (graded.verdict === "multiple")
    throw new Error(
      ["This puzzle has more than one solution.", ...puzzle.remarks.map((text) => `Note: ${text}`)].join("\n"),
    );
  return [puzzle, graded];
}

export function sudokuView(): Child[] {
  const game = new Game(sudokuKind);
  const [setup, opening] = [new Status(), new Status()];
  const stage = box("stage", opening.element);
  const tools = toolsCard("Your move");
  const rules = rulesCard(
    "Fill each empty cell so that no digit repeats in a row, a column or a box. r2c1 is row 2, column 1.",
    "Arrow keys move, digits write and Delete erases. P or / takes up the pencil, and Shift with a digit makes one mark. Hints take your marks in a cell as all that it can be.",
  );

  async function open(text: string): Promise<void> {
    const [puzzle, { verdict, band, rating }] = await readPlayable(text, opening);
    if (puzzle.word !== text && !game.canUndo) return play(sudokuKind, { puzzle: puzzle.word }, game.notes, true);
    const isGraded = verdict !== "timeout";
    const kind = `${puzzle.size}×${puzzle.size} ${puzzle.picture ? "variant" : "classic"}`;
    game.keep({ title: isGraded && band ? `${kind}, ${band}` : kind });
    const table = new Table(game, puzzle);
    fill(stage, ...table.stage);
    tools.append(...table.tools);
    const ownRules = stage.querySelector("img")?.alt ?? `Its boxes are ${boxShapeOf(puzzle.size).join(" by ")}.`;
    rules.append(aside(ownRules));
    setup.say(isGraded ? `This one is ${band ?? "beyond the scale"}, rated ${rating.toFixed(1)}.` : ungraded);
  }

  if (game.state.puzzle) opening.run(() => open(game.state.puzzle));
  return [
    game.notice,
    box("layout", stage, box("side", tools, anotherCard(game, setup), recentCard(game, "game"), rules)),
  ];
}
