// Conflict-driven clause learning (CDCL), with the rules of Sudoku built in.
//
// Each solution is found once, in bounded memory. The first is ruled out by a clause, which leaves the search
// free to restart while it proves that there is no other. After each later one the last guess is reversed, as
// in plain backtracking, and its level becomes a floor below which no backjump or restart goes.

#include "sudoku/masks/learning/learner.h"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "sudoku/masks/learning/analysis.h"
#include "sudoku/masks/learning/clauses.h"
#include "sudoku/masks/learning/order.h"
#include "sudoku/masks/learning/trail.h"

namespace unriddle::sudoku::learning {
namespace {

constexpr std::uint64_t kConflictsPerRestart = 100;

/// Luby's sequence 1 1 2 1 1 2 4 1 ..., from index 1.
constexpr std::uint64_t luby(std::uint64_t index) {
  while (!std::has_single_bit(index + 1)) index -= std::bit_floor(index) - 1;
  return (index + 1) / 2;
}

class Learner {
 public:
  Learner(const Houses& houses, std::span<const Digits> cells, Harvest& harvest)
      : shape_(houses.shape()),
        cells_(cells),
        harvest_(&harvest),
        trail_(houses, cells),
        clauses_(trail_.variableCount(), harvest.query().clauseRoom),
        order_(trail_),
        analysis_(trail_, clauses_, order_),
        target_(cells.size()) {
    std::ranges::copy(harvest.query().preferred, target_.begin());
  }

  void run() {
    while (!harvest_->isOver()) {
      if (const std::optional<Reason> conflict = propagate()) {
        if (!resolve(*conflict)) return;
      } else if (std::ssize(trail_.literals()) == trail_.variableCount()) {
        harvest_->addSolution([this] { return solution(); });
        if (!passSolution()) return;
      } else if (conflicts_ >= restartAt_ || clauses_.isFull()) {
        restart();
      } else {
        harvest_->addGuess();
        trail_.guess(placed(choose()));
      }
    }
  }

 private:
  /// The rules go before the learnt clauses, which cost more. Returns what has failed, if anything.
  std::optional<Reason> propagate() {
    for (;;) {
      if (const std::optional<Group> group = trail_.fillSingles()) return Reason{Reason::Kind::Last, *group};
      const std::span<const Literal> literals = trail_.literals();
      if (propagated_ == literals.size()) return std::nullopt;
      while (propagated_ < literals.size() && trail_.literals().size() == literals.size()) {
        if (const auto clause = clauses_.propagate(negation(literals[propagated_++]), trail_)) {
          return Reason{Reason::Kind::Clause, *clause};
        }
      }
    }
  }

  /// A guess always places a digit, since that settles far more than striking one.
  Variable choose() {
    const Variable active = order_.mostActive(trail_);
    // The target leads to a solution sooner, but hinders the proof that there is no other.
    if (hasSolution_) return active;
    const Candidate& candidate = trail_.candidateOf(active);
    const auto isOnTarget = [&](Variable variable) {
      return (target_[candidate.cell] & only(trail_.candidateOf(variable).digit)) != 0 &&
             trail_.isOpen(variable);
    };
    if (isOnTarget(active)) return active;
    const std::span<const Variable> cell = trail_.membersOf(candidate.groups[0]);
    const auto found = std::ranges::find_if(cell, isOnTarget);
    return found == cell.end() ? active : *found;
  }

  /// False if the search is exhausted.
  bool resolve(Reason conflict) {
    harvest_->watchClock();
    ++conflicts_;
    if (trail_.level() == floor_) return reverseGuess();
    updateTarget();
    learn(analysis_.analyse(conflict), Clauses::Keep::WhileUseful);
    order_.decay();
    return true;
  }

  void learn(std::span<const Literal> clause, Clauses::Keep keep) {
    if (clause.size() == 1) {
      backtrackTo(floor_);
      trail_.assign(clause[0], {});
    } else {
      backtrackTo(std::max(floor_, trail_.levelOf(variableOf(clause[1]))));
      trail_.assign(clause[0], {Reason::Kind::Clause, clauses_.add(clause, keep)});
    }
  }

  /// False if the search is exhausted.
  bool passSolution() {
    if (hasSolution_ || trail_.level() == 0) return reverseGuess();
    hasSolution_ = true;
    std::vector<Literal> guesses;
    for (int level = trail_.level(); level > 0; --level) guesses.push_back(negation(guessAt(level)));
    learn(guesses, Clauses::Keep::ForEver);
    return true;
  }

  /// Once all below the last guess is searched. False if there is no guess.
  bool reverseGuess() {
    if (trail_.level() == 0) return false;
    const Literal guess = guessAt(trail_.level());
    floor_ = trail_.level() - 1;
    backtrackTo(floor_);
    trail_.assign(negation(guess), {});
    return true;
  }

  void restart() {
    restartAt_ = conflicts_ + kConflictsPerRestart * luby(++restarts_);
    longest_ = 0;
    backtrackTo(floor_);
    if (!clauses_.isFull()) return;
    trail_.forgetReasons();
    clauses_.reduce(trail_);
  }

  /// Target phases: guesses aim at the longest trail since the last restart that had no conflict.
  void updateTarget() {
    const std::size_t length = trail_.startOf(trail_.level());
    if (length <= longest_) return;
    longest_ = length;
    for (const Literal literal : trail_.literals().first(length)) {
      const Candidate& candidate = trail_.candidateOf(variableOf(literal));
      if (isPlaced(literal)) target_[candidate.cell] = only(candidate.digit);
    }
  }

  void backtrackTo(int level) {
    if (level == trail_.level()) return;
    propagated_ = trail_.startOf(level + 1);
    for (const Literal literal : trail_.literals().subspan(propagated_)) order_.restore(variableOf(literal));
    trail_.backtrackTo(level);
  }

  [[nodiscard]] Literal guessAt(int level) const { return trail_.literals()[trail_.startOf(level)]; }

  [[nodiscard]] Grid solution() const {
    Grid grid(shape_);
    std::ranges::transform(cells_, grid.cells.begin(), lowestDigit);
    for (const Literal literal : trail_.literals()) {
      const Candidate& candidate = trail_.candidateOf(variableOf(literal));
      if (isPlaced(literal)) grid.cells[candidate.cell] = candidate.digit;
    }
    return grid;
  }

  Shape shape_;
  std::span<const Digits> cells_;
  Harvest* harvest_;
  Trail trail_;
  Clauses clauses_;
  Order order_;
  Analysis analysis_;

  /// How many of the trail's literals the clauses have seen.
  std::size_t propagated_ = 0;
  int floor_ = 0;
  bool hasSolution_ = false;
  std::uint64_t conflicts_ = 0;
  std::uint64_t restarts_ = 0;
  std::uint64_t restartAt_ = 0;
  /// For each cell, the digits that a guess tries first.
  std::vector<Digits> target_;
  std::size_t longest_ = 0;
};

}  // namespace

void search(const Houses& houses, std::span<const Digits> cells, Harvest& harvest) {
  Learner(houses, cells, harvest).run();
}

}  // namespace unriddle::sudoku::learning
