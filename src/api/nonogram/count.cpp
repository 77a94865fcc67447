// `nonogram count`.

#include "api/common/common_options.h"
#include "api/common/counted.h"
#include "api/nonogram/input.h"
#include "api/nonogram/operations.h"
#include "unriddle/nonogram/solve.h"

namespace unriddle::api::nonogram_ops {
namespace {

void runCount(Call& call) {
  const auto limit = static_cast<std::uint64_t>(call.options.integer("limit"));
  answerPuzzles(call, [&](const nonogram::Entry& entry, const Turn& turn, Batch& batch) {
    const EffortMeter meter(call);
    const nonogram::Count counted = count(entry.puzzle, {.limit = limit, .start = entry.given}, turn.context);
    batch.add(CountedPuzzle{counted, meter.read(counted.nodes)});
    if (counted.verdict() == Verdict::None) noteOnOrder(entry, turn, batch);
  });
}

}  // namespace

Operation countOperation() {
  return {.name = "count",
          .summary = "Count the pictures that fit each puzzle's clues",
          .inputs = puzzleInputs(),
          .options = withReadOptions(
              {limitOption("solutions to count", nonogram::CountOptions{}.limit), statsOption()}),
          .example = {.inputs = {"3x3:1/1/1/1/1/1"}},
          .run = runCount,
          .records = recordsOf<CountedPuzzle>()};
}

}  // namespace unriddle::api::nonogram_ops
