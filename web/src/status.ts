import { html } from "./dom";

export type Tone = "plain" | "good" | "bad";

/** A line that says what came of an action, beside its controls. Screen readers announce it. */
export class Status {
  readonly element = html("p", { class: "status", role: "status" });
  private queue: Promise<void> = Promise.resolve();
  private waiting = 0;

  say(text: string, tone: Tone = "plain"): void {
    this.element.textContent = text.charAt(0).toUpperCase() + text.slice(1);
    this.element.dataset["tone"] = tone;
  }

  /** Runs tasks one after another, so that answers arrive in the order of the actions, and shows any error. */
  run(task: () => Promise<unknown>): void {
    this.waiting += 1;
    this.element.classList.add("working");
    this.queue = this.queue
      .then(task)
      .then(undefined, (error: unknown) => this.say(error instanceof Error ? error.message : String(error), "bad"))
      .then(() => {
        this.waiting -= 1;
        this.element.classList.toggle("working", this.waiting > 0);
      });
  }

  /** The task as a handler for a control. */
  action(task: () => Promise<unknown>): () => void {
    return () => this.run(task);
  }

  /** The same for a task that only refreshes what is shown: while one is waiting, another adds nothing. */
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
}
