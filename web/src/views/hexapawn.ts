import { type Options, ask } from "../api";
import { Board } from "../board";
import { type Point, drawChart } from "../chart";
import { type Child, box, button, card, counted, fill, html } from "../dom";
import { Saved } from "../saved";
import { Status } from "../status";
import { type Bead, type Matchbox, drawMatchbox } from "./hexapawn_boxes";

interface Exchange {
  board: string;
  moves: string[];
  legal: string[];
  box: number | null;
  bead: string | null;
  lesson: Bead | null;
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

function squareOf(cell: number): string {
  return `${"abc"[cell % 3]}${3 - Math.floor(cell / 3)}`;
}

class HexapawnView {
  private readonly saved = new Saved<Progress>("hexapawn", { robot: "", lostGames: [], exchange: "", drawn: [] });
  private readonly status = new Status();
  private readonly training = new Status();
  private readonly board = new Board("Hexapawn", "chequered pawns", 3, 3, {
    press: (cell) => this.status.run(() => this.press(squareOf(cell))),
  });
  private readonly shelf = box("shelf");
  private readonly curve = box("curve");
  private lifted = "";
  private games = 0;

  render(): Child[] {
    this.status.run(() => (this.saved.state.exchange ? this.show() : this.play([])));
    const train = (label: string, options: Options): Child =>
      button(
        label,
        this.status.action(() => this.train(options)),
      );
    const forget = this.status.action(() => {
      this.saved.reset({});
      return this.play([]);
    });
    return [
      this.saved.notice,
      box(
        "layout narrow-first",
        card(
          "You are White",
          this.board.element,
          this.status.element,
          box(
            "row",
            button(
              "New game",
              this.status.action(() => this.play([])),
              "primary",
            ),
          ),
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
              button("Forget everything", forget),
            ),
            this.training.element,
            this.curve,
          ),
        ),
      ),
    ];
  }

  private get robot(): Options {
    return { robot: this.saved.state.robot || undefined };
  }

  private get exchange(): Exchange {
    return JSON.parse(this.saved.state.exchange) as Exchange;
  }

  private async press(square: string): Promise<void> {
    const { legal, moves, winner } = this.exchange;
    if (winner) return;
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
    const exchange = await ask<Exchange>("hexapawn/move", undefined, { moves, ...this.robot });
    const { drawn, lostGames } = this.saved.state;
    const bead = exchange.box && exchange.bead ? [{ box: exchange.box, colour: exchange.bead }] : [];
    this.saved.update({
      exchange: JSON.stringify(exchange),
      robot: JSON.stringify(exchange.robot),
      drawn: moves.length > 0 ? [...drawn, ...bead] : [],
      lostGames: exchange.winner === "white" ? [...lostGames, exchange.robot.games] : lostGames,
    });
    this.lifted = "";
    await this.show();
  }

  private async train(options: Options): Promise<void> {
    const { lessons, robot } = await ask<Training>("hexapawn/train", undefined, { ...options, ...this.robot });
    const lostGames = [...this.saved.state.lostGames, ...lessons.map(({ game }) => this.games + game)];
    this.saved.update({ robot: JSON.stringify(robot), lostGames });
    await this.play([]);
  }

  private async show(): Promise<void> {
    const { boxes, games, losses, perfect } = await ask<{
      boxes: Matchbox[];
      games: number;
      losses: number;
      perfect: boolean;
    }>("hexapawn/boxes", undefined, this.robot);
    const { text, winner, lesson } = this.exchange;
    this.games = games;
    this.showBoard();
    this.status.say(
      text || "Your move: choose a pawn, then its square. Reach the far row, or leave the robot without a move.",
      winner === "white" ? "good" : "plain",
    );
    fill(this.shelf, ...boxes.map((matchbox) => drawMatchbox(matchbox, this.saved.state.drawn, lesson)));

    const steps = this.saved.state.lostGames.flatMap((game, i): Point[] => [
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
