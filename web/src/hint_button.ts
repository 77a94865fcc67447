import { button } from "./dom";

/** Each press asks for a hint that gives more away: where to look, what to use, and the step. */
export class HintButton {
  readonly element: HTMLButtonElement;
  private shown = 0;

  constructor(
    private readonly secondLabel: string,
    pressed: () => void,
  ) {
    this.element = button("Hint", pressed, "primary hint");
  }

  get nextLevel(): number {
    return Math.min(this.shown + 1, 3);
  }

  /** The level of the hint on the board; 0 for none. */
  showing(level: number): void {
    this.shown = level;
    this.element.textContent = ["Hint", this.secondLabel, "Show the step"][level] ?? "Hint";
  }
}
