// Watching the search for queens, and browsing what it finds.

import { ask } from "../api";
import { type Child, box, button, card, counted, field, fill, html } from "../dom";
import { Player } from "../player";
import { Saved } from "../saved";
import { Status } from "../status";
import { QueensBoard, cellsOf, sizeChoice } from "./queens_board";

interface Move {
  event: string;
  cell: string;
  attacker: string | null;
  queens: number[];
}

function wordsFor({ event, cell, attacker }: Move): string {
  if (attacker) return `Skip ${cell}: the queen on ${attacker} attacks it.`;
  if (event === "remove") return `Take back ${cell}: nothing is left to try after it.`;
  return event === "place" ? `Place a queen on ${cell}.` : "A solution!";
}

export function backtrackingView(): Child[] {
  const saved = new Saved("queens/trace", { size: "6" }, ["size"]);
  const status = new Status();
  const stage = box("stage");
  const size = sizeChoice(10, saved.state.size, status.action(load));
  let board = new QueensBoard(0);
  let moves: Move[] = [];

  const player = new Player(
    (frame) => {
      const move = moves[frame - 1];
      board.show({
        queens: cellsOf(move?.queens ?? []),
        attacks: move?.attacker ? [[move.attacker, move.cell]] : [],
        latest: move?.cell,
      });
      status.say(
        move ? `Move ${frame}. ${wordsFor(move)}` : "The board is empty.",
        move?.queens.length === Number(size.value) ? "good" : "plain",
      );
    },
    () => 5,
  );

  async function load(): Promise<void> {
    moves = (await ask<{ events: Move[] }>("queens/trace", size.value, { limit: 3000 })).events;
    saved.update({ size: size.value });
    board = new QueensBoard(Number(size.value));
    fill(stage, board.element);
    player.load(moves.length);
  }

  status.run(load);
  const explanation =
    "The search fills one column at a time. When a column has no safe square, it takes back the queen before and moves her on.";
  return [
    saved.notice,
    box(
      "layout",
      stage,
      box(
        "side",
        card(
          "Step by step",
          field("Size", size),
          player.element,
          status.element,
          html("p", { class: "aside" }, explanation),
        ),
      ),
    ),
  ];
}

export function distinctView(): Child[] {
  const onAPage = 12;
  const saved = new Saved("queens/distinct", { size: "8", page: "1" }, ["size", "page"]);
  const status = new Status();
  const gallery = box("gallery");
  const size = sizeChoice(
    12,
    saved.state.size,
    status.action(() => load(1)),
  );
  let solutions: number[][] = [];
  let all = 0;

  function turnTo(wanted: number): void {
    const pages = Math.ceil(solutions.length / onAPage);
    const page = Math.min(Math.max(wanted || 1, 1), pages);
    saved.update({ size: size.value, page: String(page) });
    const figures = solutions.slice((page - 1) * onAPage, page * onAPage).map((rows) => {
      const board = new QueensBoard(rows.length, null, `Solution ${rows.join(" ")}`);
      board.show({ queens: cellsOf(rows) });
      return html("figure", {}, board.element, html("figcaption", {}, rows.join(" ")));
    });
    fill(gallery, ...figures);
    status.say(
      `${counted(solutions.length, "distinct solution")}, which turning and mirroring make into ${all.toLocaleString("en")}. Page ${page} of ${pages}.`,
    );
  }

  async function load(page: number): Promise<void> {
    solutions = (await ask<{ solutions: number[][] }>("queens/list", size.value, { distinct: true, limit: 0 }))
      .solutions;
    all = (await ask<{ all: number }>("queens/count", size.value)).all;
    turnTo(page);
  }

  status.run(() => load(Number(saved.state.page)));
  const turn = (by: number) => (): void => turnTo(Number(saved.state.page) + by);
  return [
    saved.notice,
    card(
      "Distinct solutions",
      box("row", field("Size", size), button("Previous", turn(-1)), button("Next", turn(1))),
      status.element,
    ),
    gallery,
  ];
}
