#include "queens/join/join.h"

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
    bottom.emplace(layout, Side::Bottom, allColumns(size), pacer);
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
  for (std::uint32_t part = parts.first; part < parts.end; ++part) {
    const Columns top = plan_->parts[part];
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
  const HalfTables& bottomTables =
      plan_->bottom ? *plan_->bottom : ownBottom.emplace(layout, Side::Bottom, bottom, pacer);

  const RankLimit limit{limitOf(top, layout.size), layout.single};
  std::uint64_t total = 0;
  tops_.start(topTables, top, limit);
  while (!pacer.stopped() && tops_.nextBatch()) {
    bottoms_.start(bottomTables, bottom, limit);
    while (!pacer.stopped() && bottoms_.nextBatch()) total += matchBatches(pacer);
  }
  return total;
}

std::uint64_t Joiner::matchBatches(Pacer& pacer) const {
  const ShadowLayout& layout = plan_->layout;
  const auto match = UNRIDDLE_KERNEL_FOR(plan_->tuning.instructions, countMatches);
  const SortedHalves tops = tops_.batch();
  const std::span all(tops.shadows, tops.starts[1U << layout.keyBits]);
  const std::size_t ordinary = tops.starts[layout.single >> kKeyShift];
  return match(layout, all.first(ordinary), bottoms_.batch(), pacer) +
         match(layout, all.subspan(ordinary), bottoms_.batch(), pacer);
}

}  // namespace unriddle::queens
