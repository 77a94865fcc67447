#include "sudoku/masks/learning/trail.h"

#include <bit>
#include <cassert>

#include "sudoku/masks/deducer.h"

namespace unriddle::sudoku::learning {

Trail::Trail(const Houses& houses, std::span<const Digits> cells) {
  constexpr Group kNone = UINT16_MAX;
  const int size = houses.shape().size();
  std::vector<Group> groupOf(static_cast<std::size_t>(houses.count() * size), kNone);
  const auto newGroup = [&] {
    open_.push_back(0);
    return static_cast<Group>(open_.size() - 1);
  };
  for (int cell = 0; cell < std::ssize(cells); ++cell) {
    if (isSingle(cells[cell])) continue;
    const Group own = newGroup();
    for (Digits left = cells[cell]; left != 0; left &= left - 1) {
      Candidate candidate{.groups = {own},
                          .cell = static_cast<std::uint16_t>(cell),
                          .digit = static_cast<Digit>(lowestDigit(left))};
      for (int kind = 0; kind < 3; ++kind) {
        Group& group = groupOf[houses.housesOf(cell)[kind] * size + candidate.digit - 1];
        if (group == kNone) group = newGroup();
        candidate.groups[kind + 1] = group;
      }
      for (int each = 0; each < 4; ++each) {
        Digits& mask = open_[candidate.groups[each]];
        candidate.bits[each] = std::countr_one(mask);
        mask |= mask + 1;
      }
      candidates_.push_back(candidate);
    }
  }

  firstMembers_.push_back(0);
  for (const Digits mask : open_) firstMembers_.push_back(firstMembers_.back() + std::countr_one(mask));
  members_.resize(firstMembers_.back());
  for (int variable = 0; variable < variableCount(); ++variable) {
    const Candidate& candidate = candidates_[variable];
    for (int each = 0; each < 4; ++each) {
      members_[firstMembers_[candidate.groups[each]] + candidate.bits[each]] = variable;
    }
  }
  holds_.resize(2 * candidates_.size());
  levels_.resize(candidates_.size());
  reasons_.resize(candidates_.size());
  literals_.resize(candidates_.size());
  // A group is due at most twice, and `strike` writes one beyond.
  due_.resize(2 * open_.size() + 1);
}

inline void Trail::push(Literal literal, Reason reason) {
  const Variable variable = variableOf(literal);
  assert(isOpen(variable));
  holds_[literal] = Truth::Holds;
  levels_[variable] = level();
  reasons_[variable] = reason;
  literals_[size_++] = literal;
}

inline void Trail::strike(Variable variable, Reason reason) {
  push(struck(variable), reason);
  const Candidate& candidate = candidates_[variable];
  for (int each = 0; each < 4; ++each) {
    const Group group = candidate.groups[each];
    const Digits left = open_[group] ^= Digits{1} << candidate.bits[each];
    due_[dueCount_] = group;
    dueCount_ += isSingle(left) ? 1 : 0;
  }
}

inline void Trail::place(Variable variable, Reason reason) {
  push(placed(variable), reason);
  const Candidate& candidate = candidates_[variable];
  for (int each = 0; each < 4; ++each)
    open_[candidate.groups[each]] ^= kServed | Digits{1} << candidate.bits[each];
  for (const Group group : candidate.groups) {
    const Variable* members = &members_[firstMembers_[group]];
    for (Digits rivals = open_[group] & ~kServed; rivals != 0; rivals &= rivals - 1) {
      strike(members[std::countr_zero(rivals)], {Reason::Kind::Rival, variable});
    }
  }
}

void Trail::assign(Literal literal, Reason reason) {
  if (isPlaced(literal)) {
    place(variableOf(literal), reason);
  } else {
    strike(variableOf(literal), reason);
  }
}

std::optional<Group> Trail::fillSingles() {
  for (std::size_t next = 0; next < dueCount_; ++next) {
    const Group group = due_[next];
    const Digits left = open_[group];
    if ((left & kServed) != 0) continue;
    if (left == 0) return group;
    place(members_[firstMembers_[group] + std::countr_zero(left)], {Reason::Kind::Last, group});
  }
  dueCount_ = 0;
  return std::nullopt;
}

void Trail::backtrackTo(int level) {
  assert(level < this->level());
  for (const Literal literal : literals().subspan(levelStarts_[level])) {
    holds_[literal] = Truth::Unknown;
    const Candidate& candidate = candidates_[variableOf(literal)];
    const Digits served = isPlaced(literal) ? kServed : 0;
    for (int each = 0; each < 4; ++each)
      open_[candidate.groups[each]] ^= served | Digits{1} << candidate.bits[each];
  }
  size_ = levelStarts_[level];
  levelStarts_.resize(level);
  dueCount_ = 0;
}

void Trail::forgetReasons() {
  for (const Literal literal : literals()) reasons_[variableOf(literal)] = {};
}

}  // namespace unriddle::sudoku::learning
