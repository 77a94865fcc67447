import { html } from "../../dom";
import { painted } from "./paint";
import { type Block, type Ink, finishedBlocks } from "./puzzle";

/** The clues of the rows, or of the columns. */
export class Clues {
  readonly element: HTMLElement;
  private readonly items: HTMLElement[];
  private readonly judged: string[] = [];

  constructor(
    line: "row" | "column",
    private readonly clues: Block[][],
    palette: Ink[],
  ) {
    const inkOf = ({ colour }: Block): Ink | undefined =>
      palette.length > 2 ? palette.find(({ letter }) => letter === colour) : undefined;
    const numberOf = (block: Block): HTMLElement => {
      const [element, ink] = [html("span", {}, String(block.length)), inkOf(block)];
      return ink ? painted(element, ink.rgb) : element;
    };
    this.items = clues.map((blocks, i) => {
      const spoken = blocks.map((block) => `${block.length} ${inkOf(block)?.name ?? ""}`.trim()).join(", ");
      return html(
        "div",
        { role: "listitem", "aria-label": `${line} ${i + 1}: ${spoken || 0}` },
        ...(blocks.length > 0 ? blocks.map(numberOf) : [html("span", {}, "0")]),
      );
    });
    const list = html("div", { role: "list", "aria-label": `Clues of the ${line}s` }, ...this.items);
    this.element = html("div", { class: `${line}-clues` }, list);
  }

  get deepest(): number {
    return Math.max(1, ...this.clues.map((blocks) => blocks.length));
  }

  light(present: number): void {
    this.items.forEach((item, i) => item.classList.toggle("present", i === present));
  }

  tick(lines: string[]): void {
    lines.forEach((marks, i) => {
      if (this.judged[i] === marks) return;
      this.judged[i] = marks;
      finishedBlocks(marks, this.clues[i] ?? []).forEach((done, block) =>
        this.items[i]?.children[block]?.classList.toggle("done", done),
      );
    });
  }
}
