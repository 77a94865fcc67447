// From a drawing or a picture to a fair nonogram.

import { type Input, type Options, ask, askAll, fileOf, inputOf } from "../api";
import { Board } from "../board";
import { type Child, box, button, card, counted, download, field, fill, html, range, select } from "../dom";
import { Saved } from "../saved";
import { Status } from "../status";
import { gameIdOf, rowsOf } from "./nonogram";

interface Made {
  puzzle: string;
  solution: string[];
  verdict: string;
  fair: boolean;
  undecided: string[];
  changed: string[];
}

const largestSide = 60;

function blank(side: number): string {
  return range(side)
    .map(() => ".".repeat(side))
    .join("/");
}

class Studio {
  private readonly saved = new Saved("nonogram/make", { picture: blank(15) }, ["picture"]);
  private readonly status = new Status();
  private readonly importing = new Status();
  private readonly exporting = new Status();
  private readonly stage = box("stage");
  private readonly size = select([10, 15, 20, 25, 30], 15);
  private readonly assess = this.status.refresher(() => this.report());
  private board = new Board("Picture", "nonogram", 0, 0);
  private cells: string[] = [];
  private history: string[] = [];
  private stroke = "#";
  private undecided = new Set<string>();
  private changed = new Set<string>();

  render(): Child[] {
    const file = html("input", { type: "file", accept: "image/png,image/jpeg,.pbm,.txt" });
    file.addEventListener("change", () => this.import(file.files?.[0]));
    const format = select(["non", "xml", "svg", "pdf", "png"], "non");
    this.load(this.saved.state.picture);
    const layout = box(
      "layout",
      this.stage,
      box(
        "side",
        card(
          "Is it fair?",
          this.status.element,
          box(
            "row",
            button(
              "Repair",
              this.status.action(() => this.repair()),
              "primary",
            ),
            button("Undo", () => this.load(this.history.pop())),
          ),
          html(
            "p",
            { class: "aside" },
            "Drag to draw. Orange dots mark the cells that reasoning cannot decide, and rings the cells that a repair changed.",
          ),
        ),
        card(
          "Start from",
          box(
            "row",
            field("Size", this.size),
            button("A blank grid", () => this.replace(blank(Number(this.size.value)))),
          ),
          field("A picture, chosen or dropped here", file),
          this.importing.element,
        ),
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
              this.exporting.action(() => this.play()),
            ),
          ),
          this.exporting.element,
        ),
      ),
    );
    layout.addEventListener("dragover", (event) => event.preventDefault());
    layout.addEventListener("drop", (event) => {
      event.preventDefault();
      this.import(event.dataTransfer?.files[0]);
    });
    return [this.saved.notice, layout];
  }

  private get rows(): string[] {
    return rowsOf(this.cells.join(""), this.board.columns);
  }

  private make(options: Options = {}, input: Input = this.rows.join("\n")): Promise<Made> {
    return ask<Made>("nonogram/make", input, { timeout: 10, ...options });
  }

  private load(picture: string | undefined, changed: string[] = []): void {
    if (picture === undefined) return;
    const rows = picture.split("/").slice(0, largestSide);
    const width = Math.min(largestSide, Math.max(1, ...rows.map((row) => row.length)));
    this.cells = rows.flatMap((row) => range(width).map((column) => (row[column] === "#" ? "#" : ".")));
    this.board = new Board("Picture", "nonogram", rows.length, width, {
      press: (cell) => {
        this.history.push(this.saved.state.picture);
        this.stroke = this.cells[cell] === "#" ? "." : "#";
        this.paint(cell);
      },
      drag: (cell) => this.paint(cell),
    });
    const sheet = box("sheet", this.board.element);
    sheet.style.setProperty("--across", String(width + 0.3));
    fill(this.stage, sheet);
    this.undecided.clear();
    this.changed = new Set(changed);
    this.show();
    this.assess();
  }

  private replace(picture: string, changed: string[] = []): void {
    this.history.push(this.saved.state.picture);
    this.load(picture, changed);
  }

  private paint(cell: number): void {
    this.cells[cell] = this.stroke;
    this.changed.clear();
    this.show();
    this.assess();
  }

  private show(): void {
    this.board.show((cell, name) => {
      const notes = [
        this.cells[cell] === "#" ? "filled" : "blank",
        this.undecided.has(name) && "undecided",
        this.changed.has(name) && "changed",
      ];
      return { says: notes.filter(Boolean).join(", "), classes: notes };
    });
  }

  private async report(): Promise<void> {
    this.saved.update({ picture: this.rows.join("/") });
    if (!this.cells.includes("#")) {
      this.undecided.clear();
      this.status.say("Draw something, or drop a picture here.");
    } else {
      const { fair, verdict, undecided } = await this.make();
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
    const { fair, solution, changed } = await this.make({ repair: true });
    if (!fair) throw new Error("No repair was found. Try thicker lines.");
    this.replace(solution.join("/"), changed);
  }

  private import(file: File | undefined): void {
    if (!file) return;
    this.importing.run(async () => {
      const { solution } = await this.make({ size: `${this.size.value}x${this.size.value}` }, await inputOf(file));
      this.importing.say("");
      this.replace(solution.join("/"));
    });
  }

  private async export(format: string): Promise<void> {
    const drawn = format !== "non" && format !== "xml";
    const { puzzle } = await this.make({ to: drawn ? "non" : format });
    download(
      `nonogram.${format}`,
      drawn ? fileOf(await askAll("nonogram/draw", puzzle, { to: format })) : new Blob([puzzle]),
    );
  }

  private async play(): Promise<void> {
    location.hash = `#/nonogram?${new URLSearchParams({ puzzle: await gameIdOf((await this.make()).puzzle) })}`;
  }
}

export const studioView = (): Child[] => new Studio().render();
