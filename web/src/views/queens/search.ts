// Watching the search for queens, and browsing what it finds.

import { type Child, aside, box, button, card, counted, field, fill, html, rulesCard, toolsCard } from "../../dom";
import { Game } from "../../game/game";
import { Player } from "../../player";
import { Status } from "../../status";
import { QueensBoard, cellsOf, showSize, sizeChoice } from "./board";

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
  const game = new Game({ route: "queens/trace", fresh: { size: "6" }, linked: ["size"] });
  const [status, loading] = [new Status(), new Status(game)];
  const stage = box("stage");
  const size = sizeChoice(10, game.state.size, () => game.change({ size: size.value }));
  let board = new QueensBoard(0);
  let trace = { events: [] as Move[], complete: false };
  const isSolution = ({ event }: Move): boolean => event === "solution";

  const player = new Player(show, () => 5);
  const loadMore = loading.refresher(async () => player.frame > trace.events.length / 2 && extend());

  function show(frame: number): void {
    const move = trace.events[frame - 1];
    board.show({
      queens: cellsOf(move?.queens ?? []),
      attacks: move?.attacker ? [[move.attacker, move.cell]] : [],
      latest: move?.cell,
    });
    const isLast = trace.complete && frame === trace.events.length;
    const ending = isLast
      ? ` The search has ended, with ${counted(trace.events.filter(isSolution).length, "solution")}.`
      : "";
    status.say(
      move ? `Move ${frame.toLocaleString("en")}. ${wordsFor(move)}${ending}` : "The board is empty.",
      move && isSolution(move) ? "good" : "plain",
    );
    if (!trace.complete && frame > trace.events.length / 2) loadMore();
  }

  /** Ten queens take a third of a million moves, so they are fetched as the viewer gets on. */
  async function extend(): Promise<void> {
    if (trace.complete) return;
    trace = await loading.ask<typeof trace>("queens/trace", size.value, {
      limit: Math.max(3000, 4 * trace.events.length),
    });
    player.load(trace.events.length, player.frame, !trace.complete);
  }

  async function nextSolution(): Promise<void> {
    const next = (): number => trace.events.findIndex((move, i) => i >= player.frame && isSolution(move));
    while (next() < 0 && !trace.complete) await extend();
    player.jumpTo(next() < 0 ? trace.events.length : next() + 1);
  }

  function start(): void {
    showSize(size, game.state.size);
    board = new QueensBoard(Number(size.value));
    fill(stage, board.element);
    trace = { events: [], complete: false };
    player.jumpTo(0);
    player.load(0, 0, true);
    loading.run(extend);
  }

  game.onChange(start);
  game.keep();
  start();
  const controls = toolsCard(
    "Step by step",
    player.element,
    box("row", field("Size", size), loading.button("Next solution", nextSolution)),
    status.element,
    loading.element,
  );
  const rules = rulesCard(
    "The search fills one column at a time, from the top square down, and skips each square that a queen attacks.",
    "When a column has no safe square, it takes back the queen before and moves her on. That is backtracking.",
  );
  return [game.notice, box("layout", stage, box("side", controls, rules))];
}

export function distinctView(): Child[] {
  const onAPage = 12;
  const game = new Game({ route: "queens/distinct", fresh: { size: "8", page: "1" }, linked: ["size", "page"] });
  const status = new Status();
  const gallery = box("gallery");
  const size = sizeChoice(
    12,
    game.state.size,
    status.action(() => load(1)),
  );
  let solutions: number[][] = [];
  let all = 0;

  function turnTo(wanted: number): void {
    const pages = Math.ceil(solutions.length / onAPage);
    const page = Math.min(Math.max(wanted || 1, 1), pages);
    game.change({ size: size.value, page: String(page) });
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
    solutions = (await status.ask<{ solutions: number[][] }>("queens/list", size.value, { distinct: true, limit: 0 }))
      .solutions;
    all = (await status.ask<{ all: number }>("queens/count", size.value)).all;
    turnTo(page);
  }

  status.run(() => load(Number(game.state.page)));
  const turn = (by: number) => (): void => turnTo(Number(game.state.page) + by);
  return [
    game.notice,
    card(
      "Distinct solutions",
      box("row", field("Size", size), button("Previous", turn(-1)), button("Next", turn(1))),
      status.element,
      aside(
        "Solutions that are turns or mirror images of each other count as one. The numbers are the row of each column's queen.",
      ),
    ),
    gallery,
  ];
}
