// From a drawing or a picture to a fair nonogram.

import { Board } from "../../board";
import {
  type Child,
  box,
  button,
  card,
  checkbox,
  counted,
  download,
  field,
  fileButton,
  fill,
  html,
  range,
  rulesCard,
  select,
  styled,
  switcher,
  toolsCard,
} from "../../dom";
import { type Input, type Options, fileOf, inputOf } from "../../engine";
import { historyButtons } from "../../game/controls";
import { Game, begin } from "../../game/game";
import { recentCard } from "../../game/recent";
import { Status } from "../../status";
import { Canvas, blankPicture, pencils, pictureOf, studioKind } from "./picture";
import { playNonogram } from "./play";
import { type Ink, blank, largestSide, textColourOn } from "./puzzle";
import { Viewport } from "./viewport";

interface Made {
  puzzle: string;
  solution: string[];
  palette: Ink[];
  verdict: string;
  fair: boolean;
  undecided: string[];
  changed: string[];
}

const numberInput = (value: number, least: number, most: number): HTMLInputElement =>
  html("input", { type: "number", value, min: least, max: most });

/** How a picture file becomes cells. A change applies to the last file again. */
class Importer {
  readonly element: HTMLElement;
  private readonly status = new Status();
  private readonly width: HTMLInputElement;
  private readonly height: HTMLInputElement;
  private readonly colours = select(range(8, 1), 1);
  private readonly threshold = html("input", { type: "number", min: 0, max: 255, placeholder: "auto" });
  private readonly crop = ["Left", "Top", "Right", "Bottom"].map((side) => [side, numberInput(0, 0, 45)] as const);
  private inverts = false;
  private source: { input: Input; size: ImageBitmap | null } | null = null;

  constructor(private readonly game: Game<typeof studioKind.fresh>) {
    const { width, height } = new Canvas(game.state);
    [this.width, this.height] = [numberInput(width, 1, largestSide), numberInput(height, 1, largestSide)];
    const settings = box(
      "row",
      field("Width", this.width),
      field("Height", this.height),
      field("Colours", this.colours),
      field("Threshold", this.threshold),
      checkbox("Invert", (on) => (this.inverts = on)),
      box("row whole", ...this.crop.map(([side, input]) => field(`${side} crop, %`, input))),
    );
    settings.addEventListener(
      "change",
      this.status.refresher(() => this.convert()),
    );
    const startBlank = this.status.action(async () => begin(studioKind, blankPicture(...this.sides)));
    this.element = card(
      "Start from",
      settings,
      box(
        "row",
        button("A blank grid", startBlank),
        fileButton("A picture or a puzzle file", (file) => this.open(file)),
      ),
      this.status.element,
    );
  }

  open(file: File): void {
    this.status.run(async () => {
      const input = await inputOf(file);
      const size = await createImageBitmap(file).catch(() => null);
      const solved = size
        ? null
        : await this.status.ask<Made>("nonogram/solve", input, { timeout: 10 }).catch(() => null);
      this.source = solved?.solution ? null : { input, size };
      if (!solved?.solution) return this.convert();
      if (Math.max(solved.solution.length, solved.solution[0]?.length ?? 0) > largestSide)
        throw new Error(`The studio takes up to ${largestSide} cells a side.`);
      this.game.change(pictureOf(solved));
    });
  }

  private get sides(): [number, number] {
    if (![this.width, this.height].every((side) => side.value !== "" && side.checkValidity()))
      throw new Error(`Width and height go from 1 to ${largestSide}.`);
    return [this.width.valueAsNumber, this.height.valueAsNumber];
  }

  /** As the engine takes it, in the picture's own pixels. */
  private cropOf({ width, height }: ImageBitmap): string {
    const [left = 0, top = 0, right = 0, bottom = 0] = this.crop.map(([, input], i) =>
      Math.round(((i % 2 ? height : width) * (input.valueAsNumber || 0)) / 100),
    );
    return `${width - left - right}x${height - top - bottom}+${left}+${top}`;
  }

  private async convert(): Promise<void> {
    if (!this.source) return;
    const { input, size } = this.source;
    const greys =
      this.colours.value === "1"
        ? { invert: this.inverts, threshold: this.threshold.value || undefined }
        : { colours: this.colours.value, pencils: true };
    const options = { size: this.sides.join("x"), crop: size && this.cropOf(size), timeout: 10, ...greys };
    this.game.change(pictureOf(await this.status.ask<Made>("nonogram/make", input, options)));
    this.status.say("");
  }
}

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
    const colours = Object.values(pencils);
    const pencilBox = switcher(
      "Pencil",
      Object.keys(pencils),
      "black",
      (_, i) => (this.pencil = colours[i] ?? pencils.black),
    );
    colours.forEach((rgb, i) =>
      styled(pencilBox.children[i] as HTMLElement, { paint: rgb, "on-paint": textColourOn(rgb) }).classList.add(
        "pencil",
      ),
    );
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
            button(
              "Repair",
              this.status.action(() => this.repair()),
              "primary",
            ),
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
            button(
              "Download",
              this.exporting.action(() => this.export(format.value)),
            ),
            button(
              "Play it",
              this.exporting.action(async () => playNonogram((await this.make(this.exporting)).puzzle, this.exporting)),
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

  private make(status: Status, options: Options = {}): Promise<Made> {
    const canvas = new Canvas(this.game.state);
    return status.ask<Made>("nonogram/make", canvas.document, {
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
      const trouble =
        verdict === "multiple"
          ? "Another picture has the same clues"
          : "It has one solution, but needs trial and error";
      this.status.say(
        fair
          ? `Fair: reasoning line by line solves it.${repaired}`
          : `${trouble}: ${counted(undecided.length, "cell")} undecided.`,
        fair ? "good" : "bad",
      );
    }
    this.show();
  }

  private async repair(): Promise<void> {
    const made = await this.make(this.status, { repair: true });
    if (!made.fair) throw new Error("No repair was found. Try thicker lines.");
    this.game.change(pictureOf(made));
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
