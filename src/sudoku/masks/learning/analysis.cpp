#include "sudoku/masks/learning/analysis.h"

#include <algorithm>
#include <cassert>

namespace unriddle::sudoku::learning {

Analysis::Analysis(const Trail& trail, Clauses& clauses, Order& order)
    : trail_(&trail),
      clauses_(&clauses),
      order_(&order),
      marks_(trail.variableCount()),
      lastTouched_(trail.variableCount() + 1) {}

std::span<const Literal> Analysis::analyse(Reason conflict) {
  ++conflict_;
  traceBack(conflict);
  dropImplied();
  for (const Variable variable : marked_) marks_[variable] = Mark::None;
  marked_.clear();
  if (literals_.size() > 1) {
    const auto level = [&](Literal literal) { return trail_->levelOf(variableOf(literal)); };
    std::iter_swap(literals_.begin() + 1,
                   std::ranges::max_element(literals_.begin() + 1, literals_.end(), {}, level));
  }
  return literals_;
}

/// Whether `visit` is true of every variable of the reason, which may include the one that it forced.
template <class Visit>
inline bool Analysis::allCauses(Reason reason, const Visit& visit) const {
  assert(reason.kind != Reason::Kind::None);
  if (reason.kind == Reason::Kind::Rival) return visit(reason.index);
  if (reason.kind == Reason::Kind::Last) return std::ranges::all_of(trail_->membersOf(reason.index), visit);
  return std::ranges::all_of(clauses_->literalsOf(reason.index), visit, variableOf);
}

inline void Analysis::mark(Variable variable, Mark mark) {
  marks_[variable] = mark;
  marked_.push_back(variable);
}

/// Takes note of one cause of the conflict.
inline void Analysis::see(Variable variable) {
  const int level = trail_->levelOf(variable);
  const auto isNew = [&] {
    if (marks_[variable] != Mark::None) return false;
    mark(variable, Mark::Seen);
    order_->bump(variable);
    return true;
  };
  if (level == 0 || !isNew()) return;
  if (level == trail_->level()) {
    ++unresolved_;
    return;
  }
  if (const Reason reason = trail_->reasonOf(variable); reason.kind == Reason::Kind::Rival) {
    variable = reason.index;
    if (!isNew()) return;
  }
  lastTouched_[level] = conflict_;
  literals_.push_back(trail_->holds(placed(variable)) ? struck(variable) : placed(variable));
}

void Analysis::traceBack(Reason conflict) {
  literals_.resize(1);
  auto latest = trail_->literals().end();
  for (Reason reason = conflict;; reason = trail_->reasonOf(variableOf(*latest))) {
    if (reason.kind == Reason::Kind::Clause) clauses_->noteUse(reason.index);
    allCauses(reason, [this](Variable cause) {
      see(cause);
      return true;
    });
    assert(unresolved_ > 0);
    do {
      --latest;
    } while (marks_[variableOf(*latest)] == Mark::None);
    if (--unresolved_ == 0) break;
  }
  literals_[0] = negation(*latest);
}

/// Drops the literals that fail because the others do.
void Analysis::dropImplied() {
  const auto isSpare = [&](Literal literal) { return isImplied(variableOf(literal), 0); };
  literals_.erase(std::remove_if(literals_.begin() + 1, literals_.end(), isSpare), literals_.end());
}

bool Analysis::isImplied(Variable variable, int depth) {
  constexpr int kDeepest = 30;
  const Reason reason = trail_->reasonOf(variable);
  if (reason.kind == Reason::Kind::None || depth > kDeepest) return false;
  return allCauses(reason, [&](Variable cause) {
    if (marks_[cause] != Mark::None) return marks_[cause] != Mark::Needed;
    if (cause == variable || trail_->levelOf(cause) == 0) return true;
    // A level that the clause does not touch leads back to that level's guess.
    const bool implied = lastTouched_[trail_->levelOf(cause)] == conflict_ && isImplied(cause, depth + 1);
    mark(cause, implied ? Mark::Implied : Mark::Needed);
    return implied;
  });
}

}  // namespace unriddle::sudoku::learning
