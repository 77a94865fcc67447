import { Board } from "../../board";
import {
  type Child,
  aside,
  box,
  button,
  card,
  counted,
  field,
  fill,
  html,
  range,
  rulesCard,
  select,
  switcher,
  textInput,
  toolsCard,
} from "../../dom";
import { reasonOf } from "../../engine";
import { historyButtons } from "../../game/controls";
import { Game } from "../../game/game";
import type { Kind } from "../../game/kind";
import { recentCard } from "../../game/recent";
import { Player } from "../../player";
import { Status } from "../../status";
import { Drawing, side } from "./graph";

interface Run {
  munched: boolean;
  paths: string[][];
  left: string[];
  /** Which muncher makes each move, if there are several. */
  order: string | null;
  can_lose: boolean | null;
}

const firstGraph =
  "//  o-o-o-o-o/  | | | | |/  o-o-o-o-o/  | | | | |/  o-o-o-o-o/  | | | | |/  o-o-o-o-o/  | | | | |/  o-o-o-o-o";

/** `starts` and `loops` have a word for each muncher. A start is a place of the drawing. */
const munchKind: Kind<{ graph: string; starts: string; loops: string }> = {
  route: "munch",
  fresh: { graph: firstGraph, starts: "28", loops: "RDLU" },
  linked: ["graph", "starts", "loops"],
};

const rules = [
  "A muncher eats the node that it is on. Then it tries the directions of its loop in turn, such as Left, Up, Right, Down, and takes the first that leads along an edge to a node not yet eaten. It goes on from the next direction, round and round.",
  "Where no direction leads to food, it is in a black hole and stops for good. You win if every node is eaten.",
  "Two munchers may move at any speeds, so a pair wins only if it wins at every speed. You are shown the worst.",
];

class MunchView {
  private readonly game = new Game(munchKind);
  private readonly status = new Status(this.game);
  private readonly planning = new Status(this.game);
  private readonly board = new Board("Graph", "graph", side, side, {
    stroke: ({ cells }) => this.finishStroke(cells),
    preview: () => this.show(this.player.frame),
  });
  private readonly player: Player = new Player(
    (moves) => this.show(moves),
    () => 5,
  );
  private readonly toolBox = box("");
  private readonly loopFields = box("row");
  private readonly count = select([1, 2], 1, () => this.keepLoops());
  private readonly loops = range(2).map(() => textInput("LURD", { size: 5, maxlength: 4 }));
  private readonly follow = this.status.refresher(() => this.run());
  /** The muncher to place, from 0, or -1 to draw. */
  private tool = -1;
  private outcome: Run | null = null;

  render(): Child[] {
    const { game } = this;
    for (const loop of this.loops) loop.addEventListener("change", () => this.keepLoops());
    game.onChange(() => this.refresh());
    game.keep({ title: "A graph" });
    this.refresh();
    return [
      game.notice,
      box(
        "layout",
        box("stage", this.board.element),
        box(
          "side",
          toolsCard("The munchers", this.toolBox, this.player.element, this.status.element),
          card(
            "The graph and the plan",
            box("row", field("Munchers", this.count), this.loopFields),
            box(
              "row",
              button("Clear", () => game.change({ graph: "" })),
              ...historyButtons(game),
            ),
            box(
              "row",
              this.planning.button("Find a winning plan", () => this.plan()),
            ),
            this.planning.element,
            aside("Draw adds or removes a node or an edge. Start puts that muncher on a node."),
          ),
          rulesCard(...rules),
          recentCard(game, "graph"),
        ),
      ),
    ];
  }

  private get munchers(): number[] {
    return range(Number(this.count.value));
  }

  private get starts(): number[] {
    return this.munchers.map((i) => Number(this.game.state.starts.split(" ")[i] ?? -1));
  }

  /** With a stroke, if one is given: it adds if it starts on nothing, and else removes. */
  private drawingWith(places: number[] = []): Drawing {
    const drawing = new Drawing(this.game.state.graph);
    const adds = !drawing.has(places[0] ?? 0);
    for (const place of places) if (drawing.has(place) !== adds) drawing.set(place, adds);
    return drawing;
  }

  private finishStroke(places: number[]): void {
    const [place = 0] = places;
    if (this.tool < 0) return this.game.change(() => ({ graph: this.drawingWith(places).text("/") }));
    if (Drawing.kindOf(place) !== "node" || !this.drawingWith().has(place)) return;
    this.game.change(() => ({ starts: this.starts.map((start, i) => (i === this.tool ? place : start)).join(" ") }));
  }

  private keepLoops(): void {
    this.game.change({ loops: this.munchers.map((i) => this.loops[i]?.value.replaceAll(" ", "")).join(" ") });
  }

  private refresh(): void {
    const loops = this.game.state.loops.split(" ").slice(0, 2);
    this.count.value = String(loops.length);
    loops.forEach((value, i) => Object.assign(this.loops[i] ?? {}, { value }));
    if (this.loopFields.childElementCount !== loops.length) {
      fill(this.loopFields, ...this.loops.slice(0, loops.length).map((loop, i) => field(`Loop ${i + 1}`, loop)));
      const tools = loops.length > 1 ? ["Draw", "Start 1", "Start 2"] : ["Draw", "Start"];
      fill(
        this.toolBox,
        switcher("Tool", tools, "Draw", (_, index) => (this.tool = index - 1)),
      );
      this.tool = -1;
    }
    this.outcome = null;
    this.planning.say("");
    // Leaving a loop's field for Play is a change too, so that press must wait for the new run.
    this.player.jumpTo(0);
    this.player.load(0, 0, true);
    this.follow();
  }

  private async run(): Promise<void> {
    const [drawing, loops] = [this.drawingWith(), this.game.state.loops.split(" ").slice(0, 2)];
    if (this.starts.some((place) => !drawing.has(place)))
      return this.status.say("Choose Start, and then a node for each muncher.");
    const options = {
      start: this.starts.map((place) => drawing.nameOf(place)),
      loop: loops,
      worst: loops.length === 2,
      timeout: 5,
    };
    this.outcome = await this.status.ask<Run>("munch/run", drawing.document, options);
    this.player.load(this.outcome.paths.flat().length - loops.length);
  }

  private async plan(): Promise<void> {
    type Solved = { plan: { start: string; loop: string }[] | null; reason: string | null };
    const drawing = this.drawingWith();
    const solved = await this.planning.ask<Solved>("munch/solve", drawing.document, {
      munchers: this.count.value,
      timeout: 10,
    });
    const { plan } = solved;
    if (!plan) return this.planning.say(`No plan wins, and that is proved: ${reasonOf(solved)}.`, "bad");
    this.game.change({
      starts: plan.map(({ start }) => drawing.placeOf(start)).join(" "),
      loops: plan.map(({ loop }) => loop).join(" "),
    });
    this.planning.say(`Start on ${plan.map(({ start, loop }) => `${start} with ${loop}`).join(", and on ")}.`, "good");
    this.player.play();
  }

  private show(moves: number): void {
    const { outcome } = this;
    const drawing = this.drawingWith(this.tool < 0 ? this.board.stroke?.cells : []);
    const order = [...(outcome?.order ?? "1".repeat(moves))].slice(0, moves);
    const trails = this.starts.map((start, i) => {
      const path = outcome?.paths[i]?.map((name) => this.drawingWith().placeOf(name)) ?? [start];
      return path.slice(0, 1 + order.filter((who) => Number(who) === i + 1).length);
    });
    const eater = new Map<number, number>();
    trails.forEach((trail, i) =>
      trail.forEach((place, step) => eater.set(place, i + 1).set((place + (trail[step - 1] ?? place)) / 2, i + 1)),
    );

    this.board.show((place) => {
      const [kind, present] = [Drawing.kindOf(place), drawing.has(place)];
      const here = present ? trails.findIndex((trail) => trail.at(-1) === place) + 1 : 0;
      const eaten = present && eater.has(place);
      const thing = kind === "node" ? "node" : "edge";
      return {
        says:
          kind === "gap"
            ? "nothing"
            : `${present ? "" : "no "}${thing}${here ? `, muncher ${here}` : eaten ? ", eaten" : ""}`,
        classes: [kind, present && "present", eaten && `eaten by-${eater.get(place)}`, here > 0 && "muncher"],
        content: [here > 0 && html("b", {}, String(here))],
      };
    });
    if (outcome) this.narrate(outcome, moves);
  }

  private narrate({ paths, munched, left, can_lose }: Run, moves: number): void {
    if (moves < paths.flat().length - paths.length)
      this.status.say(
        moves === 0
          ? "Ready. A loop is an order of Left, Up, Right and Down."
          : `${counted(moves + paths.length, "node")} eaten.`,
      );
    else if (munched)
      this.status.say(`Every node is eaten${can_lose === false ? ", whatever their speeds" : ""}.`, "good");
    else
      this.status.say(
        `${paths.length > 1 ? "At these speeds both end in black holes" : "A black hole"}, with ${counted(left.length, "node")} left.`,
        "bad",
      );
  }
}

export const munchView = (): Child[] => new MunchView().render();
