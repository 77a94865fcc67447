// Conflict analysis. The causes of a conflict are traced back to the first unique implication point: the
// latest literal of the present level that brings it about, given some of earlier levels. The learnt clause
// says that these do not all hold. It is then minimised.
//
// A candidate that an earlier level struck as a rival is replaced by the placement that struck it. One
// placement strikes dozens, so clauses come out a third as long.

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "sudoku/masks/learning/clauses.h"
#include "sudoku/masks/learning/order.h"
#include "sudoku/masks/learning/trail.h"

namespace unriddle::sudoku::learning {

class Analysis {
 public:
  Analysis(const Trail& trail, Clauses& clauses, Order& order);

  /// The learnt clause, which is good until the next call. All its literals fail: the first at the present
  /// level, and the second at the latest level before that.
  std::span<const Literal> analyse(Reason conflict);

 private:
  enum class Mark : std::uint8_t { None, Seen, Implied, Needed };

  template <class Visit>
  bool allCauses(Reason reason, const Visit& visit) const;
  void mark(Variable variable, Mark mark);
  void see(Variable variable);
  void traceBack(Reason conflict);
  void dropImplied();
  bool isImplied(Variable variable, int depth);

  const Trail* trail_;
  Clauses* clauses_;
  Order* order_;
  std::vector<Literal> literals_;
  std::vector<Mark> marks_;
  std::vector<Variable> marked_;
  /// The marked variables of the present level that are yet to be traced back.
  int unresolved_ = 0;
  /// For each level, the last conflict whose clause had a literal of it.
  std::vector<std::uint64_t> lastTouched_;
  std::uint64_t conflict_ = 0;
};

}  // namespace unriddle::sudoku::learning
