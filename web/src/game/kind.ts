import { patchBetween } from "./patch";
import { type Stored, newId, parsed, readText, writeGame, writeText } from "./store";

/** What a screen's games are like. */
export interface Kind<State> {
  route: string;
  fresh: State;
  /** The fields that stand in the address, so that a link reproduces the puzzle. All are texts. */
  linked: readonly (keyof State & string)[];
  /** The positions of a game of format 1, from the first, if it had other fields than today's. */
  upgrade?: (old: Record<string, unknown>) => Partial<State>[];
}

/** Whether a value can be that kind's state. */
export function fits<State>(value: unknown, { fresh }: Kind<State>): value is State {
  const isLike = ([name, field]: [string, unknown]): boolean => {
    const model: unknown = fresh[name as keyof State];
    return model === undefined || (typeof field === typeof model && Array.isArray(field) === Array.isArray(model));
  };
  return value instanceof Object && Object.entries(value).every(isLike);
}

/** A game that has gone through these positions. */
export function storedOf<State>({ route, fresh }: Kind<State>, positions: Partial<State>[]): Stored {
  const texts = positions.map((position) => JSON.stringify({ ...fresh, ...position }));
  const past = texts.slice(1).map((text, i) => patchBetween(texts[i] ?? "", text));
  return { format: 2, route, id: newId(), touched: Date.now(), state: texts.at(-1) ?? "", past, future: [], notes: {} };
}

function fingerprintOf(text: string): string {
  return String([...text].reduce((hash, letter) => (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0, text.length));
}

/**
 * Format 1 had one slot for each screen. Its game is copied once, and the slot is left as it is. False if it is
 * damaged, or of a format that is not known.
 */
export function adoptOldSlot<State>(kind: Kind<State>): boolean {
  const [text, adopted] = [readText(`unriddle/${kind.route}`), `unriddle/adopted/${kind.route}`];
  if (text === null || readText(adopted) === fingerprintOf(text)) return true;
  const { format, state } = (parsed(text) ?? {}) as { format?: number; state?: Record<string, unknown> };
  if (format !== 1 || !state || !fits(state, kind)) return false;
  try {
    const positions = kind.upgrade?.(state) ?? [state];
    if (!positions.every((position) => fits(position, kind))) return false;
    // It may hold work, so it gets a move from the bare puzzle, and is never dropped as unplayed.
    const bare = Object.fromEntries(kind.linked.map((name) => [name, positions[0]?.[name] ?? kind.fresh[name]]));
    if (writeGame(storedOf(kind, [bare as Partial<State>, ...positions]))) writeText(adopted, fingerprintOf(text));
    return true;
  } catch {
    return false;
  }
}
