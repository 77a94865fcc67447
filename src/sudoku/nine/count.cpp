// Counting. A search counts a few solutions, and the join of join/join.h counts many. A position that is too
// open for the join's tables is split on a cell, and each part is counted in the same way.

#include "sudoku/nine/count.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <optional>
#include <utility>

#include "sudoku/nine/join/join.h"
#include "unriddle/sudoku/houses.h"

namespace unriddle::sudoku::nine {
namespace {

/// A search finds this many solutions in the time that the smallest join takes.
constexpr std::uint32_t kFewSolutions = 256;
/// Below this limit a search is over before most joins have their tables.
constexpr std::uint64_t kLeastLimitToJoin = 10'000;

/// What one join may take. Completions beyond the solutions still wanted would mostly be listed in vain.
constexpr std::uint64_t kLeastCompletions = 100'000;
constexpr std::uint64_t kMostCompletions = 2'000'000;
/// For each filling of one box.
constexpr std::uint64_t kCompletionsPerFilling = 40;
constexpr std::uint64_t kMostBytes = 16 << 20;

Count searchFor(Solver& solver, const Position9& position, std::uint32_t limit, const Context& context) {
  const Tally tally = solver.run({.positions = {&position, 1}, .limit = limit, .context = &context})[0];
  return {.solutions = tally.solutions,
          .complete = !tally.abandoned && tally.solutions < limit,
          .timedOut = tally.abandoned,
          .nodes = tally.guesses};
}

class JoiningCounter {
 public:
  JoiningCounter(Solver& solver, std::uint64_t limit, const Context& context)
      : solver_(&solver), limit_(limit), context_(&context) {}

  Count run(const Position9& position) && {
    countFrom(position);
    total_.complete = !isOver();
    return total_;
  }

 private:
  [[nodiscard]] bool isOver() const { return total_.timedOut || total_.solutions == limit_; }
  [[nodiscard]] std::uint64_t wanted() const { return limit_ - total_.solutions; }

  void add(const Count& part) {
    total_.solutions += std::min(part.solutions, wanted());
    total_.timedOut = part.timedOut && total_.solutions < limit_;
  }

  void countFrom(Position9 position) {
    // The search also refutes the sparse impossible grids, which splitting would take ages over.
    const Count few = searchFor(*solver_, position, kFewSolutions, *context_);
    total_.nodes += few.nodes;
    if (few.complete || few.timedOut || few.solutions >= wanted() || context_->stopped()) {
      return add({.solutions = few.solutions, .timedOut = !few.complete});
    }
    const std::uint64_t atLeast = total_.solutions + few.solutions;
    strikeFromPeers(position);
    if (const std::optional<int> box = joinOrFindWidestBox(position)) splitIn(*box, position);
    total_.solutions = std::max(total_.solutions, atLeast);
  }

  void strikeFromPeers(Position9& position) {
    if (!houses_) houses_.emplace(Shape{});
    for (int cell = 0; cell < 81; ++cell) {
      const Digits digits = position.candidatesOf(cell);
      if (!std::has_single_bit(digits)) continue;
      for (const int peer : houses_->peersOf(cell)) position.strike(peer, lowestDigit(digits));
    }
  }

  /// Adds the position's count, or else returns the box that has most to do with its being too open.
  std::optional<int> joinOrFindWidestBox(const Position9& position) {
    const std::uint64_t mostCompletions = std::clamp(wanted(), kLeastCompletions, kMostCompletions);
    std::array<Box, 9> boxes;
    for (int box = 0; box < 9; ++box) {
      std::optional<Box> filled = fillingsOf(position, box, mostCompletions / kCompletionsPerFilling);
      if (!filled) return box;
      boxes[box] = std::move(*filled);
    }
    const Chutes chutes(std::move(boxes));
    const JoinPlan plan = planJoin(chutes);
    if (plan.completions <= mostCompletions && plan.bytes <= kMostBytes) {
      add(join(chutes, plan, wanted(), *context_));
      return std::nullopt;
    }
    const auto boxAt = [&](int place) { return boxOfChute(plan.direction, plan.chutes[2], place); };
    return std::ranges::max({boxAt(0), boxAt(1), boxAt(2)}, {},
                            [&](int box) { return chutes.boxes[box].fillings.size(); });
  }

  /// On the box's open cell with the fewest candidates.
  void splitIn(int box, const Position9& position) {
    const int cell = std::ranges::min(houses_->cellsOf(18 + box), {}, [&](int each) {
      const int choices = std::popcount(position.candidatesOf(each));
      return choices > 1 ? choices : std::numeric_limits<int>::max();
    });
    for (Digits left = position.candidatesOf(cell); left != 0 && !isOver(); left &= left - 1) {
      Position9 part = position;
      part.give(cell, lowestDigit(left));
      ++total_.nodes;
      countFrom(part);
    }
  }

  Solver* solver_;
  std::uint64_t limit_;
  const Context* context_;
  /// Made when first needed, since most counts take less time than this does.
  std::optional<Houses> houses_;
  Count total_;
};

}  // namespace

Count countSolutions(Solver& solver, const Position9& position, std::uint64_t limit, const Context& context) {
  if (limit < kLeastLimitToJoin)
    return searchFor(solver, position, static_cast<std::uint32_t>(limit), context);
  return JoiningCounter(solver, limit, context).run(position);
}

}  // namespace unriddle::sudoku::nine
