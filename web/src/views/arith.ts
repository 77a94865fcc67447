import { type Point, drawChart } from "../chart";
import { type Child, box, card, counted, field, fill, form, html, range, rulesCard, select, textInput } from "../dom";
import { Game } from "../game/game";
import { Status } from "../status";

interface Written {
  number: number;
  cost: number;
  expression: string;
  proved: boolean;
}

interface Checked {
  value: string;
  cost: number;
  best: { cost: number; expression: string } | null;
}

const typeset = (expression: string): string =>
  expression.replaceAll("*", "×").replaceAll("-", " − ").replaceAll("+", " + ");
const copies = (count: number): string => counted(count, "copy", "copies");

export function arithView(): Child[] {
  const game = new Game({
    route: "arith",
    fresh: { digit: "5", target: "18", upto: "60", expression: "" },
    linked: ["digit", "target", "upto"],
  });
  const [status, listing] = [new Status(), new Status()];
  const digit = select(range(9, 1), game.state.digit, listing.action(tabulate));
  const upto = select([30, 60, 130, 300], game.state.upto, listing.action(tabulate));
  const target = textInput(game.state.target, { size: 5, inputmode: "numeric" });
  const expression = textInput(game.state.expression, { placeholder: "such as (5+5)*5-5/5" });
  const [chart, rows] = [box("curve"), html("tbody")];
  const save = (): void =>
    game.change({ digit: digit.value, target: target.value, upto: upto.value, expression: expression.value });

  async function attempt(): Promise<void> {
    save();
    const { value, cost, best } = await status.ask<Checked>("arith/check", expression.value.replace(/x/gi, "×"), {
      using: digit.value,
    });
    if (value !== target.value.replace(/[\s,'.](?=\d{3}\b)|^\s*\+?0*|\s+$/g, "") || !best)
      status.say(`That makes ${value}, not ${target.value}.`, "bad");
    else if (cost <= best.cost) status.say(`${value} with ${copies(cost)}: as few as the best.`, "good");
    else status.say(`${value} with ${copies(cost)}. The best needs only ${best.cost}: ${typeset(best.expression)}`);
  }

  async function tabulate(): Promise<void> {
    save();
    const { results } = await listing.askAll<Written>("arith/solve", `1..${upto.value}`, { using: digit.value });
    let total = 0;
    const averages = results.map(({ number, cost }): Point => [number, (total += cost) / number]);
    fill(
      chart,
      drawChart({
        across: "Number",
        up: "Copies (dots) and their running average (line)",
        line: averages,
        dots: results.map(({ number, cost }) => [number, cost]),
      }),
    );
    fill(
      rows,
      ...results.map((each, i) => {
        const cells = [
          typeset(each.expression),
          `${each.proved ? "" : "≤ "}${each.cost}`,
          averages[i]?.[1].toFixed(2) ?? "",
        ];
        return html(
          "tr",
          {},
          html("th", { scope: "row" }, String(each.number)),
          ...cells.map((text) => html("td", {}, text)),
        );
      }),
    );
    listing.say(
      `1 to ${upto.value} take ${copies(total)} of ${digit.value}, or ${(total / results.length).toFixed(2)} on average.`,
    );
  }

  listing.run(tabulate);
  const heading = html(
    "tr",
    {},
    ...["Number", "Expression", "Copies", "Average"].map((name) => html("th", { scope: "col" }, name)),
  );
  return [
    game.notice,
    box(
      "pair",
      box(
        "side",
        card(
          "Your try",
          box("row", field("Make", target), field("Using only", digit)),
          form("Try it", status.action(attempt), field("Expression", expression)),
          status.element,
        ),
        rulesCard(
          "Make the number from copies of one digit, with + − × ÷ and brackets. You may type *, x and /. Fewer copies is better.",
          "Digits may not be joined, as in 55, and there are no powers. Every division must come out whole.",
        ),
        card("The running average", field("Up to", upto), listing.element, chart),
      ),
      card(
        "The best for each number",
        html(
          "div",
          { class: "scrolling", tabindex: 0, role: "group", "aria-label": "Table" },
          html("table", {}, html("thead", {}, heading), rows),
        ),
      ),
    ),
  ];
}
