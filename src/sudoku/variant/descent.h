// One thread's depth-first search. A guess splits a node in two: the guess holds, or it does not. The second
// half waits on a stack, and may be given away to another thread.

#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "sudoku/variant/search.h"
#include "sudoku/variant/step.h"

namespace unriddle::sudoku::variant {

class Descent final : public Search {
 public:
  Descent(const Tables& tables, InstructionSet set);

  /// Drops whatever waits, and starts from this node.
  void begin(std::span<const Mask> node);
  /// The node that was last propagated.
  [[nodiscard]] std::span<const Mask> current() const { return {levels_[top_].get(), tables_->root.size()}; }
  /// Propagates the first node, and no more. False if it fails.
  bool propagate();

  Halt resume(const VariantQuery& query, std::uint64_t& guesses, std::uint64_t pauseAt) override;
  std::span<const Mask> solution() override { return current(); }
  /// The waiting node that is nearest the root.
  std::unique_ptr<Search> giveAway() override;

  /// While paused, or before it starts: the nodes that are still to be searched.
  [[nodiscard]] std::vector<const Mask*> waiting() const;
  [[nodiscard]] std::span<const std::uint32_t> weights() const { return scratch_.weights; }

 private:
  Mask* levelAt(int depth);
  void split(Step step, const VariantQuery& query);
  void noteFailure();

  const Tables* tables_;
  InstructionSet set_;
  Step (*advance_)(const Tables&, Mask*, Scratch&);
  Scratch scratch_;
  std::vector<AlignedMasks> levels_;
  /// The levels from `bottom_` to `top_` wait, but for the top one if it is spent.
  int bottom_ = 0;
  int top_ = 0;
  bool topIsSpent_ = false;
  std::uint64_t failures_ = 0;
};

}  // namespace unriddle::sudoku::variant
