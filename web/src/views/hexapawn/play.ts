import { Board } from "../../board";
import { type Point, drawChart } from "../../chart";
import { type Child, box, button, card, counted, download, fileButton, fill, html, rulesCard } from "../../dom";
import type { Options } from "../../engine";
import { historyButtons } from "../../game/controls";
import { Game, begin } from "../../game/game";
import type { Kind } from "../../game/kind";
import { recentCard } from "../../game/recent";
import { Status } from "../../status";
import { type Bead, type Matchbox, drawMatchbox } from "./boxes";

interface Exchange {
  board: string;
  moves: string[];
  legal: string[];
  box: number | null;
  mirrored: boolean | null;
  bead: string | null;
  move: string | null;
  lesson: (Bead & { move: string; played?: string }) | null;
  winner: string | null;
  text: string;
  robot: { games: number };
}

interface Training {
  games: number;
  lessons: { game: number }[];
  robot: object;
}

interface Progress {
  /** The engine's own file, as text; empty for a robot that has learnt nothing. */
  robot: string;
  lostGames: number[];
  /** The last exchange, as text. It is never asked for again, or the robot would learn its lesson twice. */
  exchange: string;
  drawn: Bead[];
}

const robotKind: Kind<Progress> = {
  route: "hexapawn",
  fresh: { robot: "", lostGames: [], exchange: "", drawn: [] },
  linked: [],
};

/** The robot's last turn and its lesson, a sentence for each step. */
function stepsOf({ box: number, mirrored, bead, move, lesson }: Exchange): [string, string][] {
  const steps: [string, string][] = [];
  if (number !== null)
    steps.push([
      "Box",
      `It finds this position on box ${number}${mirrored ? ", mirrored: left and right are swapped" : ""}.`,
    ]);
  if (bead !== null)
    steps.push(
      ["Bead", `It draws a bead without looking, and gets the ${bead} one.`],
      ["Move", `The ${bead} arrow on the box says ${move}.`],
    );
  if (lesson)
    steps.push([
      "Lesson",
      `It has lost, so the ${lesson.colour} bead leaves box ${lesson.box}. It will never play ${lesson.played ?? lesson.move} there again.`,
    ]);
  return steps;
}

const rules = [
  "A pawn moves one square straight ahead, or captures one square diagonally ahead. You win by reaching the far row, or by leaving the robot without a move.",
  "The robot has a matchbox for each position that it can meet, with an arrow for each move and a bead of that arrow's colour. It plays whichever bead it draws.",
  "When it loses, the bead of its last move is taken away, so it never makes that mistake again. A position and its mirror image may share a box.",
];

function squareOf(cell: number): string {
  return `${"abc"[cell % 3]}${3 - Math.floor(cell / 3)}`;
}

class HexapawnView {
  private readonly game = new Game(robotKind);
  private readonly status = new Status(this.game);
  private readonly turn = html("ol", { class: "turn", "aria-label": "The robot's turn" });
  private readonly training = new Status();
  private readonly board = new Board("Hexapawn", "chequered pawns", 3, 3, {
    press: (cell) => this.status.run(() => this.press(squareOf(cell))),
  });
  private readonly shelf = box("shelf");
  private readonly curve = box("curve");
  private lifted = "";
  private games = 0;
  /** Of the game on show, which before its first move is not stored. */
  private exchange: Exchange | null = null;

  render(): Child[] {
    const { game, status } = this;
    const refresh = status.refresher(() => this.show());
    const train = (label: string, options: Options): Child => status.button(label, () => this.train(options));
    const adopt = (file: File): void => this.training.run(async () => this.adopt(await file.text()));
    game.onChange(refresh);
    game.keep({ title: "A robot" });
    refresh();
    return [
      game.notice,
      box(
        "layout narrow-first",
        card(
          "You are White",
          this.board.element,
          status.element,
          box(
            "row",
            button("New game", () => game.change({ exchange: "", drawn: [] }), "primary"),
            ...historyButtons(game),
          ),
          this.turn,
        ),
        box(
          "side",
          card("Its matchboxes", this.shelf),
          card(
            "Its learning",
            box(
              "row",
              train("Train 10 games", { games: 10 }),
              train("Train until unbeatable", {}),
              button("Forget everything", () => game.change(robotKind.fresh)),
            ),
            this.training.element,
            this.curve,
            box(
              "row",
              this.training.button("A second robot", async () => begin(robotKind, {})),
              button("Download this robot", () =>
                download("robot.json", new Blob([game.state.robot || JSON.stringify(this.exchange?.robot)])),
              ),
              fileButton("Open a robot's file", adopt),
            ),
          ),
          rulesCard(...rules),
          recentCard(game, "robot"),
        ),
      ),
    ];
  }

  private get robot(): Options {
    return { robot: this.game.state.robot || undefined };
  }

  private async adopt(robot: string): Promise<void> {
    await this.training.ask("hexapawn/boxes", undefined, { robot });
    begin(robotKind, { robot });
  }

  private async press(square: string): Promise<void> {
    if (!this.exchange || this.exchange.winner) return;
    const { legal, moves } = this.exchange;
    const move = legal.find((each) => each.startsWith(this.lifted) && each.endsWith(square));
    if (this.lifted && move) return this.play([...moves, move]);
    this.lifted = legal.some((each) => each.startsWith(square)) ? square : "";
    this.showBoard();
    this.status.say(
      this.lifted
        ? `Now choose where the pawn on ${square} goes.`
        : "Choose a white pawn that can move: straight ahead, or diagonally to capture.",
    );
  }

  private async play(moves: string[]): Promise<void> {
    const exchange = await this.status.ask<Exchange>("hexapawn/move", undefined, { moves, ...this.robot });
    const { drawn, lostGames } = this.game.state;
    const bead = exchange.box && exchange.bead ? [{ box: exchange.box, colour: exchange.bead }] : [];
    this.game.change({
      exchange: JSON.stringify(exchange),
      robot: JSON.stringify(exchange.robot),
      drawn: [...drawn, ...bead],
      lostGames: exchange.winner === "white" ? [...lostGames, exchange.robot.games] : lostGames,
    });
    this.exchange = exchange;
  }

  private async train(options: Options): Promise<void> {
    const { lessons, robot } = await this.status.ask<Training>("hexapawn/train", undefined, {
      ...options,
      ...this.robot,
    });
    const lostGames = [...this.game.state.lostGames, ...lessons.map(({ game }) => this.games + game)];
    this.game.change({ robot: JSON.stringify(robot), lostGames, exchange: "", drawn: [] });
  }

  private async show(): Promise<void> {
    const { boxes, games, losses, perfect } = await this.status.ask<{
      boxes: Matchbox[];
      games: number;
      losses: number;
      perfect: boolean;
    }>("hexapawn/boxes", undefined, this.robot);
    const { exchange } = this.game.state;
    this.exchange = exchange
      ? (JSON.parse(exchange) as Exchange)
      : await this.status.ask<Exchange>("hexapawn/move", undefined, this.robot);
    const { text, winner, lesson } = this.exchange;
    this.lifted = "";
    fill(this.turn, ...stepsOf(this.exchange).map(([name, words]) => html("li", {}, html("b", {}, name), words)));
    this.games = games;
    this.showBoard();
    this.status.say(
      winner ? text : "Your move: choose a pawn, then its square.",
      winner === "white" ? "good" : "plain",
    );
    fill(this.shelf, ...boxes.map((matchbox) => drawMatchbox(matchbox, this.game.state.drawn, lesson)));

    const steps = this.game.state.lostGames.flatMap((game, i): Point[] => [
      [game - 1, i],
      [game, i + 1],
    ]);
    fill(
      this.curve,
      drawChart({ across: "Games played", up: "Games lost so far", line: [[0, 0], ...steps, [games, losses]] }),
    );
    this.training.say(
      `${counted(games, "game")}, ${losses} lost. ${perfect ? "It is now unbeatable, and that is proved." : "It can still be beaten."}`,
      perfect ? "good" : "plain",
    );
  }

  private showBoard(): void {
    if (!this.exchange) return;
    const { board, legal, moves } = this.exchange;
    const pawns = board.replaceAll("/", "");
    this.board.show((cell) => {
      const square = squareOf(cell);
      const pawn = { W: "white", B: "black" }[pawns[cell] ?? ""];
      const reachable =
        this.lifted !== "" && legal.some((move) => move.startsWith(this.lifted) && move.endsWith(square));
      return {
        says: `${square}, ${pawn ? `${pawn} pawn` : "empty"}${reachable ? ", a possible move" : ""}`,
        classes: [
          square === this.lifted && "reason",
          reachable && "reachable",
          moves.at(-1)?.endsWith(square) === true && "look",
        ],
        content: [html("small", {}, square), pawn !== undefined && box(`pawn ${pawn}`)],
      };
    });
  }
}

export const hexapawnView = (): Child[] => new HexapawnView().render();
