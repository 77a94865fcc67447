import { box, button, html } from "./dom";
import { type Answer, type Input, type Options, request } from "./engine";
import { screenSignal } from "./screen";

export type Tone = "plain" | "good" | "bad";

/**
 * A line that says what came of an action, beside its controls, and the way in which that action asks the engine.
 * Screen readers announce it. Work that takes a while gets a progress bar and a Stop button.
 */
export class Status {
  private readonly line = html("p", { class: "status", role: "status" });
  readonly element = box(
    "report",
    this.line,
    box(
      "progress",
      html("progress", { "aria-label": "Working" }),
      button("Stop", () => this.stop()),
    ),
  );
  private readonly screen = screenSignal();
  private questions = new AbortController();
  private queue: Promise<void> = Promise.resolve();
  private waiting = 0;

  /** With a game, an answer that is still on its way when the game changes is dropped. */
  constructor(game?: { onChange(listener: () => void): void }) {
    game?.onChange(() => this.callOff());
    this.screen.addEventListener("abort", () => this.callOff());
  }

  say(text: string, tone: Tone = "plain"): void {
    this.line.textContent = text.replace(/^(?!r\d+c\d)./, (first) => first.toUpperCase());
    this.line.dataset["tone"] = tone;
  }

  askAll<Result>(route: string, input: Input, options: Options = {}): Promise<Answer<Result>> {
    return request(route, input, options, this.screen.aborted ? this.screen : this.questions.signal);
  }

  async ask<Result>(route: string, input: Input, options: Options = {}): Promise<Result> {
    const [first] = (await this.askAll<Result>(route, input, options)).results;
    if (!first) throw new Error("The engine gave no answer.");
    return first;
  }

  /** Runs tasks one after another, so that answers arrive in the order of the actions, and shows any error. */
  run(task: () => Promise<unknown>): void {
    this.waiting += 1;
    this.element.classList.add("working");
    this.queue = this.queue
      .then(task)
      .then(undefined, (error: Error) => error.name === "AbortError" || this.say(error.message, "bad"))
      .then(() => {
        this.waiting -= 1;
        this.element.classList.toggle("working", this.waiting > 0);
      });
  }

  /** The task as a handler for a control. */
  action(task: () => Promise<unknown>): () => void {
    return () => this.run(task);
  }

  /** A button that runs the task. */
  button(label: string, task: () => Promise<unknown>, classes = ""): HTMLButtonElement {
    return button(label, this.action(task), classes);
  }

  /** A handler for a task that only refreshes what is shown: while one is waiting, another adds nothing. */
  refresher(task: () => Promise<unknown>): () => void {
    let due = false;
    return () => {
      if (due) return;
      due = true;
      this.run(() => {
        due = false;
        return task();
      });
    };
  }

  private callOff(): void {
    this.questions.abort();
    this.questions = new AbortController();
  }

  private stop(): void {
    this.callOff();
    this.say("Stopped.");
  }
}
