import { bands } from "../choices";
import {
  type Child,
  box,
  button,
  card,
  counted,
  field,
  fileButton,
  fill,
  form,
  html,
  rulesCard,
  textArea,
  textInput,
} from "../dom";
import { type Mistake, type Options, reasonOf } from "../engine";
import { historyButtons, rememberedChoice, todaysButton } from "../game/controls";
import { Game, play } from "../game/game";
import type { Kind } from "../game/kind";
import { recentCard } from "../game/recent";
import { Status } from "../status";

interface Progress {
  start: string;
  end: string;
  par: number | null;
  solved: boolean;
  steps: number;
  ladder: string[];
  mistakes: Mistake[];
  step?: { text: string } | null;
}

/** `words` is the player's own list, or empty for the built-in one. */
const ladderKind: Kind<{ start: string; end: string; words: string; rungs: string[] }> = {
  route: "ladder",
  fresh: { start: "", end: "", words: "", rungs: [] },
  linked: ["start", "end", "words"],
};
/** In characters, since the list goes into the link. */
const longestList = 100_000;

function rung(word: string, above: string | undefined, classes = ""): HTMLElement {
  const tiles = [...word].map((letter, i) =>
    html(
      "span",
      { class: above !== undefined && [...above][i] !== letter && "changed", "aria-hidden": "true" },
      letter,
    ),
  );
  return html("li", { class: classes, "aria-label": word }, ...tiles);
}

function rungs(words: string[]): HTMLElement[] {
  return words.map((word, i) => rung(word, words[i - 1], i === 0 ? "end" : ""));
}

function ownPairCard(words: string): HTMLElement {
  const status = new Status();
  const [start, end] = [textInput("flour", { size: 6 }), textInput("bread", { size: 6 })];
  const list = textArea(words, { placeholder: "words or numbers; empty for English" });
  const answer = html("ol", { class: "ladder small", "aria-label": "A shortest ladder" });

  async function shortest(): Promise<string[]> {
    fill(answer);
    if (list.value.length > longestList) throw new Error(`A list may have ${counted(longestList, "character")} here.`);
    const found = await status.ask<{ ladder: string[] | null; reason: string }>(
      "ladder/solve",
      `${start.value} ${end.value}`,
      { words: list.value.trim() || undefined },
    );
    if (!found.ladder) throw new Error(`There is no ladder: ${reasonOf(found)}.`);
    return found.ladder;
  }

  const solve = status.action(async () => {
    const ladder = await shortest();
    fill(answer, ...rungs(ladder));
    status.say(`The shortest takes ${counted(ladder.length - 1, "step")}.`);
  });
  const playIt = status.action(async () => {
    const ladder = await shortest();
    play(ladderKind, { start: ladder[0], end: ladder.at(-1), words: list.value.trim() });
  });
  const load = (file: File): void => status.run(async () => (list.value = await file.text()));
  return card(
    "Any pair",
    box("row", field("Your own list", list), fileButton("From a file", load)),
    form("Solve", solve, field("From", start), field("To", end), button("Play it", playIt)),
    status.element,
    answer,
  );
}

function anotherCard(isFirst: boolean): HTMLElement {
  const status = new Status();
  const [length, band] = [
    rememberedChoice("ladder/length", [3, 4, 5, 6], 4),
    rememberedChoice("ladder/band", bands, "easy"),
  ];

  async function generate(date?: string, replace = false): Promise<void> {
    const { start, end } = await status.ask<Progress>("ladder/generate", undefined, {
      length: length.value,
      difficulty: band.value,
      date,
    });
    play(ladderKind, { start, end }, {}, replace);
  }

  if (isFirst) status.run(() => generate(undefined, true));
  return card(
    "Another puzzle",
    box(
      "row",
      field("Letters", length),
      field("Difficulty", band),
      status.button("New", generate),
      todaysButton((date) => status.run(() => generate(date))),
    ),
    status.element,
  );
}

export function ladderView(): Child[] {
  const game = new Game(ladderKind);
  const status = new Status(game);
  const ladder = html("ol", { class: "ladder", "aria-label": "Your ladder" });
  const score = html("p", { class: "tally" });
  const word = textInput("", { size: 10 });
  const adding = form("Add", status.action(add), field("Next word", word), status.button("Hint", hint));
  let hintLevel = 0;

  function consult(verb: string, climbed: string[], options: Options = {}): Promise<Progress> {
    const { start, end, words } = game.state;
    return status.ask<Progress>(`ladder/${verb}`, `${start} ${end}`, {
      board: [start, ...climbed].join(" "),
      words: words || undefined,
      ...options,
    });
  }

  async function add(): Promise<void> {
    const typed = word.value;
    const { ladder: accepted, mistakes } = await consult("check", [...game.state.rungs, typed]);
    if (mistakes[0]) throw new Error(`${mistakes[0].text}.`);
    if (word.value === typed) word.value = "";
    game.change({ rungs: accepted.slice(1) });
  }

  const show = status.refresher(async () => {
    const { ladder: accepted, start, end, par, steps, solved } = await consult("check", game.state.rungs);
    game.keep({ title: `${start} to ${end}` });
    game.note({ finished: solved });
    fill(
      ladder,
      ...rungs(accepted),
      !solved && html("li", { class: "gap", "aria-hidden": "true" }, "⋮"),
      !solved && rung(end, undefined, "end"),
    );
    score.textContent = `${counted(steps, "step")} · par ${par ?? "none"}`;
    adding.hidden = solved;
    hintLevel = 0;
    const over = steps - (par ?? 0);
    status.say(
      !solved ? "" : over === 0 ? "Solved in par. Nobody can do better!" : `Solved, ${counted(over, "step")} over par.`,
      "good",
    );
  });

  async function hint(): Promise<void> {
    hintLevel = Math.min(hintLevel + 1, 3);
    status.say(
      (await consult("hint", game.state.rungs, { level: hintLevel })).step?.text ?? "There is no further step to take.",
    );
  }

  game.onChange(show);
  if (game.state.start) show();
  const table = card("Your ladder", score, ladder, adding, status.element, box("row", ...historyButtons(game)));
  table.classList.add("centred");
  const rules = rulesCard(
    "Get from the first word to the last by changing one letter at a time. Every rung must be a word of the list. Par is the fewest steps that will do.",
  );
  return [
    game.notice,
    box(
      "layout",
      table,
      box("side", anotherCard(!game.state.start), ownPairCard(game.state.words), recentCard(game, "ladder"), rules),
    ),
  ];
}
