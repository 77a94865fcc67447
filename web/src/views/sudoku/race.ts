// The two plain strategies on one puzzle, a move at a time.

import { bands } from "../../choices";
import { type Child, box, card, counted, field, fill, form, html, rulesCard, textArea } from "../../dom";
import { rememberedChoice } from "../../game/controls";
import { Game, play } from "../../game/game";
import type { Kind } from "../../game/kind";
import { Player } from "../../player";
import { Status } from "../../status";
import { Grid } from "./grid";
import { Puzzle, symbolOf } from "./puzzle";

interface Trace {
  complete: boolean;
  solution: string | null;
  events: { action: string; cell: string; value: number | null; choices: number }[];
}

const raceKind: Kind<{ puzzle: string }> = { route: "sudoku/race", fresh: { puzzle: "" }, linked: ["puzzle"] };
const strategies = { first: "The first open cell", fewest: "The cell with the fewest choices" };
const mostMoves = 30_000;

function guessesIn(events: Trace["events"]): number {
  return events.filter(({ action, choices }) => action !== "stuck" && action !== "remove" && choices > 1).length;
}

class Runner {
  readonly element: HTMLElement;
  private readonly grid: Grid;
  private readonly tally = html("p", { class: "tally" });

  constructor(
    readonly title: string,
    private readonly puzzle: Puzzle,
    readonly trace: Trace,
  ) {
    this.grid = new Grid(puzzle, null, title);
    this.element = card(title, this.grid.element, this.tally);
  }

  show(moves: number): void {
    const { complete, solution } = this.trace;
    const events = this.trace.events.slice(0, moves);
    const cells = [...this.puzzle.givens];
    for (const { action, cell, value } of events)
      if (action !== "stuck") cells[this.grid.board.cellNamed(cell)] = symbolOf(action === "remove" ? 0 : (value ?? 0));
    const ended = moves >= this.trace.events.length;
    const last = ended ? undefined : events.at(-1);
    this.grid.show(
      cells.join(""),
      () => "",
      (_, name) => ({ classes: [last?.cell === name && (last.action === "stuck" ? "wrong" : "reason")] }),
    );
    const ending = !complete ? "Not finished after " : solution ? "Finished: " : "No solution: ";
    this.tally.textContent = `${ended ? ending : ""}${counted(events.length, "move")}, ${counted(guessesIn(events), "guess", "guesses")}`;
    this.tally.classList.toggle("won", ended && complete && solution !== null);
  }
}

function verdictOn(runners: Runner[]): string {
  const [winner, loser] = [...runners].sort((one, other) => one.trace.events.length - other.trace.events.length);
  if (!winner?.trace.complete || !loser) return `Neither finished within ${counted(mostMoves, "move")}.`;
  const outcome = winner.trace.solution ? "" : "This puzzle has no solution. ";
  const [own, others] = [guessesIn(winner.trace.events), guessesIn(loser.trace.events)];
  if (winner.trace.events.length === loser.trace.events.length) return `${outcome}A tie: both took as many moves.`;
  const why =
    own < others
      ? `It guessed ${counted(own, "time")} against ${others.toLocaleString("en")}, so it had less to take back.`
      : "It guessed no less, but was luckier.";
  return `${outcome}${winner.title} wins. ${why}`;
}

export function raceView(): Child[] {
  const game = new Game(raceKind);
  const [status, track] = [new Status(), box("race")];
  const [band, pasted] = [
    rememberedChoice("race/band", bands, "hard"),
    textArea("", { rows: 1, placeholder: "a classic Sudoku of any size" }),
  ];
  let runners: Runner[] = [];
  const length = (): number => Math.max(0, ...runners.map(({ trace }) => trace.events.length));
  const player = new Player(
    (moves) => {
      runners.forEach((runner) => runner.show(moves));
      if (runners.length > 0) status.say(moves < length() ? "" : verdictOn(runners));
    },
    (moves) => Math.max(15, moves / 20),
  );

  async function load(): Promise<void> {
    const puzzle = await Puzzle.read(game.state.puzzle, status);
    const loaded = [];
    for (const [strategy, title] of Object.entries(strategies))
      loaded.push(
        new Runner(title, puzzle, await status.ask<Trace>("sudoku/trace", puzzle.word, { strategy, limit: mostMoves })),
      );
    runners = loaded;
    game.keep();
    fill(track, ...runners.map(({ element }) => element));
    player.load(length());
  }

  async function generate(): Promise<void> {
    const { puzzle } = await status.ask<{ puzzle: string }>("sudoku/generate", undefined, { difficulty: band.value });
    play(raceKind, { puzzle }, {}, !game.state.puzzle);
  }

  const openPasted = async (): Promise<void> =>
    play(raceKind, { puzzle: (await Puzzle.read(pasted.value, status)).word });
  player.load(0, 0, true);
  status.run(game.state.puzzle ? load : generate);
  return [
    game.notice,
    track,
    card("Two ways to backtrack", player.element, status.element),
    box(
      "pair",
      card(
        "Another puzzle",
        box("row", field("Difficulty", band), status.button("New puzzle", generate)),
        form("Open", status.action(openPasted), field("Paste a puzzle", pasted)),
      ),
      rulesCard(
        "Both try a digit, and take it back when they get stuck. They differ only in the cell that they fill next.",
        "A guess is a move in a cell that has more than one choice. A wrong one wastes every move after it, so it pays to fill the tightest cell first.",
      ),
    ),
  ];
}
