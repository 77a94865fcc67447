import { type Mistake, type Options, ask, bands, today } from "../api";
import { type Child, box, button, card, counted, field, fill, form, html, select, textInput } from "../dom";
import { Saved } from "../saved";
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

function solver(): HTMLElement {
  const status = new Status();
  const [start, end] = [textInput("flour", { size: 6 }), textInput("bread", { size: 6 })];
  const answer = html("ol", { class: "ladder small", "aria-label": "A shortest ladder" });
  const solve = status.action(async () => {
    fill(answer);
    const { ladder, reason } = await ask<{ ladder: string[] | null; reason: string }>(
      "ladder/solve",
      `${start.value} ${end.value}`,
    );
    fill(answer, ...rungs(ladder ?? []));
    status.say(ladder ? `The shortest takes ${counted(ladder.length - 1, "step")}.` : `There is no ladder: ${reason}.`);
  });
  return card("Solve any pair", form("Solve", solve, field("From", start), field("To", end)), status.element, answer);
}

export function ladderView(): Child[] {
  const saved = new Saved("ladder", { start: "", end: "", rungs: [] as string[] }, ["start", "end"]);
  const [status, setup] = [new Status(), new Status()];
  const ladder = html("ol", { class: "ladder", "aria-label": "Your ladder" });
  const score = html("p", { class: "tally" });
  const word = textInput("", { size: 10 });
  const [length, band] = [select([3, 4, 5, 6], 4), select(bands, "easy")];
  let hintLevel = 0;

  const consult = (verb: string, words: string[], options: Options = {}): Promise<Progress> =>
    ask<Progress>(`ladder/${verb}`, `${saved.state.start} ${saved.state.end}`, {
      board: [saved.state.start, ...words].join(" "),
      ...options,
    });

  /** Keeps the rungs as far as the engine accepts them. */
  async function climb(words: string[]): Promise<void> {
    const { ladder: accepted, end, par, steps, solved, mistakes } = await consult("check", words);
    saved.update({ rungs: accepted.slice(1) });
    fill(
      ladder,
      ...rungs(accepted),
      !solved && html("li", { class: "gap", "aria-hidden": "true" }, "⋮"),
      !solved && rung(end, undefined, "end"),
    );
    score.textContent = `${counted(steps, "step")} · par ${par ?? "none"}`;
    if (mistakes[0]) throw new Error(`${mistakes[0].text}.`);
    word.value = "";
    hintLevel = 0;
    const over = steps - (par ?? 0);
    status.say(
      !solved ? "" : over === 0 ? "Solved in par. Nobody can do better!" : `Solved, ${counted(over, "step")} over par.`,
      "good",
    );
  }

  async function hint(): Promise<void> {
    hintLevel = Math.min(hintLevel + 1, 3);
    status.say(
      (await consult("hint", saved.state.rungs, { level: hintLevel })).step?.text ??
        "There is no further step to take.",
    );
  }

  async function generate(options: Options = {}): Promise<void> {
    const { start, end } = await ask<Progress>("ladder/generate", undefined, {
      length: length.value,
      difficulty: band.value,
      ...options,
    });
    saved.reset({ start, end });
    setup.say("");
    await climb([]);
  }

  setup.run(() => (saved.state.start ? climb(saved.state.rungs) : generate()));
  const play = card(
    "Your ladder",
    score,
    ladder,
    form(
      "Add",
      status.action(() => climb([...saved.state.rungs, word.value])),
      field("Next word", word),
    ),
    box(
      "row",
      button("Hint", status.action(hint)),
      button(
        "Undo",
        status.action(() => climb(saved.state.rungs.slice(0, -1))),
      ),
    ),
    status.element,
  );
  play.classList.add("centred");
  const another = card(
    "Another puzzle",
    box(
      "row",
      field("Letters", length),
      field("Difficulty", band),
      button("New", setup.action(generate)),
      button(
        "Today's",
        setup.action(() => generate({ date: today() })),
      ),
    ),
    setup.element,
  );
  return [saved.notice, box("layout", play, box("side", another, solver()))];
}
