// The screen on which a nonogram is played: choosing a puzzle, and opening its game.

import { bands, themes } from "../../choices";
import { type Child, box, card, field, fileButton, fill, rulesCard, toolsCard } from "../../dom";
import { type Input, inputOf, reasonOf } from "../../engine";
import { dayName, rememberedChoice, todaysButton } from "../../game/controls";
import { Game, play } from "../../game/game";
import { gradingOptions, ungraded } from "../../game/grading";
import { recentCard } from "../../game/recent";
import { Status } from "../../status";
import { type NonogramGame, nonogramKind, readPuzzle } from "./puzzle";
import { Table } from "./table";

/** Goes to the game of any puzzle that the engine reads. */
export async function playNonogram(input: Input, status: Status, title?: string, replace = false): Promise<void> {
  const puzzle = await readPuzzle(input, status);
  play(nonogramKind, { puzzle: puzzle.puzzle }, { title, secret: puzzle.title ?? undefined }, replace);
}

function anotherCard(game: NonogramGame, setup: Status): HTMLElement {
  const theme = rememberedChoice("nonogram/theme", themes, "any");
  const size = rememberedChoice(
    "nonogram/size",
    [5, 10, 15, 20, 25, 30, 40, 50].map((side) => `${side}x${side}`),
    "10x10",
  );
  const inks = rememberedChoice("nonogram/inks", ["black", "colour"], "black");
  const band = rememberedChoice("nonogram/band", ["any", ...bands], "any");

  async function generate(date?: string, replace = false): Promise<void> {
    // No picture reads at the smallest size.
    const isAbstract = theme.value === "abstract" || size.value === "5x5";
    const picture = isAbstract ? {} : { theme: theme.value, colours: inks.value === "colour" ? 4 : undefined };
    const options = { size: size.value, difficulty: band.value === "any" ? undefined : band.value, date, ...picture };
    const { puzzle } = await setup.ask<{ puzzle: string }>("nonogram/generate", undefined, options);
    await playNonogram(puzzle, setup, date && `${size.value.replace("x", "×")}, ${dayName(date)}`, replace);
  }

  if (!game.state.puzzle) setup.run(() => generate(undefined, true));
  return card(
    "Another puzzle",
    box("row", field("Picture", theme), field("Size", size), field("Ink", inks), field("Difficulty", band)),
    box(
      "row",
      setup.button("New", generate),
      todaysButton((date) => setup.run(() => generate(date))),
      fileButton("Open a puzzle file", (file) => setup.run(async () => playNonogram(await inputOf(file), setup))),
    ),
    setup.element,
  );
}

export function nonogramView(): Child[] {
  const game = new Game(nonogramKind);
  const [setup, opening] = [new Status(), new Status()];
  const [stage, tools] = [box("stage wide", opening.element), toolsCard("Your move")];

  async function openGame(): Promise<void> {
    const puzzle = await readPuzzle(game.state.puzzle, opening);
    game.keep({ title: `${puzzle.width}×${puzzle.height}${puzzle.palette.length > 2 ? " in colour" : ""}` });
    const table = new Table(game, puzzle);
    fill(stage, ...table.stage);
    tools.append(...table.tools);
    // A hard puzzle's grade takes a while, and the player need not wait for it.
    setup.run(async () => {
      const graded = await setup.attempt<{ verdict: string; reason: string | null; band: string | null }>(
        "nonogram/grade",
        puzzle.puzzle,
        gradingOptions,
      );
      if (graded.verdict === "timeout") return setup.say(ungraded);
      if (graded.verdict === "none") throw new Error(`This puzzle has no solution: ${reasonOf(graded)}.`);
      setup.say(
        graded.band ? `This one is ${graded.band}.` : "More than one picture fits these clues; any of them counts.",
      );
    });
  }

  if (game.state.puzzle) opening.run(openGame);
  const rules = rulesCard(
    "Each number is a block of filled cells in its row or column, in that order. Blocks of one colour have at least one blank between them; blocks of different colours may touch.",
    "Drag to mark many cells; the right button crosses. Two fingers zoom and move the grid. On a keyboard, Space marks and X crosses.",
  );
  return [
    game.notice,
    box("layout", stage, box("side", tools, anotherCard(game, setup), recentCard(game, "game"), rules)),
  ];
}
