// How a picture file, or a puzzle's, becomes the studio's cells.

import { box, card, checkbox, field, fileButton, html, range, select } from "../../dom";
import { type Input, inputOf } from "../../engine";
import { type Game, begin } from "../../game/game";
import { Status } from "../../status";
import { Canvas, type Made, type Picture, blankPicture, pictureOf, studioKind } from "./picture";
import { largestSide } from "./puzzle";

const numberInput = (value: number, least: number, most: number): HTMLInputElement =>
  html("input", { type: "number", value, min: least, max: most });

/** A change of a setting applies to the last file again. */
export class Importer {
  readonly element: HTMLElement;
  private readonly status = new Status();
  private readonly width: HTMLInputElement;
  private readonly height: HTMLInputElement;
  private readonly colours = select(range(8, 1), 1);
  private readonly threshold = html("input", { type: "number", min: 0, max: 255, placeholder: "auto" });
  private readonly crop = ["Left", "Top", "Right", "Bottom"].map((side) => [side, numberInput(0, 0, 45)] as const);
  private inverts = false;
  private source: { input: Input; size: ImageBitmap | null } | null = null;

  constructor(private readonly game: Game<Picture>) {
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
    this.element = card(
      "Start from",
      settings,
      box(
        "row",
        this.status.button("A blank grid", async () => begin(studioKind, blankPicture(...this.sides))),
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
        : await this.status.attempt<Made>("nonogram/solve", input, { timeout: 10 }).catch(() => null);
      if (solved?.verdict === "timeout" && !solved.solution)
        throw new Error("The time ran out before this puzzle's picture was found.");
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
