// Controls that every game has.

import { button, html, select } from "../dom";
import { everySecond, onKeys } from "../screen";
import type { Game } from "./game";
import { prefer, preference } from "./store";

/** Undo and Redo, which also answer to their usual keys. */
export function historyButtons<State extends object>(game: Game<State>): HTMLButtonElement[] {
  const [undo, redo] = [button("Undo", () => game.undo()), button("Redo", () => game.redo())];
  // A disabled button would drop the keyboard's focus.
  const refresh = (): void => {
    undo.setAttribute("aria-disabled", String(!game.canUndo));
    redo.setAttribute("aria-disabled", String(!game.canRedo));
  };
  game.onChange(refresh);
  refresh();
  onKeys(({ key, ctrlKey, metaKey, shiftKey }) => {
    if (!(ctrlKey || metaKey) || !/^[yz]$/i.test(key)) return false;
    (shiftKey || key.toLowerCase() === "y" ? redo : undo).click();
    return true;
  });
  return [undo, redo];
}

/** A choice that is still there when the next game opens. */
export function rememberedChoice(
  name: string,
  choices: readonly (string | number)[],
  first: string | number,
): HTMLSelectElement {
  const element = select(choices, preference(name, String(first)), () => prefer(name, element.value));
  return element;
}

export function clockText(seconds = 0): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (count: number): string => String(count).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

/** Counts while the game is in sight, begun and unfinished. A press hides or shows it. */
export function timer<State extends object>(game: Game<State>): HTMLElement {
  const isHidden = (): boolean => preference("timer", "shown") === "hidden";
  const element = html("button", { type: "button", class: "timer", title: "Hide or show the timer" });
  const refresh = (): void => {
    element.textContent = isHidden() ? "Timer" : clockText(game.notes.seconds);
  };
  element.addEventListener("click", () => {
    prefer("timer", isHidden() ? "shown" : "hidden");
    refresh();
  });
  everySecond(() => {
    if (document.hasFocus() && game.canUndo && !game.notes.finished)
      game.note({ seconds: (game.notes.seconds ?? 0) + 1 });
    refresh();
  });
  refresh();
  return element;
}

/** As YYYY-MM-DD, where the player is. */
function today(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function dayName(date: string): string {
  return new Date(`${date}T12:00`).toLocaleDateString("en-GB", { day: "numeric", month: "short" });
}

/** It shows its date, which changes at midnight. */
export function todaysButton(pressed: (date: string) => void): HTMLButtonElement {
  const label = (): string => `Today's, ${dayName(today())}`;
  const element = button(label(), () => pressed(today()));
  everySecond(() => element.textContent === label() || element.replaceChildren(label()));
  return element;
}
