// Conflict-driven clause learning, for puzzles where the work is refutation. In this order encoding a
// variable says "this block starts at or before that place", for each start that the board leaves open.
// Learnt clauses can then speak of where blocks lie, which says in a few literals what would take many cells.

#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "nonogram/line/line.h"
#include "nonogram/meter.h"
#include "nonogram/search/findings.h"
#include "sat/solver.h"

namespace unriddle::nonogram {

class Clauses {
 public:
  /// What it takes to write a clause, and for the solver to take it in.
  static constexpr Effort kEffortPerClause = 500;

  /// About how many clauses a settled board would take.
  static std::int64_t sizeFor(const Puzzle& puzzle, const Board& board, Meter& meter);

  /// The board must be settled.
  Clauses(const Puzzle& puzzle, Board board, Findings& findings, Meter& meter);

  /// Goes on for about this long.
  void advance(Effort effort);

 private:
  /// The variables of one block: one for each of its starts but the last.
  struct Placing {
    Block block;
    std::vector<int> starts;
    sat::Literal first;
  };

  void addCell(int cell);
  void addLine(const Line& line);
  void addBlock(const Line& line, const Placing& placing);
  void addGap(const Line& line, const Placing* before, const Placing* after);
  void add(std::initializer_list<sat::Literal> literals);
  void exclude(const Picture& solution);
  void follow(const Picture& solution);

  [[nodiscard]] sat::Literal has(int cell, Colour colour) const;
  [[nodiscard]] sat::Literal startsBy(const Placing& placing, int place) const;
  [[nodiscard]] Picture model() const;

  Findings* findings_;
  Meter* meter_;
  Board board_;
  std::vector<Line> lines_;
  sat::Solver solver_;
  sat::Literal true_ = 0;
  std::vector<sat::Literal> firstOfCell_;
  std::vector<std::vector<Placing>> placings_;  ///< For each line and block.
  std::int64_t size_ = 0;
  std::size_t excluded_ = 0;
};

}  // namespace unriddle::nonogram
