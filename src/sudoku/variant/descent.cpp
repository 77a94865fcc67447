#include "sudoku/variant/descent.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <utility>

namespace unriddle::sudoku::variant {
namespace {

/// Weights then lose a quarter, so that they follow the part of the tree that is being searched.
constexpr int kFailuresBetweenDecays = 128;

Mask digitToTry(int cell, Digits digits, const VariantQuery& query) {
  if (!query.preferred.empty() && (digits & query.preferred[cell]) != 0) digits &= query.preferred[cell];
  if (query.random != nullptr) {
    for (auto skipped = query.random->below(std::popcount(digits)); skipped > 0; --skipped)
      digits &= digits - 1;
  }
  return static_cast<Mask>(digits & -digits);
}

Mask* setToTry(std::span<Mask> sets, const VariantQuery& query) {
  const auto isAlive = [](Mask set) { return set != 0; };
  auto set = std::find_if(sets.begin(), sets.end(), isAlive);
  if (query.random != nullptr) {
    for (auto skipped = query.random->below(std::count_if(set, sets.end(), isAlive)); skipped > 0;
         --skipped) {
      set = std::find_if(set + 1, sets.end(), isAlive);
    }
  }
  return &*set;
}

}  // namespace

Descent::Descent(const Tables& tables, InstructionSet set)
    : tables_(&tables), set_(set), advance_(UNRIDDLE_KERNEL_FOR(set, advance)), scratch_(tables) {}

Mask* Descent::levelAt(int depth) {
  if (depth == std::ssize(levels_)) {
    levels_.push_back(allocateMasks(tables_->root.size()));
  }
  return levels_[depth].get();
}

void Descent::begin(std::span<const Mask> node) {
  assert(node.size() == tables_->root.size());
  bottom_ = top_ = 0;
  topIsSpent_ = false;
  std::copy(node.begin(), node.end(), levelAt(0));
}

bool Descent::propagate() {
  return advance_(*tables_, levels_[top_].get(), scratch_).kind != Step::Kind::Failed;
}

Descent::Halt Descent::resume(const VariantQuery& query, std::uint64_t& guesses, std::uint64_t pauseAt) {
  while (true) {
    if (topIsSpent_) {
      if (top_ == bottom_) return Halt::Exhausted;
      --top_;
    }
    const Step step = advance_(*tables_, levels_[top_].get(), scratch_);
    topIsSpent_ = step.kind == Step::Kind::Failed || step.kind == Step::Kind::Solved;
    if (step.kind == Step::Kind::Solved) return Halt::Solution;
    if (topIsSpent_) {
      noteFailure();
      continue;
    }
    split(step, query);
    if (++guesses >= pauseAt) return Halt::Paused;
  }
}

void Descent::split(Step step, const VariantQuery& query) {
  Mask* const accepted = levelAt(top_ + 1);
  Mask* const refused = levels_[top_].get();
  if (step.kind == Step::Kind::GuessSet) {
    refused[tables_->at.guessedGroup] = static_cast<Mask>(step.index + 1);
    refused[tables_->at.checksums + step.index] = 0;
  }
  std::copy_n(refused, tables_->root.size(), accepted);
  if (step.kind == Step::Kind::GuessDigit) {
    const bool isSteered = query.random != nullptr || !query.preferred.empty();
    accepted[step.index] = digitToTry(step.index, isSteered ? refused[step.index] : step.digits, query);
    refused[step.index] ^= accepted[step.index];
  } else {
    const Group& group = tables_->groups[step.index];
    Mask* const set = setToTry(std::span(refused + group.sets, group.blocks * kBlock), query);
    std::fill_n(accepted + group.sets, group.blocks * kBlock, 0);
    accepted[group.sets] = std::exchange(*set, 0);
  }
  ++top_;
}

void Descent::noteFailure() {
  if (++failures_ % kFailuresBetweenDecays != 0) return;
  for (std::uint32_t& weight : scratch_.weights) weight -= weight / 4;
}

std::unique_ptr<Search> Descent::giveAway() {
  if (bottom_ == top_) return nullptr;
  auto other = std::make_unique<Descent>(*tables_, set_);
  other->scratch_.weights = scratch_.weights;
  other->begin({levels_[bottom_++].get(), tables_->root.size()});
  return other;
}

std::vector<const Mask*> Descent::waiting() const {
  assert(!topIsSpent_);
  std::vector<const Mask*> nodes;
  for (int level = bottom_; level <= top_; ++level) nodes.push_back(levels_[level].get());
  return nodes;
}

}  // namespace unriddle::sudoku::variant
