#include "nonogram/search/learner.h"

#include <algorithm>
#include <cassert>
#include <tuple>
#include <utility>

namespace unriddle::nonogram {
namespace {

// In a reason's second place, these say that it is no pair of literals.
constexpr Learner::Literal kByClause = UINT32_MAX;
constexpr Learner::Literal kByDecision = UINT32_MAX - 1;

// How far before a clause's literals each of its fields stands.
constexpr std::uint32_t kSizeField = 1;
constexpr std::uint32_t kGlueField = 2;  // 0 for a clause that was given
constexpr std::uint32_t kUsedField = 3;

/// Conflicts are local in a nonogram, so a short memory serves best.
constexpr double kActivityDecay = 0.85;

/// A restart is due when the latest conflicts' clauses have this much more glue than usual.
constexpr double kRestartMargin = 1.1;
constexpr double kRecentConflicts = 32;
constexpr double kUsualConflicts = 4096;
constexpr std::uint64_t kFewestBetweenRestarts = 2;

constexpr std::uint64_t kFirstBetweenForgettings = 1500;
constexpr std::uint64_t kMoreBetweenForgettings = 50;
constexpr std::uint32_t kGlueKeptForEver = 2;
constexpr std::uint32_t kGlueKeptInUse = 6;

constexpr int kDeepestMinimising = 200;

}  // namespace

Learner::Learner(std::size_t variables, Meter& meter)
    : meter_(&meter),
      truths_(2 * variables),
      causes_(variables),
      phases_(variables, 1),
      activities_(variables),
      trail_(variables),
      watches_(2 * variables),
      isWatched_(2 * variables),
      marks_(variables),
      levelMetAt_(variables) {
  assign(kTrue, {kFalse, kFalse});
}

std::span<Learner::Literal> Learner::literalsOf(ClauseId clause) {
  return {&arena_[clause], arena_[clause - kSizeField]};
}

/// A clause keeps the literal that it implied in its first place.
std::span<const Learner::Literal> Learner::reasonFor(Literal literal) {
  const Reason& reason = causes_[literal / 2].reason;
  if (reason[1] == kByClause) return literalsOf(reason[0]).subspan(1);
  return reason;
}

Learner::ClauseId Learner::store(std::span<const Literal> literals, std::uint32_t glue) {
  assert(literals.size() >= 2);
  arena_.insert(arena_.end(), {0, glue, static_cast<std::uint32_t>(literals.size())});
  const auto clause = static_cast<ClauseId>(arena_.size());
  arena_.insert(arena_.end(), literals.begin(), literals.end());
  clauses_.push_back(clause);
  for (const int i : {0, 1}) {
    watches_[literals[i]].push_back({literals[1 - i], clause});
    isWatched_[literals[i]] = 1;
  }
  return clause;
}

bool Learner::addClause(std::span<const Literal> literals) {
  backjump(0);
  if (std::ranges::any_of(literals, [&](Literal literal) { return holds(literal); })) return true;
  learnt_.assign(literals.begin(), literals.end());
  std::erase_if(learnt_, [&](Literal literal) { return fails(literal); });
  if (learnt_.size() == 1) assign(learnt_[0], {kFalse, kFalse});
  if (learnt_.size() > 1) store(learnt_, 0);
  return !learnt_.empty();
}

void Learner::prefer(Literal literal) {
  savesPhases_ = false;
  phases_[literal / 2] = literal % 2;
}

/// Stops as soon as it has news, since the owner's rules are cheaper and give shorter reasons.
bool Learner::propagateClauses() {
  while (propagated_ < assigned_ && !hasNews()) {
    const Literal failed = negated(trail_[propagated_++]);
    if (isWatched_[failed] != 0 && !visitWatches(failed)) return false;
  }
  return true;
}

bool Learner::visitWatches(Literal failed) {
  std::vector<Watch>& watches = watches_[failed];
  meter_->spend(10 + 15 * std::ssize(watches));
  auto kept = watches.begin();
  for (auto next = kept, end = watches.end(); next != end; ++next) {
    const Watch watch = *kept++ = *next;
    if (holds(watch.blocker)) continue;
    const std::span<Literal> literals = literalsOf(watch.clause);
    const Literal other = literals[0] ^ literals[1] ^ failed;
    kept[-1].blocker = other;
    if (holds(other)) continue;
    auto spare = literals.begin() + 2;
    while (spare != literals.end() && fails(*spare)) ++spare;
    if (spare != literals.end() && holds(*spare)) {
      kept[-1].blocker = *spare;
      continue;
    }
    literals[0] = other;
    if (spare != literals.end()) {
      literals[1] = std::exchange(*spare, failed);
      watches_[literals[1]].push_back(*--kept);
      isWatched_[literals[1]] = 1;
      continue;
    }
    literals[1] = failed;
    if (fails(other)) {
      conflict_.assign(literals.begin(), literals.end());
      arena_[watch.clause - kUsedField] = 1;
      watches.erase(kept, next + 1);
      return false;
    }
    assign(other, {watch.clause, kByClause});
  }
  watches.erase(kept, watches.end());
  isWatched_[failed] = static_cast<std::uint8_t>(!watches.empty());
  return true;
}

bool Learner::learn() {
  if (level() == 0) return false;
  ++conflicts_;
  const std::uint32_t glue = resolveToFirstUip();
  learnt_.erase(std::remove_if(learnt_.begin() + 1, learnt_.end(),
                               [&](Literal literal) { return isRedundant(literal, 0); }),
                learnt_.end());
  for (const Literal literal : marked_) marks_[literal / 2] = Mark::None;
  const Effort effort = 500 + 50 * std::ssize(marked_);
  marked_.clear();
  activities_.decay(kActivityDecay);
  recentGlue_ += (glue - recentGlue_) / kRecentConflicts;
  usualGlue_ += (glue - usualGlue_) / std::min(static_cast<double>(conflicts_), kUsualConflicts);

  if (learnt_.size() == 1) {
    backjump(0);
    assign(learnt_[0], {kFalse, kFalse});
  } else {
    const auto others = std::span(learnt_).subspan(1);
    std::swap(others[0], *std::ranges::max_element(others, {}, [&](Literal each) { return levelOf(each); }));
    backjump(levelOf(others[0]));
    assign(learnt_[0], {store(learnt_, glue), kByClause});
  }
  meter_->spend(effort);
  return true;
}

/// Replaces the conflict's latest literal by its reason until only one of this level is left, and puts that
/// one first in `learnt_`. Returns the number of other levels.
std::uint32_t Learner::resolveToFirstUip() {
  learnt_.assign(1, kFalse);
  std::uint32_t glue = 0;
  std::size_t place = assigned_;
  int pending = 0;
  for (std::span<const Literal> literals = conflict_;; literals = reasonFor(trail_[place])) {
    for (const Literal literal : literals) {
      const int own = levelOf(literal);
      if (own == 0 || marks_[literal / 2] != Mark::None) continue;
      mark(literal, Mark::Met);
      activities_.bump(literal / 2);
      if (own == level()) {
        ++pending;
      } else {
        learnt_.push_back(literal);
        glue += static_cast<std::uint32_t>(std::exchange(levelMetAt_[own], conflicts_) != conflicts_);
      }
    }
    assert(pending > 0);  // or the conflict would have been met at an earlier level
    for (--place; marks_[trail_[place] / 2] == Mark::None;) --place;
    if (--pending == 0) break;
    if (const Reason reason = causes_[trail_[place] / 2].reason; reason[1] == kByClause)
      arena_[reason[0] - kUsedField] = 1;
  }
  learnt_[0] = negated(trail_[place]);
  return glue;
}

/// Whether the clause's other literals imply this one.
bool Learner::isRedundant(Literal literal, int depth) {
  const Cause& cause = causes_[literal / 2];
  const Mark known = marks_[literal / 2];
  if (cause.level == 0 || (depth > 0 && known != Mark::None)) return known != Mark::Needed;
  if (cause.reason[1] == kByDecision || levelMetAt_[cause.level] != conflicts_ || depth > kDeepestMinimising)
    return false;
  const bool follows =
      std::ranges::all_of(reasonFor(literal), [&](Literal each) { return isRedundant(each, depth + 1); });
  if (depth > 0) mark(literal, follows ? Mark::Redundant : Mark::Needed);
  return follows;
}

void Learner::mark(Literal literal, Mark kind) {
  marks_[literal / 2] = kind;
  marked_.push_back(literal);
}

void Learner::backjump(int target) {
  if (level() <= target) return;
  const std::size_t kept = decisions_[target];
  const auto undone = std::span(trail_).subspan(kept, assigned_ - kept);
  for (const Literal literal : undone) {
    truths_[literal] = truths_[negated(literal)] = Truth::Open;
    if (savesPhases_) phases_[literal / 2] = literal % 2;
    activities_.offer(literal / 2);
  }
  assigned_ = told_ = propagated_ = kept;
  decisions_.resize(target);
  meter_->spend(40 * std::ssize(undone));
}

void Learner::restartIfDue() {
  if (conflicts_ - forgotAt_ >= kFirstBetweenForgettings + timesForgotten_ * kMoreBetweenForgettings)
    return forgetClauses();
  if (conflicts_ - restartedAt_ < kFewestBetweenRestarts || recentGlue_ <= kRestartMargin * usualGlue_)
    return;
  restartedAt_ = conflicts_;
  while (!activities_.empty() && truths_[2 * activities_.top()] != Truth::Open) activities_.pop();
  if (activities_.empty()) return;
  // The decisions that would only be made again stay.
  int kept = 0;
  while (kept < level() && activities_.outranks(trail_[decisions_[kept]] / 2, activities_.top())) ++kept;
  backjump(kept);
}

bool Learner::decide() {
  if (assigned_ == trail_.size()) return false;
  while (truths_[2 * activities_.top()] != Truth::Open) activities_.pop();
  decisions_.push_back(assigned_);
  assign(2 * activities_.top() + phases_[activities_.top()], {0, kByDecision});
  return true;
}

/// Drops three quarters of the clauses that have not earned their place, and stores the rest afresh.
void Learner::forgetClauses() {
  backjump(0);
  forgotAt_ = conflicts_;
  ++timesForgotten_;
  const auto isUsed = [&](ClauseId clause) { return arena_[clause - kUsedField] != 0; };
  const auto rankOf = [&](ClauseId clause) {
    const std::uint32_t glue = arena_[clause - kGlueField];
    const bool isDoubtful = glue > (isUsed(clause) ? kGlueKeptInUse : kGlueKeptForEver);
    return std::tuple(isDoubtful, !isUsed(clause), glue, arena_[clause - kSizeField], clause);
  };
  std::vector<ClauseId> clauses = std::exchange(clauses_, {});
  std::ranges::sort(clauses, {}, rankOf);
  const auto doubtful =
      std::ranges::count_if(clauses, [&](ClauseId clause) { return std::get<0>(rankOf(clause)); });
  clauses.resize(clauses.size() - 3 * doubtful / 4);

  const std::vector<std::uint32_t> old = std::exchange(arena_, {});
  for (std::vector<Watch>& watches : watches_) watches.clear();
  for (const ClauseId clause : clauses) {
    const std::span literals(&old[clause], old[clause - kSizeField]);
    meter_->spend(100 + 5 * std::ssize(literals));
    if (std::ranges::any_of(literals, [&](Literal literal) { return holds(literal); })) continue;
    learnt_.assign(literals.begin(), literals.end());
    std::erase_if(learnt_, [&](Literal literal) { return fails(literal); });
    store(learnt_, old[clause - kGlueField]);
  }
}

}  // namespace unriddle::nonogram
