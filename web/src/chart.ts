import { range, svg } from "./dom";

export type Point = readonly [x: number, y: number];

export interface Chart {
  across: string;
  up: string;
  line: Point[];
  dots?: Point[];
}

const plot = { left: 34, top: 28, width: 370, height: 160 };

/** From 0, in steps of 1, 2 or 5 times a power of ten. */
function ticksUpTo(most: number): number[] {
  let step = 1;
  for (let rung = 0; most / step > 6; rung++) step *= rung % 3 === 1 ? 2.5 : 2;
  return range(Math.max(1, Math.ceil(most / step)) + 1).map((i) => i * step);
}

export function drawChart({ across, up, line, dots = [] }: Chart): SVGElement {
  const xTicks = ticksUpTo(Math.max(10, ...[...line, ...dots].map(([x]) => x)));
  const yTicks = ticksUpTo(Math.max(4, ...[...line, ...dots].map(([, y]) => y)));
  const xOf = (x: number): number => plot.left + (plot.width * x) / Math.max(...xTicks);
  const yOf = (y: number): number => plot.top + plot.height * (1 - y / Math.max(...yTicks));
  const [lastX = 0, lastY = 0] = line.at(-1) ?? [];
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: "0 0 420 228",
      role: "img",
      "aria-label": `${up} by ${across}; the line ends at ${Number(lastY.toFixed(2))} for ${lastX}`,
    },
    ...yTicks.flatMap((y) => [
      svg("path", { class: "rule", d: `M${plot.left},${yOf(y)}h${plot.width}` }),
      svg("text", { x: plot.left - 7, y: yOf(y) + 4, "text-anchor": "end" }, String(y)),
    ]),
    ...xTicks.map((x) => svg("text", { x: xOf(x), y: yOf(0) + 17, "text-anchor": "middle" }, String(x))),
    svg("text", { x: 8, y: 13 }, up),
    svg("text", { x: plot.left + plot.width / 2, y: 224, "text-anchor": "middle" }, across),
    ...dots.map(([x, y]) => svg("circle", { cx: xOf(x), cy: yOf(y), r: 2.2 })),
    svg("polyline", { points: line.map(([x, y]) => `${xOf(x)},${yOf(y)}`).join(" ") }),
  );
}
