import { box, button, html, select } from "./dom";

const speeds: Record<string, number> = { slow: 0.25, normal: 1, fast: 8, fastest: 100 };

/** Controls that step through frames, or play them. */
export class Player {
  readonly element: HTMLElement;
  private readonly slider = html("input", { type: "range", min: 0, max: 0, value: 0, "aria-label": "Position" });
  private readonly speed = select(Object.keys(speeds), "normal");
  private readonly toggle = button("Play", () => (this.timer === undefined ? this.play() : this.pause()), "primary");
  private timer: number | undefined;
  /** Play was pressed, or is to go on, when there were no more frames yet. */
  private pending = false;
  private awaitsFrames = false;

  constructor(
    private readonly show: (frame: number) => void,
    /** How many frames a second to play, of so many, at the normal speed. */
    private readonly paceFor: (frames: number) => number,
  ) {
    const step = (by: number) => (): void => this.jumpTo(this.frame + by);
    this.slider.addEventListener("input", step(0));
    this.speed.setAttribute("aria-label", "Speed");
    this.element = box(
      "player",
      box("row", this.toggle, button("Back", step(-1)), button("Step", step(1)), this.speed),
      this.slider,
    );
  }

  get frame(): number {
    return this.slider.valueAsNumber;
  }

  /** Frames are numbered from 0 to `last`. If `more` are to be loaded, playing waits for them at the end. */
  load(last: number, frame = 0, more = false): void {
    const { pending } = this;
    this.pause();
    this.awaitsFrames = more;
    this.slider.max = String(last);
    this.goTo(frame);
    if (pending) this.play();
  }

  play(): void {
    this.pause();
    const last = Number(this.slider.max);
    this.pending = this.awaitsFrames;
    let frame = this.frame < last || this.awaitsFrames ? this.frame : 0;
    const tick = 40;
    this.toggle.textContent = "Pause";
    this.timer = window.setInterval(() => {
      frame = Math.min(last, frame + ((speeds[this.speed.value] ?? 1) * this.paceFor(last) * tick) / 1000);
      if (Math.floor(frame) !== this.frame) this.goTo(Math.floor(frame));
      if ((frame >= last && !this.awaitsFrames) || !this.element.isConnected) this.pause();
    }, tick);
  }

  jumpTo(frame: number): void {
    this.pause();
    this.goTo(frame);
  }

  private pause(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    this.pending = false;
    this.toggle.textContent = "Play";
  }

  private goTo(frame: number): void {
    this.slider.value = String(frame);
    this.show(this.frame);
  }
}
