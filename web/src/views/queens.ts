import { type Mistake, ask } from "../api";
import { type Child, box, button, card, counted, field, fill, html } from "../dom";
import { Saved } from "../saved";
import { Status } from "../status";
import { QueensBoard, cellsOf, sizeChoice } from "./queens_board";

interface Check {
  solved: boolean;
  mistakes: (Mistake & { attacks: string[] })[];
}

export function queensView(): Child[] {
  const saved = new Saved("queens", { size: "8", queens: "" }, ["size", "queens"]);
  const status = new Status();
  const stage = box("stage");
  const size = sizeChoice(16, saved.state.size, () => start([]));
  const queens = (): string[] => saved.state.queens.split(" ").filter(Boolean);
  let board: QueensBoard;

  const check = status.refresher(async () => {
    const { solved, mistakes } = await ask<Check>("queens/check", size.value, { place: queens() });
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

  function place(cells: string[]): void {
    saved.update({ size: size.value, queens: cells.join(" ") });
    board.show({ queens: cells });
    check();
  }

  function start(cells: string[]): void {
    const side = Number(size.value);
    board = new QueensBoard(side, {
      press: (cell) => {
        const name = board.grid.nameOf(cell);
        place(queens().includes(name) ? queens().filter((each) => each !== name) : [...queens(), name]);
      },
    });
    fill(stage, board.element);
    place(cells);
  }

  async function complete(): Promise<void> {
    const { solution, reason } = await ask<{ solution: number[] | null; reason: string }>("queens/solve", size.value, {
      place: queens(),
    });
    if (!solution) throw new Error(`No solution keeps these queens: ${reason}.`);
    place(cellsOf(solution));
  }

  start(queens());
  const controls = card(
    "Place the queens",
    box(
      "row",
      field("Size", size),
      button("Complete it", status.action(complete), "primary"),
      button("Clear", () => place([])),
    ),
    status.element,
    html(
      "p",
      { class: "aside" },
      "Choose a square to put a queen on it, or to take her off. A red line joins queens that attack each other.",
    ),
  );
  return [saved.notice, box("layout", stage, box("side", controls))];
}
