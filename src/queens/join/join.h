// Meet in the middle. To count the solutions of one part (see parts.h), this lists the top halves on its
// columns and the bottom halves on the others, and counts the pairs that do not attack each other.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "queens/join/halves.h"
#include "queens/join/match_kernel.h"
#include "queens/join/shadow.h"
#include "unriddle/core/context.h"
#include "unriddle/queens/count.h"

namespace unriddle::queens {

/// Choices that change time and memory, but never a count.
struct JoinTuning {
  InstructionSet instructions = bestInstructionSet();
  std::size_t batchSize = std::size_t{1} << 20;
  /// Up to this size the bands are listed once, for all columns. Beyond it they would fill too much memory,
  /// and each part has so much matching to do that it can afford to list its own.
  int largestWithSharedBands = 20;
};

/// What all threads of a count share, and none changes.
struct JoinPlan {
  JoinPlan(int size, const JoinTuning& chosenTuning, const Context& context = {});

  JoinTuning tuning;
  ShadowLayout layout;
  std::vector<Columns> parts;
  std::optional<HalfTables> top;
  std::optional<HalfTables> bottom;  ///< not on an even board, whose bottoms are tops upside down
  bool abandoned = false;            ///< the context stopped the planning, so nothing can be counted
};

/// One thread's working memory.
class Joiner {
 public:
  explicit Joiner(const JoinPlan& plan);

  /// Nothing if the context stopped it.
  std::optional<Tally> count(Parts parts, const Context& context);

 private:
  std::uint64_t countSolutions(Columns top, Pacer& pacer);

  const JoinPlan* plan_;
  HalfLister tops_;
  HalfLister bottoms_;
  MatchMemory memory_;
};

}  // namespace unriddle::queens
