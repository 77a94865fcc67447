#include "sudoku/variant/descent.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <utility>

#include "sudoku/variant/tune.h"

namespace unriddle::sudoku::variant {
namespace {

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
    : tables_(&tables), advance_(UNRIDDLE_KERNEL_FOR(set, advance)), scratch_(tables) {}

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
    if (P(43, 0)) {
      int counts[16]{}, alive = 0;
      for (int i = 0; i < group.blocks * kBlock; ++i) {
        alive += refused[group.sets + i] != 0;
        for (unsigned m = refused[group.sets + i]; m; m &= m - 1) ++counts[std::countr_zero(m)];
      }
      int best = 0, score = -1;
      for (int d = 0; d < 16; ++d) {
        int s = std::min(counts[d], alive - counts[d]);
        s = s ? (P(43, 0) == 1 ? s * 64 : 64) + std::abs(2 * d + 1 - tables_->digitCount) : 0;
        if (s > score) score = s, best = d;
      }
      for (int i = 0; i < group.blocks * kBlock; ++i)
        ((refused[group.sets + i] >> best & 1) ? refused : accepted)[group.sets + i] = 0;
      ++top_;
      return;
    }
    std::fill_n(accepted + group.sets, group.blocks * kBlock, 0);
    accepted[group.sets] = std::exchange(*set, 0);
  }

  ++top_;
}

void Descent::noteFailure() {
  std::vector<std::uint32_t>& weights = scratch_.weights;
  if (++failures_ % (1 << P(16, 7)) != 0) return;
  for (std::size_t cell = 0; cell < weights.size(); ++cell) {
    std::uint32_t& lasting = scratch_.lasting[cell];
    lasting = lasting - lasting * std::uint64_t{1} / P(31, 64) + weights[cell] * 256 / P(31, 64);
    weights[cell] += std::uint64_t{lasting} * P(30, 0) / 16 / 4 / 256 - weights[cell] / 4;
  }
}

std::vector<Mask> Descent::giveAway() {
  if (bottom_ == top_) return {};
  const Mask* node = levels_[bottom_++].get();
  return {node, node + tables_->root.size()};
}

}  // namespace unriddle::sudoku::variant
