// The robot's matchboxes, each with its position, its moves and its beads.

import { html, range, svg } from "../../dom";

export interface Matchbox {
  box: number;
  board: string;
  moves: { move: string; colour: string; count: number }[];
}

export interface Bead {
  box: number;
  colour: string;
}

/** "b3" on a board drawn three units wide, with Black's home at the top. */
function centreOf(square: string): [number, number] {
  return [square.charCodeAt(0) - "a".charCodeAt(0) + 0.5, 3.5 - Number(square[1])];
}

function arrow(move: string, colour: string): SVGElement {
  const [[x, y], [toX, toY]] = [centreOf(move.slice(0, 2)), centreOf(move.slice(3))];
  const [angle, length] = [(Math.atan2(toY - y, toX - x) * 180) / Math.PI, Math.hypot(toX - x, toY - y) - 0.1];
  const d = `M.25-.07H${length - 0.32}v-.14l.34.21-.34.21v-.14H.25Z`;
  return svg("path", { class: `arrow ${colour}`, d, transform: `translate(${x} ${y}) rotate(${angle})` });
}

function label({ board, moves }: Matchbox): SVGElement {
  const pawns = board.replaceAll("/", "");
  return svg(
    "svg",
    { viewBox: "0 0 3 3", "aria-hidden": "true" },
    ...range(5).map((i) => svg("rect", { x: (2 * i) % 3, y: Math.floor((2 * i) / 3), width: 1, height: 1 })),
    ...range(9).map(
      (i) =>
        pawns[i] !== "." && svg("circle", { class: pawns[i], cx: (i % 3) + 0.5, cy: Math.floor(i / 3) + 0.5, r: 0.27 }),
    ),
    ...moves.map(({ move, colour, count }) => count > 0 && arrow(move, colour)),
  );
}

export function drawMatchbox(matchbox: Matchbox, drawn: Bead[], removed: Bead | null): HTMLElement {
  const { box, moves } = matchbox;
  const beads = moves.map(({ colour, count }) => {
    const is = (bead: Bead | null): boolean => bead?.box === box && bead.colour === colour;
    const classes = ["bead", colour, count === 0 && "gone", drawn.some(is) && "drawn", is(removed) && "removed"];
    return html("span", { class: classes.filter(Boolean).join(" ") }, colour.charAt(0).toUpperCase());
  });
  const says = moves
    .map(({ move, colour, count }) => `${colour} for ${move}${count === 0 ? ", taken away" : ""}`)
    .join("; ");
  const state = removed?.box === box ? " taught" : drawn.some((bead) => bead.box === box) ? " open" : "";
  return html(
    "div",
    { class: `matchbox${state}`, role: "img", "aria-label": `Box ${box}: ${says}` },
    html("b", {}, String(box)),
    label(matchbox),
    html("div", {}, ...beads),
  );
}
