// Conflict-driven clause learning (CDCL): first-UIP clauses with minimisation, two watched literals, saved
// phases, and restarts and forgetting by glue (the number of decision levels in a clause).
//
// It stores only the clauses that it learns or is given. Its owner knows the rules: it reads each literal
// that becomes true, and answers with what that implies, and why.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "nonogram/meter.h"
#include "nonogram/search/activities.h"

namespace unriddle::nonogram {

class Learner {
 public:
  /// Twice a variable's number, plus 1 for its being false. Variable 0 is always true.
  using Literal = std::uint32_t;
  static constexpr Literal kTrue = 0;
  static constexpr Literal kFalse = 1;
  static constexpr Literal negated(Literal literal) { return literal ^ 1; }

  /// The other literals of a clause of up to three, both false.
  using Reason = std::array<Literal, 2>;

  Learner(std::size_t variables, Meter& meter);

  [[nodiscard]] bool holds(Literal literal) const { return truths_[literal] == Truth::Holds; }
  [[nodiscard]] bool fails(Literal literal) const { return truths_[literal] == Truth::Fails; }
  /// The number of decisions in force.
  [[nodiscard]] int level() const { return static_cast<int>(decisions_.size()); }
  [[nodiscard]] std::uint64_t conflicts() const { return conflicts_; }

  /// Whether there is a true literal that the owner has not seen, and the next of them.
  [[nodiscard]] bool hasNews() const { return told_ < assigned_; }
  Literal news() {
    __builtin_prefetch(watches_[negated(trail_[told_])].data());  // for `propagateClauses`
    return trail_[told_++];
  }

  /// These two are false on a conflict, after which `learn` must follow.
  bool imply(Literal literal, Reason reason) {
    if (truths_[literal] == Truth::Open) assign(literal, reason);
    if (holds(literal)) return true;
    conflict_ = {literal, reason[0], reason[1]};
    return false;
  }
  bool propagateClauses();

  /// Learns a clause from the conflict, and jumps back to where it applies. False if there is no solution.
  bool learn();

  /// Takes back some decisions, if it is time for that. All that they imply must have been propagated.
  void restartIfDue();
  /// False if every variable has its value.
  bool decide();

  /// Takes back every decision. False if it is plain that no solution is left.
  bool addClause(std::span<const Literal> literals);
  /// Has decisions try this value first. From then on no phase is saved.
  void prefer(Literal literal);

 private:
  using Variable = Activities::Variable;
  /// Where a clause's literals start in `arena_`. Its size, glue and recent use stand before them.
  using ClauseId = std::uint32_t;

  enum class Truth : std::uint8_t { Open, Holds, Fails };
  enum class Mark : std::uint8_t { None, Met, Redundant, Needed };

  struct Cause {
    int level = 0;
    Reason reason = {};
  };

  struct Watch {
    Literal blocker;  ///< Another of the clause's literals. If it holds, the clause need not be read.
    ClauseId clause;
  };

  void assign(Literal literal, Reason reason) {
    truths_[literal] = Truth::Holds;
    truths_[negated(literal)] = Truth::Fails;
    causes_[literal / 2] = {level(), reason};
    trail_[assigned_++] = literal;
  }

  [[nodiscard]] int levelOf(Literal literal) const { return causes_[literal / 2].level; }
  std::span<Literal> literalsOf(ClauseId clause);
  std::span<const Literal> reasonFor(Literal literal);
  ClauseId store(std::span<const Literal> literals, std::uint32_t glue);
  bool visitWatches(Literal failed);
  std::uint32_t resolveToFirstUip();
  bool isRedundant(Literal literal, int depth);
  void mark(Literal literal, Mark kind);
  void backjump(int target);
  void forgetClauses();

  Meter* meter_;
  std::vector<Truth> truths_;  ///< For each literal.
  std::vector<Cause> causes_;  ///< For each variable.
  std::vector<std::uint8_t> phases_;
  bool savesPhases_ = true;
  Activities activities_;

  std::vector<Literal> trail_;
  std::size_t assigned_ = 0;
  std::size_t told_ = 0;
  std::size_t propagated_ = 0;
  std::vector<std::size_t> decisions_;  ///< Their places on the trail.

  std::vector<std::uint32_t> arena_;
  std::vector<ClauseId> clauses_;
  std::vector<std::vector<Watch>> watches_;  ///< For each literal.
  std::vector<std::uint8_t> isWatched_;      ///< Most literals are not, and this is quicker to read.

  std::vector<Literal> conflict_;
  std::vector<Literal> learnt_;
  std::vector<Mark> marks_;
  std::vector<Literal> marked_;
  std::vector<std::uint64_t> levelMetAt_;  ///< For each level, the latest conflict whose clause has it.

  std::uint64_t conflicts_ = 0;
  std::uint64_t restartedAt_ = 0;
  std::uint64_t forgotAt_ = 0;
  std::uint64_t timesForgotten_ = 0;
  double recentGlue_ = 0;
  double usualGlue_ = 0;
};

}  // namespace unriddle::nonogram
