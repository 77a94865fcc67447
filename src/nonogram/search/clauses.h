// Lazy clause generation, for puzzles where the work is refutation. In this order encoding a variable says
// "this block starts at or before that place". Learnt clauses can then speak of where blocks lie, which says
// in a few literals what would take many cells.
//
// The rules are three kinds of clause, for each block b of length n and each place x:
//
//     b starts by x, and not by x - n           so x has b's colour
//     b starts by x, and the next not by x + n  so x + n is blank
//     b starts by x                             so the block before starts early enough to leave it room
//
// None is written down. Each block keeps its latest start, and a clause is named only when it implies
// something. The earliest start is the latest in the line read backwards, so each line is kept both ways.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "nonogram/line/line.h"
#include "nonogram/meter.h"
#include "nonogram/search/findings.h"
#include "nonogram/search/learner.h"

namespace unriddle::nonogram {

class Clauses {
 public:
  /// What it takes to set up a variable.
  static constexpr Effort kEffortPerVariable = 150;

  struct Size {
    std::int64_t variables = 0;  ///< At most.
    int looseBlocks = 0;         ///< Those with more than one start.
  };

  /// The board must be settled.
  static Size sizeFor(const Puzzle& puzzle, const Board& board, Meter& meter);

  /// The board must be settled.
  Clauses(const Puzzle& puzzle, Board board, Findings& findings, Meter& meter);

  /// Goes on for about this long.
  void advance(Effort effort);

  [[nodiscard]] std::uint64_t conflicts() const { return learner_.conflicts(); }

 private:
  using Literal = Learner::Literal;

  /// A block in one reading of its line. An empty one stands at each end.
  struct Placing {
    int latest;  ///< The latest start that it has now,
    int heeded;  ///< and that it had when the rules last looked.
    int length;
    Colour colour;
    int first;   ///< Its earliest and
    int last;    ///< latest start on the settled board.
    int origin;  ///< "It starts by x" is the literal origin + x * step,
    int step;
    int cell;  ///< and the colours of x begin at cell + x * stride in `colours_`.
    int stride;
  };

  /// What it means that a literal holds.
  struct Meaning {
    enum class Kind : std::uint8_t { Nothing, Start, Struck, Chosen };
    int subject = 0;          ///< A placing, or a cell.
    std::uint16_t value = 0;  ///< The place by which it starts, or the colour.
    Kind kind = Kind::Nothing;
  };

  struct Change {
    Placing* placing;
    int latest;
    int level;
  };

  std::size_t numberVariables();
  Literal addVariable(Meaning ifTrue, Meaning ifFalse);
  void addCell(int cell);
  void addLine(const Line& line);
  void forbidStrayRuns(const Line& line);

  bool propagate();
  bool heed(Literal literal);
  bool heedStart(Placing& placing);
  bool heedStrike(int reading, int place, Colour colour);
  bool startBy(Placing& placing, int place, Learner::Reason reason);
  void setLatest(Placing& placing, int place);
  void undoChanges();

  bool exclude(const Picture& solution);
  void follow(const Picture& solution);
  [[nodiscard]] Picture model() const;

  [[nodiscard]] Literal has(int cell, Colour colour) const { return colours_[cell * paletteSize_ + colour]; }
  [[nodiscard]] Literal has(const Placing& placing, int place, Colour colour) const {
    return colours_[placing.cell + place * placing.stride + colour];
  }
  static Literal startsBy(const Placing& placing, int place) {
    const Literal within = place < placing.last ? placing.origin + place * placing.step : Learner::kTrue;
    return place < placing.first ? Learner::kFalse : within;
  }
  static Literal startsAfter(const Placing& placing, int place) {
    return Learner::negated(startsBy(placing, place));
  }

  Findings* findings_;
  Meter* meter_;
  Board board_;
  std::vector<Line> lines_;
  int paletteSize_;
  std::vector<Literal> colours_;   ///< For each cell and colour, the literal that it has that colour.
  std::vector<Placing> placings_;  ///< Of each reading in turn: each line forwards, and then backwards.
  std::vector<int> readings_;      ///< Where each begins in `placings_`, and where the last ends.
  std::vector<Meaning> meanings_;  ///< For each literal.
  Learner learner_;
  std::vector<Change> changes_;
  std::size_t excluded_ = 0;
};

}  // namespace unriddle::nonogram
