#include "nonogram/learning/learner.h"

#include <algorithm>
#include <cassert>
#include <tuple>
#include <utility>

namespace unriddle::nonogram {
namespace {

// Like kInStep, these stand in a reason's second place.
constexpr Literal kByNogood = Learner::kInStep - 1;
constexpr Literal kByDecision = Learner::kInStep - 2;

// How far before a nogood's literals each of its fields stands.
constexpr std::uint32_t kSizeField = 1;
constexpr std::uint32_t kGlueField = 2;  // 0 for a nogood that was given
constexpr std::uint32_t kUsedField = 3;

/// Conflicts are local in a nonogram, so a short memory serves best.
constexpr double kActivityDecay = 0.8;

/// A restart is due when the latest conflicts' nogoods have this much more glue than usual.
constexpr double kRestartMargin = 1.1;
constexpr double kRecentConflicts = 32;
constexpr double kUsualConflicts = 4096;
constexpr std::uint64_t kFewestBetweenRestarts = 2;

constexpr std::uint64_t kFirstBetweenForgettings = 3000;
constexpr std::uint64_t kMoreBetweenForgettings = 30;
constexpr std::uint32_t kGlueKeptForEver = 2;
constexpr std::uint32_t kGlueKeptInUse = 6;

constexpr int kDeepestMinimising = 200;

/// A solution near the preferred values is found within about this many conflicts, or not at all.
constexpr std::uint64_t kConflictsOfPreference = 500;

}  // namespace

Learner::Learner(std::span<const Domain> domains, Meter& meter)
    : meter_(&meter),
      trail_(domains),
      activities_(2 * trail_.capacity()),
      watches_(2 * trail_.capacity()),
      isWatched_(watches_.size()),
      marks_(trail_.capacity()),
      levelMetAt_(trail_.capacity()) {
  literals_.reserve(watches_.size());
  aims_.resize(2 * domains.size());
  for (View view = 0; view < aims_.size(); ++view) {
    const Literal strongest = reversed(trail_.boundOf(view ^ 1));
    slotOrigins_.push_back(static_cast<Slot>(literals_.size()) - strongest);
    for (Literal literal = strongest; literal < trail_.boundOf(view); ++literal) literals_.push_back(literal);
    if (view % 2 == 0) aimAt(trail_.boundOf(view));
  }
}

std::span<Literal> Learner::literalsOf(NogoodId nogood) {
  return {&arena_[nogood], arena_[nogood - kSizeField]};
}

inline void Learner::watch(Literal literal, Watch watch) {
  watches_[slotOf(literal)].push_back(watch);
  isWatched_.set(slotOf(literal));
}

Learner::NogoodId Learner::store(std::span<const Literal> literals, std::uint32_t glue) {
  assert(literals.size() >= 2);
  arena_.insert(arena_.end(), {0, glue, static_cast<std::uint32_t>(literals.size())});
  const auto nogood = static_cast<NogoodId>(arena_.size());
  arena_.insert(arena_.end(), literals.begin(), literals.end());
  nogoods_.push_back(nogood);
  for (const int i : {0, 1}) watch(literals[i], {negated(literals[1 - i]), nogood});
  return nogood;
}

bool Learner::addNogood(std::span<const Literal> literals) {
  restart();
  if (std::ranges::any_of(literals, [&](Literal literal) { return trail_.fails(literal); })) return true;
  learnt_.assign(literals.begin(), literals.end());
  std::erase_if(learnt_, [&](Literal literal) { return trail_.holds(literal); });
  if (learnt_.size() == 1) trail_.push(negated(learnt_[0]), 0, {kTrue, kTrue});
  if (learnt_.size() > 1) store(learnt_, 0);
  return !learnt_.empty();
}

void Learner::prefer(Literal literal) {
  prefersUntil_ = conflicts_ + kConflictsOfPreference;
  aimAt(literal);
}

void Learner::stress(Literal literal) {
  if (trail_.isOpen(literal)) activities_.bump(choiceOf(literal));
}

inline void Learner::aimAt(Literal literal) {
  aims_[viewOf(literal)] = literal;
  aims_[viewOf(literal) ^ 1] = reversed(literal);
}

bool Learner::noteConflict(Literal literal, Reason reason) {
  conflict_ = {negated(literal), reason[0], reason[1] == kInStep ? kTrue : reason[1]};
  return false;
}

/// Stops as soon as it has news, since the owner's rules are cheaper and give shorter reasons.
bool Learner::propagateNogoods() {
  while (propagated_ < trail_.size() && !hasNews()) {
    const Trail::Entry& entry = trail_[propagated_++];
    const Slot first = slotOf(entry.bound);
    const Slot end = first + (entry.oldBound - entry.bound);
    for (Slot slot = first; (slot = isWatched_.firstSet(slot, end)) < end; ++slot) {
      if (!visitWatches(slot, entry.bound + (slot - first))) return false;
    }
  }
  return true;
}

/// A nogood keeps the literal that it ruled out in its first place.
inline bool Learner::visitWatches(Slot slot, Literal literal) {
  std::vector<Watch>& watches = watches_[slot];
  meter_->spend(10 + 10 * std::ssize(watches));
  auto kept = watches.begin();
  for (auto next = kept, end = watches.end(); next != end; ++next) {
    const auto [blocker, nogood] = *kept++ = *next;
    if (trail_.holds(blocker)) continue;
    const std::span<Literal> literals = literalsOf(nogood);
    const Literal other = literals[0] ^ literals[1] ^ literal;
    kept[-1].blocker = negated(other);
    if (trail_.fails(other)) continue;
    auto spare = literals.begin() + 2;
    while (spare != literals.end() && trail_.holds(*spare)) ++spare;
    if (spare != literals.end() && trail_.fails(*spare)) {
      kept[-1].blocker = negated(*spare);
      continue;
    }
    literals[0] = other;
    if (spare != literals.end()) {
      literals[1] = std::exchange(*spare, literal);
      watch(literals[1], *--kept);
      continue;
    }
    literals[1] = literal;
    if (trail_.holds(other)) {
      conflict_.assign(literals.begin(), literals.end());
      arena_[nogood - kUsedField] = 1;
      watches.erase(kept, next + 1);
      return false;
    }
    trail_.push(negated(other), level_, {nogood, kByNogood});
  }
  watches.erase(kept, watches.end());
  if (watches.empty()) isWatched_.clear(slot);
  return true;
}

bool Learner::learn() {
  if (level_ == 0) return false;
  ++conflicts_;
  const std::uint32_t glue = resolveToFirstUip();
  for (const std::uint32_t entry : marked_) {
    const Literal needed = marks_[entry].covered;
    activities_.bump(choiceOf(needed));
    if (trail_[entry].bound != needed) activities_.bump(choiceOf(trail_[entry].bound));
  }
  activities_.decay(kActivityDecay);
  minimise();
  for (const std::uint32_t entry : marked_) marks_[entry] = {};
  const Effort effort = 500 + 50 * std::ssize(marked_);
  marked_.clear();
  recentGlue_ += (glue - recentGlue_) / kRecentConflicts;
  usualGlue_ += (glue - usualGlue_) / std::min(static_cast<double>(conflicts_), kUsualConflicts);

  if (learnt_.size() == 1) {
    restart();
    trail_.push(negated(learnt_[0]), 0, {kTrue, kTrue});
  } else {
    const auto levelOf = [&](Literal literal) { return trail_[trail_.entryOf(literal)].level; };
    const auto others = std::span(learnt_).subspan(1);
    std::swap(others[0], *std::ranges::max_element(others, {}, levelOf));
    backjump(levelOf(others[0]));
    trail_.push(negated(learnt_[0]), level_, {store(learnt_, glue), kByNogood});
  }
  meter_->spend(effort);
  return true;
}

/// Tests the literals from which one of the entry's follows, until one fails the test.
template <class Test>
inline bool Learner::allPremises(const Trail::Entry& entry, Literal literal, Test test) {
  const auto [first, second] = entry.reason;
  if (second == kInStep) return test(first + (literal - entry.bound));
  if (second == kByNogood) return std::ranges::all_of(literalsOf(first).subspan(1), test);
  return test(first) && test(second);
}

/// Replaces the conflict's latest literal by its premises until only one of this level is left, and puts that
/// one first in `learnt_`. Returns the number of other levels.
std::uint32_t Learner::resolveToFirstUip() {
  int pending = 0;
  const auto meet = [&](Literal literal) {
    const std::uint32_t entry = trail_.entryOf(literal);
    if (trail_[entry].level == 0) return true;
    Literal& covered = marks_[entry].covered;
    if (covered == Mark::kNone) {
      marked_.push_back(entry);
      pending += static_cast<int>(trail_[entry].level == level_);
    }
    covered = std::min(covered, literal);
    return true;
  };
  std::ranges::for_each(conflict_, meet);
  assert(pending > 0);  // or the conflict would have been met at an earlier level
  std::uint32_t latest = trail_.size();
  while (true) {
    for (--latest; marks_[latest].covered == Mark::kNone;) --latest;
    if (--pending == 0) break;
    const Trail::Entry& entry = trail_[latest];
    if (entry.reason[1] == kByNogood) arena_[entry.reason[0] - kUsedField] = 1;
    allPremises(entry, marks_[latest].covered, meet);
  }

  learnt_.assign(1, marks_[latest].covered);
  std::uint32_t glue = 0;
  for (const std::uint32_t entry : marked_) {
    if (entry >= latest) continue;
    learnt_.push_back(marks_[entry].covered);
    glue +=
        static_cast<std::uint32_t>(std::exchange(levelMetAt_[trail_[entry].level], conflicts_) != conflicts_);
  }
  return glue;
}

/// Drops the literals that follow from earlier ones, and then all but the strongest of each view.
void Learner::minimise() {
  learnt_.erase(std::remove_if(learnt_.begin() + 1, learnt_.end(),
                               [&](Literal literal) {
                                 return viewOf(literal) == viewOf(learnt_[0]) || isRedundant(literal, 0);
                               }),
                learnt_.end());
  const auto others = std::span(learnt_).subspan(1);
  std::ranges::sort(others);
  learnt_.resize(learnt_.size() - std::ranges::unique(others, {}, viewOf).size());
}

bool Learner::isRedundant(Literal literal, int depth) {
  const std::uint32_t index = trail_.entryOf(literal);
  const Trail::Entry& entry = trail_[index];
  Mark& mark = marks_[index];
  if (entry.level == 0 || (depth > 0 && mark.covered <= literal)) return true;
  if (mark.isNeeded || entry.reason[1] == kByDecision || levelMetAt_[entry.level] != conflicts_ ||
      depth > kDeepestMinimising)
    return false;
  const bool follows =
      allPremises(entry, literal, [&](Literal each) { return isRedundant(each, depth + 1); });
  if (depth == 0) return follows;
  marked_.push_back(index);
  if (follows) mark.covered = literal;
  mark.isNeeded = !follows;
  return follows;
}

void Learner::backjump(int target) {
  if (level_ <= target) return;
  const Decision first = decisions_[target];
  meter_->spend(Effort{55} * (trail_.size() - first.entries));
  while (trail_.size() > first.entries) {
    const Literal bound = trail_.pop();
    if (conflicts_ >= prefersUntil_) aimAt(std::min(bound, aims_[viewOf(bound)]));
  }
  told_ = propagated_ = trail_.size();
  firstOpenView_ = first.firstOpenView;
  decisions_.resize(level_ = target);

  const auto offerIfOpen = [&](Slot slot) {
    const bool isOpen = trail_.isOpen(literals_[slot]);
    if (isOpen) activities_.offer(slot);
    return isOpen;
  };
  setAside_.erase(std::remove_if(setAside_.begin() + static_cast<std::ptrdiff_t>(first.setAside),
                                 setAside_.end(), offerIfOpen),
                  setAside_.end());
}

std::optional<Learner::Slot> Learner::mostActive() {
  for (; !activities_.empty(); activities_.pop()) {
    if (trail_.isOpen(literals_[activities_.top()])) return activities_.top();
    setAside_.push_back(activities_.top());
  }
  return std::nullopt;
}

/// Moves the first variable that is still open towards its aim.
std::optional<Literal> Learner::nextUntried() {
  for (; firstOpenView_ < aims_.size(); firstOpenView_ += 2) {
    const Literal highest = trail_.boundOf(firstOpenView_);
    const Literal lowest = reversed(trail_.boundOf(firstOpenView_ + 1));
    if (lowest < highest) return std::clamp(aims_[firstOpenView_], lowest, highest - 1);
  }
  return std::nullopt;
}

void Learner::restartIfDue() {
  if (conflicts_ - forgotAt_ >= kFirstBetweenForgettings + timesForgotten_ * kMoreBetweenForgettings)
    return forgetNogoods();
  if (conflicts_ - restartedAt_ < kFewestBetweenRestarts || recentGlue_ <= kRestartMargin * usualGlue_)
    return;
  restartedAt_ = conflicts_;
  const std::optional<Slot> next = mostActive();
  if (!next) return;
  // The decisions that would only be made again stay.
  int kept = 0;
  while (kept < level_ && activities_.outranks(choiceOf(trail_[decisions_[kept].entries].bound), *next))
    ++kept;
  backjump(kept);
}

/// Unless values are preferred, an active literal gets the one that it did not have last. That gives shorter
/// proofs than saving its phase does.
bool Learner::decide() {
  const std::optional<Slot> active = mostActive();
  const std::optional<Literal> literal = active ? literals_[*active] : nextUntried();
  if (!literal) return false;
  decisions_.push_back({trail_.size(), setAside_.size(), firstOpenView_});
  const bool isAimedAt = aims_[viewOf(*literal)] <= *literal;
  const bool takesAim = !active || conflicts_ < prefersUntil_;
  trail_.push(isAimedAt == takesAim ? *literal : negated(*literal), ++level_, {0, kByDecision});
  return true;
}

/// Drops three quarters of the nogoods that have not earned their place, and stores the rest afresh.
void Learner::forgetNogoods() {
  restart();
  forgotAt_ = conflicts_;
  ++timesForgotten_;
  const auto isUsed = [&](NogoodId nogood) { return arena_[nogood - kUsedField] != 0; };
  const auto rankOf = [&](NogoodId nogood) {
    const std::uint32_t glue = arena_[nogood - kGlueField];
    const bool isDoubtful = glue > (isUsed(nogood) ? kGlueKeptInUse : kGlueKeptForEver);
    return std::tuple(isDoubtful, !isUsed(nogood), glue, arena_[nogood - kSizeField], nogood);
  };
  std::vector<NogoodId> nogoods = std::exchange(nogoods_, {});
  std::ranges::sort(nogoods, {}, rankOf);
  const auto doubtful =
      std::ranges::count_if(nogoods, [&](NogoodId nogood) { return std::get<0>(rankOf(nogood)); });
  nogoods.resize(nogoods.size() - 3 * doubtful / 4);

  const std::vector<std::uint32_t> old = std::exchange(arena_, {});
  for (std::vector<Watch>& watches : watches_) watches.clear();
  for (const NogoodId nogood : nogoods) {
    const std::span literals(&old[nogood], old[nogood - kSizeField]);
    meter_->spend(100 + 5 * std::ssize(literals));
    if (std::ranges::any_of(literals, [&](Literal literal) { return trail_.fails(literal); })) continue;
    learnt_.assign(literals.begin(), literals.end());
    std::erase_if(learnt_, [&](Literal literal) { return trail_.holds(literal); });
    store(learnt_, old[nogood - kGlueField]);
  }
}

}  // namespace unriddle::nonogram
