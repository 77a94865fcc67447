// Lazy clause generation, for puzzles where the work is refutation. Each block's start is a variable, and
// a literal says "this block starts at or before that place". Learnt nogoods can then speak of where blocks
// lie, which says in a few literals what would take many cells.
//
// The rules are three kinds of clause, for each block b of length n and each place x:
//
//     b starts by x, and not by x - n           so x has b's colour
//     b starts by x, and the next not by x + n  so x + n is blank
//     b starts by x                             so the block before starts early enough to leave it room
//
// None is written down. A clause is named only when it implies something. A block's earliest start is its
// latest in the line read backwards, so each line is read both ways, and the rules are written for one.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "nonogram/learning/learner.h"
#include "nonogram/line/line.h"
#include "nonogram/line/propagator.h"
#include "nonogram/meter.h"
#include "nonogram/search/findings.h"

namespace unriddle::nonogram {

class Clauses {
 public:
  /// What it takes to set up a literal and its negation.
  static constexpr Effort kEffortPerLiteral = 150;

  struct Size {
    std::int64_t literals = 0;  ///< At most, without their negations.
    int looseBlocks = 0;        ///< Those with more than one start.
  };

  /// The board must be settled.
  static Size sizeFor(const Puzzle& puzzle, const Board& board, Meter& meter);

  /// The board must be settled.
  Clauses(const Puzzle& puzzle, Board board, Findings& findings, Meter& meter);

  /// Goes on for about this long.
  void advance(Effort effort);

  /// Has the search look near this picture first, starting with the lines that it breaks.
  void follow(const Picture& picture);

  [[nodiscard]] std::uint64_t conflicts() const { return learner_.conflicts(); }

 private:
  /// A block in one reading of its line. An empty one stands at each end.
  struct Placing {
    Literal origin;  ///< "It starts by x" is origin + x.
    int length;
    int distance;  ///< The least from the start of the block before.
    Colour colour;
    int cell;  ///< The colours of x begin at cell + x * stride in `colours_`.
    int stride;
    std::uint32_t lostColour;  ///< Where the places that cannot have its colour begin in `lost_`,
    std::uint32_t lostBlank;   ///< and those that cannot be blank.
  };

  /// What it means that a cell's variable has moved.
  struct CellNews {
    Strike about;
    bool isChosen;  ///< Or else struck.
  };

  struct Heeded {
    Strike strike;
    int level;
  };

  std::vector<Domain> numberVariables();
  void addLine(const Line& line, std::vector<Domain>& domains);
  void addCell(int row, int column, std::vector<Domain>& domains);
  void forbidStrayRuns(const Line& line);

  bool propagate();
  bool heedStart(const Trail::Entry& news);
  bool heedCell(Literal literal);
  bool heedStrike(int line, int place, Colour colour, Literal struck);
  bool avoid(View view, int place, Colour colour, Literal struck);
  template <class Visit>
  void forEachLostBit(Strike strike, Visit visit) const;
  void undoStrikes();

  bool exclude(const Picture& solution);
  [[nodiscard]] Picture model() const;

  [[nodiscard]] Literal has(int cell, Colour colour) const { return colours_[cell * paletteSize_ + colour]; }
  [[nodiscard]] Literal has(const Placing& placing, int place, Colour colour) const {
    return colours_[placing.cell + place * placing.stride + colour];
  }
  [[nodiscard]] std::uint32_t lostOf(int line, bool backwards, Colour colour) const {
    return ((2 * line + static_cast<int>(backwards)) * paletteSize_ + colour) * longest_;
  }
  /// The view of the block that follows in the same reading.
  static View after(View view) { return view + 2 - 4 * (view % 2); }
  static View before(View view) { return view - 2 + 4 * (view % 2); }
  [[nodiscard]] int latest(View view) const {
    return static_cast<int>(learner_.trail().boundOf(view) - placings_[view].origin);
  }
  [[nodiscard]] int earliest(View view) const {
    return static_cast<int>(reversed(learner_.trail().boundOf(view ^ 1)) - placings_[view].origin);
  }

  Findings* findings_;
  Meter* meter_;
  Board board_;
  std::vector<Line> lines_;
  int paletteSize_;
  int longest_;                     ///< Of the lines.
  std::vector<Placing> placings_;   ///< For each view of a block: the first reads forwards.
  std::vector<View> firstViews_;    ///< For each line, and where the last ends.
  std::vector<CellNews> cellNews_;  ///< For each of the views that follow those.
  std::vector<Literal> colours_;    ///< For each cell and colour, the literal that it has that colour.
  BitRow lost_;                     ///< For each line, reading, colour and place, whether it is struck.
  Learner learner_;
  std::vector<Heeded> heeded_;
  std::size_t excluded_ = 0;
};

}  // namespace unriddle::nonogram
