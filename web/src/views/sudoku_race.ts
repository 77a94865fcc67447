// The two plain strategies on one puzzle, a move at a time.

import { ask, bands } from "../api";
import { Board } from "../board";
import { type Child, box, button, card, counted, field, html, select } from "../dom";
import { Player } from "../player";
import { Saved } from "../saved";
import { Status } from "../status";
import { emptyGrid, savedSudoku } from "./sudoku_game";

interface Trace {
  complete: boolean;
  events: { action: string; cell: string; value: number | null; choices: number }[];
}

const mostMoves = 30_000;

class Runner {
  readonly element: HTMLElement;
  trace: Trace = { complete: false, events: [] };
  private readonly board: Board;
  private readonly tally = html("p", { class: "tally" });

  constructor(
    readonly strategy: string,
    title: string,
  ) {
    this.board = new Board(title, "sudoku", 9, 9);
    this.element = card(title, this.board.element, this.tally);
  }

  show(puzzle: string, moves: number): void {
    const events = this.trace.events.slice(0, moves);
    const cells = [...puzzle];
    let guesses = 0;
    for (const { action, cell, value, choices } of events) {
      if (action === "stuck") continue;
      cells[this.board.cellNamed(cell)] = action === "remove" ? "." : String(value);
      if (action !== "remove" && choices > 1) guesses += 1;
    }
    const ended = moves >= this.trace.events.length;
    const last = ended ? undefined : events.at(-1);
    this.board.show((cell, name) => ({
      says: cells[cell] === "." ? "empty" : (cells[cell] ?? ""),
      classes: [puzzle[cell] !== "." && "given", last?.cell === name && (last.action === "stuck" ? "wrong" : "reason")],
      content: [cells[cell] !== "." && (cells[cell] ?? "")],
    }));
    const state = !ended || events.length === 0 ? "" : this.trace.complete ? "Finished: " : "Not finished after ";
    this.tally.textContent = `${state}${counted(events.length, "move")}, ${counted(guesses, "guess", "guesses")}`;
    this.tally.classList.toggle("won", ended && this.trace.complete);
  }
}

export function raceView(): Child[] {
  const saved = new Saved("sudoku/race", { puzzle: savedSudoku().state.puzzle }, ["puzzle"]);
  const status = new Status();
  const runners = [
    new Runner("first", "The first open cell"),
    new Runner("fewest", "The cell with the fewest choices"),
  ];
  let puzzle = emptyGrid;
  const lengths = (): number[] => runners.map(({ trace }) => trace.events.length);
  const player = new Player(
    (moves) => runners.forEach((runner) => runner.show(puzzle, moves)),
    (moves) => Math.max(15, moves / 20),
  );
  const band = select(bands, "hard");

  async function load(text: string): Promise<void> {
    puzzle = (await ask<{ puzzle: string }>("sudoku/convert", text, { to: "line", size: 9 })).puzzle;
    for (const runner of runners)
      runner.trace = await ask<Trace>("sudoku/trace", puzzle, { strategy: runner.strategy, limit: mostMoves });
    saved.update({ puzzle });
    status.say("");
    player.load(Math.max(...lengths()));
  }
  const generate = async (): Promise<void> =>
    load((await ask<{ puzzle: string }>("sudoku/generate", undefined, { difficulty: band.value })).puzzle);

  player.load(0);
  status.run(() => (saved.state.puzzle ? load(saved.state.puzzle) : generate()));
  return [
    saved.notice,
    card(
      "Two ways to backtrack",
      html(
        "p",
        { class: "aside" },
        "Both try a digit, and take it back when they get stuck. They differ only in the cell that they fill next.",
      ),
      box("row", player.element, field("Difficulty", band), button("New puzzle", status.action(generate))),
      status.element,
    ),
    box("race", ...runners.map(({ element }) => element)),
  ];
}
