// The browser's store. Each game has a key of its own, so that none can overwrite another, and a damaged one
// spoils nothing else.

import type { Patch } from "./patch";

/** What is known of a game, and is not undone with its moves. */
export interface Notes {
  title?: string;
  /** The name of a nonogram's picture, which is told at the end. */
  secret?: string;
  seconds?: number;
  finished?: boolean;
}

export interface Stored {
  format: 2;
  route: string;
  id: string;
  /** When it was last opened or changed, in milliseconds since 1970. */
  touched: number;
  /** As JSON, since the patches apply to its text. */
  state: string;
  past: Patch[];
  future: Patch[];
  notes: Notes;
}

const prefix = "unriddle/games/";
/** Of games that were only looked at. One that has a move is never dropped. */
const mostUnplayed = 10;

export function keyOf({ route, id }: Pick<Stored, "route" | "id">): string {
  return `${prefix}${route}#${id}`;
}

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** Null if there is no such key, or the browser forbids the store. */
export function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** False if the store is full or forbidden. */
export function writeText(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

export function isStored(value: unknown): value is Stored {
  const { format, route, id, state, past, future, notes } = (value ?? {}) as Partial<Stored>;
  const hasTexts = [route, id, state].every((field) => typeof field === "string");
  return format === 2 && hasTexts && Array.isArray(past) && Array.isArray(future) && notes instanceof Object;
}

export function parsed(text: string | null): unknown {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

/** Null if it is missing, damaged or from a newer version. */
export function readGame(key: string): Stored | null {
  const value = parsed(readText(key));
  return isStored(value) && keyOf(value) === key ? value : null;
}

export function writeGame(game: Stored): boolean {
  return writeText(keyOf(game), JSON.stringify(game));
}

export function removeGame(game: Stored): void {
  localStorage.removeItem(keyOf(game));
}

/** A screen's games, the latest first, with a null at the end for each that cannot be read. */
export function gamesOf(route: string): (Stored | null)[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(keyOf({ route, id: "" })));
    return keys.map(readGame).sort((one, other) => (other?.touched ?? 0) - (one?.touched ?? 0));
  } catch {
    return [];
  }
}

export function isPlayed({ past, future }: Stored): boolean {
  return past.length + future.length > 0;
}

export function dropOldUnplayed(route: string): void {
  const unplayed = gamesOf(route).filter((game): game is Stored => game !== null && !isPlayed(game));
  unplayed.slice(mostUnplayed).forEach(removeGame);
}

/** A choice that outlasts the screen, such as a difficulty. */
export function preference(name: string, fallback: string): string {
  return readText(`unriddle/preferences/${name}`) ?? fallback;
}

export function prefer(name: string, value: string): void {
  writeText(`unriddle/preferences/${name}`, value);
}
