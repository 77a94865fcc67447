import { ask } from "../api";
import { Board } from "../board";
import { type Child, box, button, card, counted, field, fill, html, range, select, switcher, textInput } from "../dom";
import { Player } from "../player";
import { Saved } from "../saved";
import { Status } from "../status";
import { Drawing, side } from "./munch_graph";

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

class MunchView {
  private readonly saved = new Saved("munch", { graph: firstGraph, starts: "28", loops: "RDLU" }, [
    "graph",
    "starts",
    "loops",
  ]);
  private readonly status = new Status();
  private readonly planning = new Status();
  private readonly board = new Board("Graph", "graph", side, side, {
    press: (place) => this.press(place),
    drag: (place) => this.draw(place),
  });
  private readonly player = new Player(
    (moves) => this.show(moves),
    () => 5,
  );
  private readonly loopFields = box("row");
  private readonly count = select([1, 2], this.saved.state.loops.split(" ").length, () => this.change());
  private readonly loops = range(2).map((i) =>
    textInput(this.saved.state.loops.split(" ")[i] ?? "LURD", { size: 5, maxlength: 4 }),
  );
  private readonly follow = this.status.refresher(() => this.run());
  private drawing = new Drawing(this.saved.state.graph);
  private starts = this.saved.state.starts.split(" ").map(Number);
  private tool = "Draw";
  private adding = true;
  private outcome: Run | null = null;

  render(): Child[] {
    for (const loop of this.loops) loop.addEventListener("change", () => this.change());
    const clear = (): void => {
      this.drawing = new Drawing("");
      this.change();
    };
    this.change();
    return [
      this.saved.notice,
      box(
        "layout",
        box("stage", this.board.element),
        box(
          "side",
          card(
            "The graph",
            box(
              "row",
              switcher("Tool", ["Draw", "Start"], "Draw", (tool) => (this.tool = tool)),
              button("Clear", clear),
            ),
            html(
              "p",
              { class: "aside" },
              "Draw adds or removes a node or an edge. Start puts a muncher on a node; with two, they take turns.",
            ),
          ),
          card(
            "The munchers",
            box("row", field("Munchers", this.count), this.loopFields),
            this.player.element,
            this.status.element,
          ),
          card(
            "Ask the engine",
            box(
              "row",
              button(
                "Find a winning plan",
                this.planning.action(() => this.plan()),
              ),
            ),
            this.planning.element,
          ),
        ),
      ),
    ];
  }

  private get munchers(): number[] {
    return range(Number(this.count.value));
  }

  private press(place: number): void {
    if (this.tool === "Draw") {
      this.adding = !this.drawing.has(place);
      this.draw(place);
    } else if (Drawing.kindOf(place) === "node" && this.drawing.has(place)) {
      const others = this.starts.filter((start) => start !== place && this.drawing.has(start));
      this.starts = [...others, place].slice(-this.munchers.length);
      this.change();
    }
  }

  private draw(place: number): void {
    if (this.tool !== "Draw" || this.drawing.has(place) === this.adding) return;
    this.drawing.set(place, this.adding);
    this.change();
  }

  private change(): void {
    if (this.loopFields.childElementCount !== this.munchers.length) {
      fill(
        this.loopFields,
        ...this.loops.slice(0, this.munchers.length).map((loop, i) => field(`Loop ${i + 1}`, loop)),
      );
    }
    this.starts = this.starts.slice(0, this.munchers.length);
    this.outcome = null;
    this.planning.say("");
    this.player.load(0);
    this.follow();
  }

  private async run(): Promise<void> {
    const loops = this.munchers.map((i) => this.loops[i]?.value ?? "");
    this.saved.update({ graph: this.drawing.text("/"), starts: this.starts.join(" "), loops: loops.join(" ") });
    if (this.munchers.some((i) => !this.drawing.has(this.starts[i] ?? -1))) {
      this.status.say("Choose Start, and then a node for each muncher.");
      return;
    }
    const options = {
      start: this.starts.map((place) => this.drawing.nameOf(place)),
      loop: loops,
      worst: loops.length === 2,
      timeout: 5,
    };
    const outcome = await ask<Run>("munch/run", this.drawing.document, options);
    this.outcome = outcome;
    this.player.load(outcome.paths.flat().length - loops.length);
  }

  private async plan(): Promise<void> {
    type Solved = { plan: { start: string; loop: string }[] | null; reason: string | null };
    const { plan, reason } = await ask<Solved>("munch/solve", this.drawing.document, {
      munchers: this.count.value,
      timeout: 10,
    });
    if (!plan) {
      this.planning.say(`No plan wins, and that is proved: ${reason}.`, "bad");
      return;
    }
    this.starts = plan.map(({ start }) => this.drawing.placeOf(start));
    plan.forEach(({ loop }, i) => Object.assign(this.loops[i] ?? {}, { value: loop }));
    await this.run();
    this.planning.say(`Start on ${plan.map(({ start, loop }) => `${start} with ${loop}`).join(", and on ")}.`, "good");
    this.player.play();
  }

  private show(moves: number): void {
    const { outcome, drawing } = this;
    const order = [...(outcome?.order ?? "1".repeat(moves))].slice(0, moves);
    const trails = this.starts.map((start, i) => {
      const path = outcome?.paths[i]?.map((name) => drawing.placeOf(name)) ?? [start];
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
