// A game in play, as every screen has one: its state, its undo history, its address and its place in the store.
// Each change starts from what is stored, so tabs follow each other and an older one overwrites nothing.

import { html } from "../dom";
import { addressOf, go, linkedFields, screenSignal } from "../screen";
import { type Kind, adoptOldSlot, fits, storedOf } from "./kind";
import { type Patch, applied, patchBetween, reversed } from "./patch";
import { type Notes, type Stored, dropOldUnplayed, gamesOf, keyOf, parsed, readGame, writeGame } from "./store";

/** What an entry of the browser's history knows besides its address. */
interface Arrival {
  /** The game, since two may have one address. */
  id?: string;
  notes?: Notes;
}

/** In characters. The oldest steps go first. */
const largestHistory = 300_000;

export function linkTo<State>(kind: Kind<State>, state: Partial<State>): string {
  const named = kind.linked.filter((name) => (state[name] ?? "") !== "" || kind.fresh[name] !== "");
  return addressOf(
    kind.route,
    Object.fromEntries(named.map((name) => [name, String(state[name] ?? kind.fresh[name])])),
  );
}

/** Goes to the game of that puzzle, which is begun if there is none. The present game stays among the recent ones. */
export function play<State>(kind: Kind<State>, puzzle: Partial<State>, notes: Notes = {}, replace = false): void {
  go(linkTo(kind, puzzle), { notes }, replace);
}

/** Goes to a stored game. */
export function resume(game: Stored): void {
  go(addressOf(game.route), { id: game.id });
}

/** Goes to a game of its own, even if another has the same puzzle. */
export function begin<State>(kind: Kind<State>, state: Partial<State>, notes: Notes = {}): void {
  const game = { ...storedOf(kind, [{}, state]), notes };
  if (!writeGame(game)) throw new Error("This browser has no room for it. Export some games, and remove them.");
  resume(game);
}

export class Game<State extends object> {
  state: State;
  /** Tells of a stored game that cannot be opened, or that this one cannot be stored. */
  readonly notice = html("div");
  private stored: Stored;
  private unsaved = false;
  private readonly listeners: (() => void)[] = [];
  private readonly screen = screenSignal();

  constructor(readonly kind: Kind<State>) {
    const slotOpens = adoptOldSlot(kind);
    const games = gamesOf(kind.route);
    const sound = games.filter((game): game is Stored => fits(parsed(game?.state ?? null), kind));
    if (!slotOpens || sound.length < games.length)
      this.warn("A game saved in this browser is damaged, or comes from a newer version. It is left as it is.");
    this.stored = this.chosenAmong(sound);
    this.state = this.stateOf(this.stored);
    const follow = ({ key }: StorageEvent): unknown => key === keyOf(this.stored) && this.catchUp();
    window.addEventListener("storage", follow, { signal: this.screen });
  }

  get id(): string {
    return this.stored.id;
  }

  get notes(): Notes {
    return this.stored.notes;
  }

  get canUndo(): boolean {
    return this.stored.past.length > 0;
  }

  get canRedo(): boolean {
    return this.stored.future.length > 0;
  }

  /** For a change of its state, here or in another tab. */
  onChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  /** Stores it and shows its address. Call it once the puzzle has proved sound, so that a broken link leaves nothing. */
  keep(notes: Notes = {}): void {
    this.catchUp();
    this.save({ notes: { ...notes, ...this.notes }, touched: Date.now() });
    dropOldUnplayed(this.kind.route);
  }

  note(notes: Notes): void {
    this.catchUp();
    this.save({ notes: { ...this.notes, ...notes } });
  }

  /** A step that can be undone. A function gets the latest state, whichever tab has made it. */
  change(fields: Partial<State> | ((state: State) => Partial<State>)): void {
    this.catchUp();
    const state = JSON.stringify({ ...this.state, ...(typeof fields === "function" ? fields(this.state) : fields) });
    if (state === this.stored.state) return;
    const past = [...this.stored.past, patchBetween(this.stored.state, state)];
    while (past.length > 1 && JSON.stringify(past).length > largestHistory) past.splice(0, past.length >> 2 || 1);
    this.move(state, past, []);
  }

  undo(): void {
    this.catchUp();
    const { state, past, future } = this.stored;
    const step = past.at(-1);
    if (step) this.move(applied(state, reversed(step)), past.slice(0, -1), [...future, step]);
  }

  redo(): void {
    this.catchUp();
    const { state, past, future } = this.stored;
    const step = future.at(-1);
    if (step) this.move(applied(state, step), [...past, step], future.slice(0, -1));
  }

  private chosenAmong(games: Stored[]): Stored {
    const { id, notes = {} } = (history.state ?? {}) as Arrival;
    const link = linkedFields();
    const named = this.kind.linked.filter((name) => link.has(name));
    const puzzle = Object.fromEntries(named.map((name) => [name, link.get(name)])) as Partial<State>;
    const isLinked = (game: Stored): boolean =>
      named.length === 0 || linkTo(this.kind, this.stateOf(game)) === linkTo(this.kind, puzzle);
    const game = games.find((each) => each.id === id) ?? games.find(isLinked) ?? storedOf(this.kind, [puzzle]);
    return { ...game, notes: { ...notes, ...game.notes } };
  }

  private stateOf({ state }: Stored): State {
    return { ...this.kind.fresh, ...(JSON.parse(state) as State) };
  }

  private catchUp(): void {
    const latest = this.unsaved ? null : readGame(keyOf(this.stored));
    if (!latest || !fits(parsed(latest.state), this.kind)) return;
    const differs = latest.state !== this.stored.state;
    this.stored = { ...latest, notes: { ...this.notes, ...latest.notes } };
    if (differs) this.announce();
  }

  private move(state: string, past: Patch[], future: Patch[]): void {
    if (!fits(parsed(state), this.kind)) return this.warn("This game's history is damaged, and goes no further.");
    this.save({ state, past, future, touched: Date.now() });
    this.announce();
  }

  private save(fields: Partial<Stored>): void {
    this.stored = { ...this.stored, ...fields };
    this.unsaved = !writeGame(this.stored);
    if (this.unsaved) this.warn("This game cannot be saved: the browser's store is full or switched off.");
    if ("touched" in fields) this.showAddress();
  }

  private announce(): void {
    this.state = this.stateOf(this.stored);
    this.showAddress();
    for (const listener of this.listeners) listener();
  }

  private showAddress(): void {
    const address = linkTo(this.kind, this.stateOf(this.stored));
    const isShown = address === location.hash && (history.state as Arrival | null)?.id === this.id;
    if (!isShown && !this.screen.aborted) history.replaceState({ id: this.id }, "", address);
  }

  private warn(text: string): void {
    this.notice.replaceChildren(html("p", { class: "status", "data-tone": "bad", role: "alert" }, text));
  }
}
