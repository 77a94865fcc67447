// A nonogram gives a clue for each row and column: the lengths and colours of the line's blocks, in order.
// Two blocks need a blank between them only when they share a colour.

#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "unriddle/nonogram/grid.h"

namespace unriddle::nonogram {

struct Block {
  int length = 0;  ///< At least 1.
  Colour colour = kFilled;

  bool operator==(const Block&) const = default;
};

/// A line's blocks, from the left or from the top. An empty line has none.
using Clue = std::vector<Block>;

/// How a colour is named and shown.
struct Ink {
  std::string name;
  char letter = '#';      ///< Stands for the colour in a picture written as text.
  std::uint32_t rgb = 0;  ///< 0xRRGGBB

  bool operator==(const Ink&) const = default;
};

/// An ink for each Colour, the blank's first.
using Palette = std::vector<Ink>;

/// White `.` and black `#`.
Palette blackAndWhite();

/// What a file says about its puzzle. Whatever it does not say is empty.
struct Credits {
  std::string title;
  std::string author;
  std::string copyright;
  std::string licence;
  std::string catalogue;  ///< The collection that it comes from, or its number there.
  std::string description;

  bool operator==(const Credits&) const = default;
};

struct Puzzle {
  std::vector<Clue> rows;     ///< From the top.
  std::vector<Clue> columns;  ///< From the left.
  Palette palette = blackAndWhite();
  Credits credits = {};
  std::optional<Picture> goal = {};  ///< The picture that the setter meant. No solver looks at it.

  [[nodiscard]] int width() const { return static_cast<int>(columns.size()); }
  [[nodiscard]] int height() const { return static_cast<int>(rows.size()); }

  /// How many colours there are besides the blank.
  [[nodiscard]] int colours() const { return static_cast<int>(palette.size()) - 1; }

  bool operator==(const Puzzle&) const = default;
};

/// The clue that describes a line of cells.
Clue clueOf(std::span<const Colour> line);

/// The puzzle whose clues describe the picture. It has no goal.
Puzzle puzzleOf(const Picture& picture, Palette palette = blackAndWhite());

/// Whether the picture meets every clue.
bool solves(const Picture& picture, const Puzzle& puzzle);

/// The length of the shortest line that holds the clue.
std::int64_t spaceNeeded(const Clue& clue);

/// Why counting alone shows that there is no solution: a clue is too long for its line, or the rows and the
/// columns disagree on a colour's total. Nothing if it does not.
std::optional<std::string> evidentFlaw(const Puzzle& puzzle);

/// Throws InputError unless the size and the palette are within the limits, and every block has a positive
/// length and a colour of the palette. Every solver starts with this check.
void requireWellFormed(const Puzzle& puzzle);

}  // namespace unriddle::nonogram
