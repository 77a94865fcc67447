// The one engine behind grades, explanations, hints and the generator. It tries the techniques in a fixed
// order, takes one move from the first that has any, and starts again at the top.

#pragma once

#include <array>
#include <limits>
#include <span>
#include <vector>

#include "sudoku/techniques/search.h"
#include "sudoku/techniques/table.h"
#include "unriddle/sudoku/explain.h"
#include "unriddle/sudoku/grade.h"

namespace unriddle::sudoku::techniques {

/// How far the engine may go. Techniques compare by their rank.
struct Ceiling {
  Rating rating = std::numeric_limits<Rating>::max();
  Technique technique = Technique::Trial;
};

/// How far a grade goes before it settles for "at least". Large grids make forcing chains too slow.
Ceiling gradingCeiling(const Layout& layout);

class Engine {
 public:
  /// The position must have a solution; a classic one that is small must have exactly one.
  Engine(Position position, Keep keep, const Context& context, HintStyle style = HintStyle::Explainer);
  Engine(const Engine&) = delete;
  Engine& operator=(const Engine&) = delete;
  ~Engine() = default;

  const Position& position() const { return position_; }

  /// Makes the next move. False if the grid is full, the time is up or no move lies within the ceiling.
  bool advance(Ceiling ceiling = {});
  /// Advances for as long as it can. True if that fills the grid.
  bool finish(Ceiling ceiling = {});
  /// Where no technique bites, this fills a cell of fewest candidates from the solution, as a trial.
  bool advanceAnyhow(const Grid& solution);

  /// The move just made; the engine must be keeping reasons.
  Step lastStep() const;
  /// Where that move is found: its own houses, or else the boxes in which it changes something.
  std::vector<int> lastHouses() const;
  /// Of the moves so far, which must include no trial. While the grid is not full, it is a bound from below.
  Grade grade() const;
  bool timedOut() const { return timedOut_; }

 private:
  void advanceByTrial(const Grid& solution);
  void apply(const Move& move);

  Position position_;
  Search search_;
  HintStyle style_;
  Repertoire repertoire_;
  /// By rank, when each entry last found nothing.
  std::array<Moment, kMostEntries> barren_{};
  std::array<int, kTechniqueCount> uses_{};
  Grade grade_;
  /// No move is at hand that rates lower than this.
  Rating floor_ = 0;
  bool timedOut_ = false;
};

}  // namespace unriddle::sudoku::techniques
