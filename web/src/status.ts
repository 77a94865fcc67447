import { box, button, html } from "./dom";
import { type Answer, type Input, type Options, request, requireInTime } from "./engine";
import { screenSignal } from "./screen";

export type Tone = "plain" | "good" | "bad";

function firstOf<Result>({ results: [first] }: Answer<Result>): Result {
  if (!first) throw new Error("The engine gave no answer.");
  return first;
}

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

  async askAll<Result>(route: string, input: Input, options: Options = {}): Promise<Answer<Result>> {
    const answer = await request<Result>(route, input, options, this.signal);
    requireInTime(answer);
    return answer;
  }

  async ask<Result>(route: string, input: Input, options: Options = {}): Promise<Result> {
    return firstOf(await this.askAll<Result>(route, input, options));
  }

  /** As `ask`, for a caller that can go on when the verdict is "timeout". */
  async attempt<Result>(route: string, input: Input, options: Options = {}): Promise<Result> {
    return firstOf(await request<Result>(route, input, options, this.signal));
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

  private get signal(): AbortSignal {
    return this.screen.aborted ? this.screen : this.questions.signal;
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
