import { ask, askAll } from "../api";
import { type Point, drawChart } from "../chart";
import { type Child, box, card, counted, field, fill, form, html, range, select, textInput } from "../dom";
import { Saved } from "../saved";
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
  const saved = new Saved("arith", { digit: "5", target: "18", upto: "60", expression: "" }, [
    "digit",
    "target",
    "upto",
  ]);
  const [status, listing] = [new Status(), new Status()];
  const digit = select(range(9, 1), saved.state.digit, listing.action(tabulate));
  const upto = select([30, 60, 130, 300], saved.state.upto, listing.action(tabulate));
  const target = textInput(saved.state.target, { size: 5, inputmode: "numeric" });
  const expression = textInput(saved.state.expression, { placeholder: "such as (5+5)*5-5/5" });
  const [chart, rows] = [box("curve"), html("tbody")];
  const save = (): void =>
    saved.update({ digit: digit.value, target: target.value, upto: upto.value, expression: expression.value });

  async function attempt(): Promise<void> {
    save();
    const { value, cost, best } = await ask<Checked>("arith/check", expression.value, { using: digit.value });
    if (value !== target.value.trim() || !best) status.say(`That makes ${value}, not ${target.value}.`, "bad");
    else if (cost <= best.cost) status.say(`${value} with ${copies(cost)}: as few as the best.`, "good");
    else status.say(`${value} with ${copies(cost)}. The best needs only ${best.cost}: ${typeset(best.expression)}`);
  }

  async function tabulate(): Promise<void> {
    save();
    const { results } = await askAll<Written>("arith/solve", `1..${upto.value}`, { using: digit.value });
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
    saved.notice,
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
