// What survives a reload. A game is kept in the browser as {"format": 1, "state": {...}}, and the fields that
// define its puzzle also stand in the address, so that a link reproduces it.

import { html } from "./dom";

const format = 1;

export class Saved<State extends object> {
  state: State;
  /** Tells of a stored game that could not be opened. */
  readonly notice: HTMLElement | null = null;
  private readonly key: string;

  constructor(
    private readonly route: string,
    private readonly fresh: State,
    private readonly linked: readonly (keyof State & string)[] = [],
  ) {
    this.key = `unriddle/${route}`;
    try {
      this.state = this.stored();
    } catch {
      this.state = structuredClone(fresh);
      this.notice = html(
        "p",
        { class: "status", "data-tone": "bad", role: "alert" },
        "The game saved in this browser is damaged, or comes from a newer version. It is left as it is, and this game will not be saved.",
      );
    }
    this.followLink();
  }

  /** Starts afresh, from these fields. */
  reset(fields: Partial<State>): void {
    this.state = structuredClone(this.fresh);
    this.update(fields);
  }

  update(fields: Partial<State> = {}): void {
    Object.assign(this.state, fields);
    const [path] = location.hash.split("?");
    if (path === `#/${this.route}` && this.linked.length > 0) {
      const link = `${path}?${new URLSearchParams(this.linked.map((name) => [name, String(this.state[name])]))}`;
      if (link !== location.hash) history.replaceState(null, "", link);
    }
    try {
      if (!this.notice) localStorage.setItem(this.key, JSON.stringify({ format, state: this.state }));
    } catch {
      // A full or forbidden store must not stop the game.
    }
  }

  private stored(): State {
    const state = structuredClone(this.fresh);
    const text = localStorage.getItem(this.key);
    if (text === null) return state;
    const file = JSON.parse(text) as { format: number; state: State };
    const fits = ([name, value]: [string, unknown]): boolean => {
      const model: unknown = state[name as keyof State];
      return model === undefined || (typeof value === typeof model && Array.isArray(value) === Array.isArray(model));
    };
    if (file.format !== format || !Object.entries(file.state).every(fits)) throw new Error("unreadable");
    return Object.assign(state, file.state);
  }

  private followLink(): void {
    const link = new URLSearchParams(location.hash.split("?")[1]);
    if (this.linked.every((name) => !link.has(name) || link.get(name) === String(this.state[name]))) return;
    this.state = structuredClone(this.fresh);
    for (const name of this.linked) Object.assign(this.state, link.has(name) ? { [name]: link.get(name) } : {});
  }
}
