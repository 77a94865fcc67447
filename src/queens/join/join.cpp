#include "queens/join/join.h"

#include <algorithm>
#include <cassert>

#include "queens/join/orientation.h"
#include "queens/join/parts.h"
#include "queens/join/turns.h"

namespace unriddle::queens {

JoinPlan::JoinPlan(int size, const JoinTuning& chosenTuning, const Context& context)
    : tuning(chosenTuning), layout(size) {
  Pacer pacer(context);
  parts = listParts(size, pacer);
  if (size <= tuning.largestWithSharedBands) {
    top.emplace(layout, Side::Top, allColumns(size), pacer);
    if (size % 2 == 1) bottom.emplace(layout, Side::Bottom, allColumns(size), pacer);
  }
  abandoned = pacer.stopped();
}

Joiner::Joiner(const JoinPlan& plan)
    : plan_(&plan),
      tops_(plan.layout, Side::Top, plan.tuning.instructions, plan.tuning.batchSize),
      bottoms_(plan.layout, Side::Bottom, plan.tuning.instructions, plan.tuning.batchSize) {}

std::optional<Tally> Joiner::count(Parts parts, const Context& context) {
  if (plan_->abandoned || context.stopped()) return std::nullopt;
  assert(parts.first <= parts.end && parts.end <= plan_->parts.size());
  const int size = plan_->layout.size;
  Pacer pacer(context, 256);
  Tally tally;
  // Parts that share columns read the same bands, and so find them in the cache.
  std::vector<Columns> tops(plan_->parts.begin() + parts.first, plan_->parts.begin() + parts.end);
  std::ranges::sort(tops);
  for (const Columns top : tops) {
    const int images = imagesOf(top, size);
    tally.all += images * countSolutions(top, pacer);
    tally.unchanged += images * countUnchangedByTurns(top, size, pacer);
    if (pacer.stopped()) return std::nullopt;
  }
  return tally;
}

std::uint64_t Joiner::countSolutions(Columns top, Pacer& pacer) {
  const ShadowLayout& layout = plan_->layout;
  const Columns bottom = allColumns(layout.size) ^ top;
  std::optional<HalfTables> ownTop;
  std::optional<HalfTables> ownBottom;
  const HalfTables& topTables = plan_->top ? *plan_->top : ownTop.emplace(layout, Side::Top, top, pacer);
  const bool sharesTables = plan_->top && !plan_->bottom;
  const HalfTables& bottomTables = sharesTables    ? topTables
                                   : plan_->bottom ? *plan_->bottom
                                                   : ownBottom.emplace(layout, Side::Bottom, bottom, pacer);

  const auto match = UNRIDDLE_KERNEL_FOR(plan_->tuning.instructions, countMatches);
  const int limit = limitOf(top, layout.size);
  std::uint64_t total = 0;
  tops_.start(topTables, top, limit);
  for (std::span<Shadow> tops; !pacer.stopped() && !(tops = tops_.nextBatch()).empty();) {
    bottoms_.start(bottomTables, bottom, limit);
    for (std::span<Shadow> bottoms; !pacer.stopped() && !(bottoms = bottoms_.nextBatch()).empty();)
      total += match(layout, {tops}, {bottoms, sharesTables}, memory_, pacer);
  }
  return total;
}

}  // namespace unriddle::queens
