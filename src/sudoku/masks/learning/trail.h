// A partial assignment, in the order in which it was made, and the rules of Sudoku as its propagator.
//
// A variable is one candidate of an open cell. It lies in four groups, each of which needs exactly one true
// member: its cell, and its digit's places in the row, the column and the box. A group is a bit mask of the
// members that are still open, so the rules need no clauses.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "unriddle/sudoku/houses.h"

namespace unriddle::sudoku::learning {

using Variable = std::uint16_t;
using Group = std::uint16_t;

/// That a candidate is placed, or that it is struck.
using Literal = std::uint16_t;
static_assert(2 * kMaxSize * kMaxSize * kMaxSize <= UINT16_MAX);

constexpr Literal placed(int variable) { return 2 * variable; }
constexpr Literal struck(int variable) { return 2 * variable + 1; }
constexpr Literal negation(Literal literal) { return literal ^ 1; }
constexpr Variable variableOf(Literal literal) { return literal / 2; }
constexpr bool isPlaced(Literal literal) { return literal % 2 == 0; }

/// Why a literal holds, or what has failed.
struct Reason {
  enum class Kind : std::uint8_t {
    None,   ///< It is a guess, or is never traced back.
    Rival,  ///< The variable `index` was placed in one of its groups.
    Last,   ///< The rest of the group `index` is struck.
    Clause,
  };
  Kind kind = Kind::None;
  std::uint32_t index = 0;
};

struct Candidate {
  std::array<Group, 4> groups;
  /// Its bit in each group's mask.
  std::array<std::uint8_t, 4> bits;
  std::uint16_t cell;
  Digit digit;
};

class Trail {
 public:
  /// The cells must be settled (see Deducer).
  Trail(const Houses& houses, std::span<const Digits> cells);

  [[nodiscard]] int variableCount() const { return static_cast<int>(candidates_.size()); }
  [[nodiscard]] const Candidate& candidateOf(Variable variable) const { return candidates_[variable]; }
  [[nodiscard]] std::span<const Variable> membersOf(Group group) const {
    return {members_.data() + firstMembers_[group], members_.data() + firstMembers_[group + 1]};
  }

  [[nodiscard]] bool holds(Literal literal) const { return holds_[literal] != Truth::Unknown; }
  [[nodiscard]] bool fails(Literal literal) const { return holds(negation(literal)); }
  [[nodiscard]] bool isOpen(Variable variable) const {
    return !holds(placed(variable)) && !holds(struck(variable));
  }
  [[nodiscard]] int levelOf(Variable variable) const { return levels_[variable]; }
  [[nodiscard]] Reason reasonOf(Variable variable) const { return reasons_[variable]; }

  [[nodiscard]] std::span<const Literal> literals() const { return {literals_.data(), size_}; }
  /// The number of guesses that stand.
  [[nodiscard]] int level() const { return static_cast<int>(levelStarts_.size()); }
  /// Where the guess that opens a level lies among the literals.
  [[nodiscard]] std::size_t startOf(int level) const { return levelStarts_[level - 1]; }

  void guess(Literal literal) {
    levelStarts_.push_back(size_);
    assign(literal, {});
  }
  /// The variable must be open. Placing one strikes its rivals at once, so two never clash.
  void assign(Literal literal, Reason reason);
  /// Places the last member of each group. Returns a group that has none left, if there is one.
  std::optional<Group> fillSingles();
  void backtrackTo(int level);
  /// Drops the reasons for all that holds, so that any clause may be forgotten.
  void forgetReasons();

 private:
  /// After a store to a plain byte, the compiler would have to reload everything.
  enum class Truth : std::uint8_t { Unknown, Holds };
  /// In the mask of a group that has a true member. With two bits, it never looks like a single.
  static constexpr Digits kServed = Digits{3} << 30;

  void push(Literal literal, Reason reason);
  void place(Variable variable, Reason reason);
  void strike(Variable variable, Reason reason);

  std::vector<Candidate> candidates_;
  std::vector<Variable> members_;
  std::vector<std::uint32_t> firstMembers_;

  /// For each group, the members that are still open.
  std::vector<Digits> open_;
  std::vector<Truth> holds_;
  std::vector<std::uint16_t> levels_;
  std::vector<Reason> reasons_;
  std::vector<Literal> literals_;
  std::size_t size_ = 0;
  std::vector<std::size_t> levelStarts_;
  /// The first `dueCount_` are the groups that have come down to one member, or to none.
  std::vector<Group> due_;
  std::size_t dueCount_ = 0;
};

}  // namespace unriddle::sudoku::learning
