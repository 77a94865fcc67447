// The engine's names that the page offers in its lists. A test holds them to the engine's own.

export const bands = ["easy", "medium", "hard", "expert", "extreme"];

export const variants = [
  "killer",
  "jigsaw",
  "diagonal",
  "windoku",
  "thermometer",
  "arrow",
  "kropki",
  "greater-than",
  "even-odd",
  "anti-knight",
  "samurai",
];

export const themes = ["any", "animals", "food", "nature", "travel", "things", "people", "play", "abstract"];

/** A drawing in these keeps its colours' names. */
export const pencils = {
  black: "#000000",
  grey: "#9a9a9a",
  brown: "#8a5426",
  tan: "#e6bc8a",
  red: "#dd2a28",
  orange: "#f58a1f",
  yellow: "#ffd92b",
  green: "#43a33a",
  "light blue": "#7ccbf2",
  blue: "#215cc4",
  purple: "#8642ae",
  pink: "#f78fb8",
};
