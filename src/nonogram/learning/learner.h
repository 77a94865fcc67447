// Conflict-driven clause learning (CDCL) on bounds: first-UIP nogoods with minimisation, two watched
// literals, and restarts and forgetting by glue (the number of decision levels in a nogood). A nogood is a
// set of literals that cannot all hold.
//
// It stores only the nogoods that it learns or is given. Its owner knows the rules: it reads each new bound,
// and answers with what that implies, and why.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "nonogram/learning/activities.h"
#include "nonogram/learning/bit_row.h"
#include "nonogram/learning/trail.h"
#include "nonogram/meter.h"

namespace unriddle::nonogram {

class Learner {
 public:
  /// In a reason's second place: the first is enough, and is weaker by as much as the conclusion is.
  static constexpr Literal kInStep = UINT32_MAX;

  Learner(std::span<const Domain> domains, Meter& meter);

  [[nodiscard]] const Trail& trail() const { return trail_; }
  /// The number of decisions in force.
  [[nodiscard]] int level() const { return level_; }
  [[nodiscard]] std::uint64_t conflicts() const { return conflicts_; }

  /// Whether there is a bound that the owner has not seen, and the next of them.
  [[nodiscard]] bool hasNews() const { return told_ < trail_.size(); }
  const Trail::Entry& news() { return trail_[told_++]; }

  /// These two are false on a conflict, after which `learn` must follow.
  bool imply(Literal literal, Reason reason) {
    if (trail_.holds(literal)) return true;
    if (trail_.fails(literal)) return noteConflict(literal, reason);
    trail_.push(literal, level_, reason);
    return true;
  }
  bool propagateNogoods();

  /// Learns a nogood from the conflict, and jumps back to where it applies. False if there is no solution.
  bool learn();

  /// Takes back some decisions, if it is time for that. All that they imply must have been propagated.
  void restartIfDue();
  /// False if every variable has its value.
  bool decide();

  void restart() { backjump(0); }
  /// Takes back every decision. False if it is plain that no solution is left.
  bool addNogood(std::span<const Literal> literals);
  /// Has decisions try the literal's value first, for a while.
  void prefer(Literal literal);
  /// Has the literal, if it is open, decided early.
  void stress(Literal literal);

 private:
  /// Numbers the literals that were open at the start, those of each view in order.
  using Slot = std::uint32_t;
  /// Where a nogood's literals start in `arena_`. Its size, glue and recent use stand before them.
  using NogoodId = std::uint32_t;

  struct Watch {
    Literal blocker;  ///< If this holds, the nogood cannot, and need not be read.
    NogoodId nogood;
  };

  /// What there was before a decision.
  struct Decision {
    std::uint32_t entries;
    std::size_t setAside;
    View firstOpenView;
  };

  /// What the analysis of a conflict knows of an entry.
  struct Mark {
    static constexpr Literal kNone = UINT32_MAX;
    Literal covered = kNone;  ///< The strongest of its literals that the nogood has, or implies.
    bool isNeeded = false;    ///< Nothing stronger than that can be shown to follow.
  };

  [[nodiscard]] Slot slotOf(Literal literal) const { return slotOrigins_[viewOf(literal)] + literal; }
  /// A literal and its negation share their activity.
  [[nodiscard]] Slot choiceOf(Literal literal) const {
    return slotOf(viewOf(literal) % 2 == 0 ? literal : negated(literal));
  }
  std::span<Literal> literalsOf(NogoodId nogood);
  NogoodId store(std::span<const Literal> literals, std::uint32_t glue);
  void watch(Literal literal, Watch watch);
  bool noteConflict(Literal literal, Reason reason);
  bool visitWatches(Slot slot, Literal literal);

  template <class Test>
  bool allPremises(const Trail::Entry& entry, Literal literal, Test test);
  std::uint32_t resolveToFirstUip();
  void minimise();
  bool isRedundant(Literal literal, int depth);

  std::optional<Slot> mostActive();
  std::optional<Literal> nextUntried();
  void aimAt(Literal literal);
  void backjump(int target);
  void forgetNogoods();

  Meter* meter_;
  Trail trail_;
  std::uint32_t told_ = 1;
  std::uint32_t propagated_ = 1;
  int level_ = 0;
  std::vector<Decision> decisions_;

  std::vector<std::uint32_t> slotOrigins_;  ///< For each view.
  std::vector<Literal> literals_;           ///< For each slot.
  std::vector<Literal> aims_;               ///< For each view, the bound at its preferred or latest value.
  std::uint64_t prefersUntil_ = 0;          ///< In conflicts.
  Activities activities_;
  std::vector<Slot> setAside_;  ///< Taken from `activities_` because they were not open.
  View firstOpenView_ = 0;

  std::vector<std::uint32_t> arena_;
  std::vector<NogoodId> nogoods_;
  std::vector<std::vector<Watch>> watches_;  ///< For each slot.
  BitRow isWatched_;

  std::vector<Literal> conflict_;
  std::vector<Literal> learnt_;
  std::vector<Mark> marks_;  ///< For each entry.
  std::vector<std::uint32_t> marked_;
  std::vector<std::uint64_t> levelMetAt_;  ///< For each level, the latest conflict whose nogood has it.

  std::uint64_t conflicts_ = 0;
  std::uint64_t restartedAt_ = 0;
  std::uint64_t forgotAt_ = 0;
  std::uint64_t timesForgotten_ = 0;
  double recentGlue_ = 0;
  double usualGlue_ = 0;
};

}  // namespace unriddle::nonogram
