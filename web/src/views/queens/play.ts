import { type Child, box, button, counted, field, fill, rulesCard, toolsCard } from "../../dom";
import { type Mistake, reasonOf } from "../../engine";
import { historyButtons } from "../../game/controls";
import { Game } from "../../game/game";
import type { Kind } from "../../game/kind";
import { recentCard } from "../../game/recent";
import { Status } from "../../status";
import { QueensBoard, cellsOf, showSize, sizeChoice } from "./board";

interface Check {
  solved: boolean;
  mistakes: (Mistake & { attacks: string[] })[];
}

const queensKind: Kind<{ size: string; queens: string }> = {
  route: "queens",
  fresh: { size: "8", queens: "" },
  linked: ["size", "queens"],
};

export function queensView(): Child[] {
  const game = new Game(queensKind);
  const status = new Status(game);
  const stage = box("stage");
  const size = sizeChoice(16, game.state.size, () => game.change({ size: size.value, queens: "" }));
  const queens = (): string[] => game.state.queens.split(" ").filter(Boolean);
  const place = (cells: string[]): void => game.change({ queens: cells.join(" ") });
  let board = new QueensBoard(0);

  const check = status.refresher(async () => {
    const { solved, mistakes } = await status.ask<Check>("queens/check", size.value, { place: queens() });
    game.keep({ title: "Queens" });
    board.show({
      queens: queens(),
      attacks: mistakes.flatMap(({ cell, attacks }) => attacks.map((other): [string, string] => [cell, other])),
    });
    const left = Number(size.value) - queens().length;
    if (mistakes[0]) status.say(`The queen on ${mistakes[0].text}.`, "bad");
    else
      status.say(
        solved ? "Solved. No queen attacks another." : `${counted(left, "queen")} to place.`,
        solved ? "good" : "plain",
      );
  });

  function toggle(cell: number): void {
    const name = board.grid.nameOf(cell);
    place(queens().includes(name) ? queens().filter((each) => each !== name) : [...queens(), name]);
  }

  function refresh(): void {
    showSize(size, game.state.size);
    if (board.grid.rows !== Number(size.value)) {
      board = new QueensBoard(Number(size.value), { press: toggle });
      fill(stage, board.element);
    }
    board.show({ queens: queens() });
    check();
  }

  async function complete(): Promise<void> {
    const found = await status.ask<{ solution: number[] | null; reason: string }>("queens/solve", size.value, {
      place: queens(),
    });
    if (!found.solution) throw new Error(`No solution keeps these queens: ${reasonOf(found)}.`);
    place(cellsOf(found.solution));
  }

  game.onChange(refresh);
  refresh();
  const controls = toolsCard(
    "Place the queens",
    box(
      "row",
      field("Size", size),
      status.button("Complete it", complete, "primary"),
      button("Clear", () => place([])),
    ),
    box("row", ...historyButtons(game)),
    status.element,
  );
  const rules = rulesCard(
    "A queen attacks along her row, her column and both diagonals. Place as many queens as the board has rows, so that none attacks another.",
    "Choose a square to put a queen on it, or to take her off. A red line joins queens that attack each other. r2c1 is row 2, column 1.",
  );
  return [game.notice, box("layout", stage, box("side", controls, rules, recentCard(game, "board")))];
}
