// What every technique is handed: the position to look at, and a place to offer its finds. A technique
// drafts a move and offers it with a function that words the reason. The search keeps the best offer,
// and calls that function only if someone is going to read it.

#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "sudoku/techniques/clue_notes.h"
#include "sudoku/techniques/links.h"
#include "sudoku/techniques/position.h"
#include "sudoku/techniques/reason.h"
#include "sudoku/techniques/words.h"
#include "unriddle/core/context.h"
#include "unriddle/sudoku/technique.h"

namespace unriddle::sudoku::techniques {

struct Move {
  Technique technique = Technique::FullHouse;
  Rating rating = 0;
  /// Among moves of one rating, the lowest is preferred.
  int cost = 0;
  std::optional<Option> placement;
  std::vector<Option> removals;
  /// For a locked pattern: the open options of the bases all lie in as many covers.
  std::vector<Choice> bases;
  std::vector<Choice> covers;
};

/// The cells that lose something, each once, in reading order.
std::vector<int> victimsOf(const Move& move, const Layout& layout);

struct Find {
  Move move;
  Reason reason;
};

enum class Keep : std::uint8_t { BestMove, BestMoveAndReason, EveryMoveAndReason, EveryMove };

class Search {
 public:
  Search(const Position& position, Keep keep, const Context& context)
      : position_(&position), context_(&context), keep_(keep) {}

  /// Forgets the finds. What has not changed since `barren` is known to hold none for the next technique.
  void restart(Moment barren) {
    barren_ = barren;
    found_ = false;
    all_.clear();
  }

  const Position& position() const { return *position_; }
  const Layout& layout() const { return position_->layout(); }
  const Variant& variant() const { return layout().variant(); }
  const Context& context() const { return *context_; }
  bool isHouseFresh(int house) const { return position_->lastChangeToHouse(house) > barren_; }
  bool isCellFresh(int cell) const { return position_->lastChangeToCell(cell) > barren_; }
  bool isDigitFresh(int digit) const { return position_->lastChangeToDigit(digit) > barren_; }
  bool explains() const { return keep_ == Keep::BestMoveAndReason || keep_ == Keep::EveryMoveAndReason; }
  const Planes& planes();
  const Links& links();
  ClueNotes& notes() { return notes_ ? *notes_ : notes_.emplace(*position_); }

  /// A slow technique may settle for a find that rates no higher than this, which leaves the grade as it is.
  Rating goodEnough() const { return goodEnough_; }
  void settleFor(Rating rating) { goodEnough_ = rating; }

  /// Starts a move that does nothing yet.
  Move& draft(Technique technique, Rating rating, int cost = 0) {
    draft_.technique = technique;
    draft_.rating = rating;
    draft_.cost = cost;
    draft_.placement.reset();
    draft_.removals.clear();
    draft_.bases.clear();
    draft_.covers.clear();
    return draft_;
  }
  Move& draft(Technique technique) { return draft(technique, lowestRatingOf(technique)); }

  /// These add to the draft those of the removals that are still open.
  void remove(int cell, Digits digits);
  void removeFromAll(CellSet cells, Digits digits);
  void removeFromAll(const WideSet& cells, Digits digits);
  /// Whatever lies in one of the draft's covers but in none of its bases.
  void removeCovered();

  bool wouldKeep(Rating rating, int cost) const {
    return !found_ || std::pair(rating, cost) < std::pair(best_.move.rating, best_.move.cost);
  }

  /// Offers the draft, if it does anything. True if a technique that takes its first find can stop.
  template <class Explain>
  bool offer(const Explain& explain) {
    if (!draft_.placement && draft_.removals.empty()) return false;
    if (!wouldKeep(draft_.rating, draft_.cost)) return false;
    if (explains()) explain(Words(layout()), blankReason());
    return keepDraft();
  }

  bool found() const { return found_; }
  const Find& best() const { return best_; }
  const std::vector<Find>& all() const { return all_; }

 private:
  Reason& blankReason();
  bool keepDraft();

  std::optional<Planes> planes_;
  std::optional<ClueNotes> notes_;
  Links links_;
  const Position* position_;
  const Context* context_;
  Move draft_;
  Find best_;
  std::vector<Find> all_;
  Moment planesMade_ = 0;
  Moment linksMade_ = 0;
  Moment barren_ = 0;
  Rating goodEnough_ = 0;
  Keep keep_;
  bool found_ = false;
};

}  // namespace unriddle::sudoku::techniques
