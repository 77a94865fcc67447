// From a drawing or a picture to a fair nonogram.

import { Board } from "../../board";
import { pencils } from "../../choices";
import { type Child, box, card, counted, download, field, fill, rulesCard, select, toolsCard } from "../../dom";
import { type Options, fileOf } from "../../engine";
import { historyButtons } from "../../game/controls";
import { Game } from "../../game/game";
import { recentCard } from "../../game/recent";
import { Status } from "../../status";
import { Importer } from "./importer";
import { pencilSwitcher } from "./paint";
import { Canvas, type Made, pictureOf, studioKind } from "./picture";
import { playNonogram } from "./play";
import { blank } from "./puzzle";
import { Viewport } from "./viewport";

/** Why a picture is not called fair, by its verdict. */
const troubles: Record<string, string> = {
  unique: "It has one solution, but needs trial and error",
  multiple: "Another picture has the same clues",
};

class Studio {
  private readonly game = new Game(studioKind);
  private readonly status = new Status(this.game);
  private readonly exporting = new Status(this.game);
  private readonly stage = box("stage wide");
  private readonly zoom = box("");
  private readonly assess = this.status.refresher(() => this.report());
  private board = new Board("Picture", "nonogram", 0, 0);
  private pencil = pencils.black;
  private undecided = new Set<string>();
  private changed = new Set<string>();

  render(): Child[] {
    const { game } = this;
    const importer = new Importer(game);
    const format = select(["non", "xml", "svg", "pdf", "png"], "non");
    const tools = Object.entries(pencils).map(([name, rgb]) => ({ name, rgb }));
    const pencilBox = pencilSwitcher("Pencil", tools, (i) => (this.pencil = tools[i]?.rgb ?? pencils.black));
    game.onChange(() => this.refresh());
    game.keep({ title: "A picture" });
    this.refresh();
    const layout = box(
      "layout",
      this.stage,
      box(
        "side",
        toolsCard(
          "Is it fair?",
          pencilBox,
          box(
            "row",
            this.status.button("Repair", () => this.repair(), "primary"),
            ...historyButtons(game),
            this.zoom,
          ),
          this.status.element,
        ),
        importer.element,
        card(
          "Take it away",
          box(
            "row",
            field("Format", format),
            this.exporting.button("Download", () => this.export(format.value)),
            this.exporting.button("Play it", async () =>
              playNonogram((await this.make(this.exporting)).puzzle, this.exporting),
            ),
          ),
          this.exporting.element,
        ),
        recentCard(game, "picture"),
        rulesCard(
          "Drag to draw, or drop a picture here. A puzzle is fair if reasoning line by line finds its picture.",
          "Orange dots mark the cells that reasoning cannot decide, and rings the cells that a repair changed.",
        ),
      ),
    );
    layout.addEventListener("dragover", (event) => event.preventDefault());
    layout.addEventListener("drop", (event) => {
      event.preventDefault();
      if (event.dataTransfer?.files[0]) importer.open(event.dataTransfer.files[0]);
    });
    return [game.notice, layout];
  }

  /** The puzzle is made even if the time runs out on its proof. */
  private make(status: Status, options: Options = {}): Promise<Made> {
    const canvas = new Canvas(this.game.state);
    return status.attempt<Made>("nonogram/make", canvas.document, {
      colours: Math.max(1, canvas.usedInks.length),
      timeout: 10,
      ...options,
    });
  }

  private refresh(): void {
    const { width, height } = new Canvas(this.game.state);
    if (width !== this.board.columns || height !== this.board.rows) this.layOut(width, height);
    this.changed.clear();
    this.show();
    this.assess();
  }

  private layOut(width: number, height: number): void {
    this.board = new Board("Picture", "nonogram", height, width, {
      stroke: ({ cells, secondary }) =>
        this.game.change((state) => new Canvas(state).paint(cells, this.pencil, secondary).state),
      preview: () => this.show(),
    });
    const viewport = new Viewport(box("sheet", this.board.element), width, height);
    fill(this.stage, viewport.element);
    fill(this.zoom, viewport.controls);
    this.undecided.clear();
  }

  private show(): void {
    const [canvas, { stroke }] = [new Canvas(this.game.state), this.board];
    if (stroke) canvas.paint(stroke.cells, this.pencil, stroke.secondary);
    const isColoured = canvas.state.inks !== "";
    this.board.element.classList.toggle("coloured", isColoured);
    this.board.show((cell, name) => {
      const letter = canvas.cells[cell] ?? blank;
      const notes = [
        letter === blank ? "blank" : "filled",
        this.undecided.has(name) && "undecided",
        this.changed.has(name) && "changed",
      ];
      return {
        says: notes.filter(Boolean).join(", "),
        classes: notes,
        paint: isColoured ? canvas.inks.get(letter) : "",
      };
    });
  }

  private async report(): Promise<void> {
    if (new Canvas(this.game.state).usedInks.length === 0) {
      this.undecided.clear();
      this.status.say("Draw something, or drop a picture here.");
    } else {
      const { fair, verdict, undecided } = await this.make(this.status);
      this.undecided = new Set(undecided);
      const repaired = this.changed.size > 0 ? ` The repair changed ${counted(this.changed.size, "cell")}.` : "";
      const trouble = troubles[verdict];
      if (fair) this.status.say(`Fair: reasoning line by line solves it.${repaired}`, "good");
      else if (trouble) this.status.say(`${trouble}: ${counted(undecided.length, "cell")} undecided.`, "bad");
      else this.status.say("The time ran out before it was known whether another picture has the same clues.", "bad");
    }
    this.show();
  }

  private async repair(): Promise<void> {
    const made = await this.make(this.status, { repair: true });
    if (!made.fair)
      throw new Error(`No repair was found${made.verdict === "timeout" ? " in time" : ""}. Try thicker lines.`);
    // A drawing in one ink went to the engine in black.
    const inks = new Canvas(this.game.state).usedInks;
    this.game.change(pictureOf(made, inks.length === 1 ? inks[0]?.[1] : undefined));
    this.changed = new Set(made.changed);
  }

  private async export(format: string): Promise<void> {
    const drawn = format !== "non" && format !== "xml";
    const { puzzle } = await this.make(this.exporting, { to: drawn ? "non" : format });
    download(
      `nonogram.${format}`,
      drawn ? fileOf(await this.exporting.askAll("nonogram/draw", puzzle, { to: format })) : new Blob([puzzle]),
    );
  }
}

export const studioView = (): Child[] => new Studio().render();
