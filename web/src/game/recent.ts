// The list of a screen's games, and the way in and out of the browser for them.

import { box, button, card, counted, download, fileButton, fill, html } from "../dom";
import { screenSignal } from "../screen";
import { Status } from "../status";
import { clockText } from "./controls";
import { type Game, resume } from "./game";
import {
  type Stored,
  gamesOf,
  isPlayed,
  isStored,
  keyOf,
  newId,
  parsed,
  readText,
  removeGame,
  writeGame,
} from "./store";

function describe({ touched, notes, past }: Stored): string {
  const when = new Date(touched).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  const progress = notes.finished
    ? `solved${notes.seconds ? ` in ${clockText(notes.seconds)}` : ""}`
    : counted(past.length, "step");
  return `${progress} · ${when}`;
}

/** A game that is here already in another state is kept too, and the newcomer becomes a copy. */
function importGames(text: string): number {
  const { format, games } = (parsed(text) ?? {}) as { format?: number; games?: unknown };
  if (format !== 2 || !Array.isArray(games) || !games.every(isStored))
    throw new Error("This is not a file of exported games, or it comes from a newer version.");
  for (const game of games) {
    const present = readText(keyOf(game));
    if ((parsed(present) as Stored | null)?.state === game.state) continue;
    if (!writeGame(present === null ? game : { ...game, id: newId() })) throw new Error("The browser's store is full.");
  }
  return games.length;
}

/** `noun` is what this screen's games are: "game", "picture" or "robot". */
export function recentCard<State extends object>(game: Game<State>, noun: string): HTMLElement {
  const [list, status] = [html("ul", { class: "recent" }), new Status()];
  const removed: Stored[] = [];
  const games = (): Stored[] =>
    gamesOf(game.kind.route).filter((each): each is Stored => each !== null && isPlayed(each));
  const putBack = button("Put it back", () => {
    const last = removed.pop();
    if (last) writeGame(last);
    refresh();
  });

  function rowOf(stored: Stored): HTMLElement {
    const title = (stored.notes.finished && stored.notes.secret) || stored.notes.title || `A ${noun}`;
    const open = button("", () => resume(stored));
    open.append(html("b", {}, title), html("small", {}, describe(stored)));
    const remove = button("×", () => {
      removeGame(stored);
      removed.push(stored);
      refresh();
    });
    remove.setAttribute("aria-label", `Remove ${title}`);
    return html("li", {}, open, remove);
  }

  function refresh(): void {
    const others = games().filter(({ id }) => id !== game.id);
    fill(
      list,
      ...others.map(rowOf),
      others.length === 0 && html("li", { class: "aside" }, `Each ${noun} that you leave is kept here.`),
    );
    putBack.hidden = removed.length === 0;
  }

  const exportAll = (): void =>
    download(
      `unriddle-${game.kind.route.replace("/", "-")}.json`,
      new Blob([JSON.stringify({ format: 2, games: games() })]),
    );
  const importFrom = (file: File): void =>
    status.run(async () => {
      status.say(`Imported ${counted(importGames(await file.text()), noun)}.`, "good");
      refresh();
    });
  const isAnother = (key: string | null): boolean => key !== keyOf({ route: game.kind.route, id: game.id });
  window.addEventListener("storage", ({ key }) => isAnother(key) && refresh(), { signal: screenSignal() });
  refresh();
  return card(
    `Recent ${noun}s`,
    list,
    box("row", button("Export", exportAll), fileButton("Import", importFrom), putBack),
    status.element,
  );
}
