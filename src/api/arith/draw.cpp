// `arith draw`.
#include "unriddle/arith/draw.h"

#include "api/arith/input.h"
#include "api/arith/operations.h"
#include "api/print/pictures.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::arith_ops {
namespace {

void runDraw(Call& call) {
  constexpr std::int64_t kMostCharted = 100'000;
  const auto [first, last] =
      rangeOf(call.words(1, 1, "a range such as 1..100").front(), Commas::MarkThousands);
  if (last - first >= kMostCharted)
    throw InputError(format("a chart may have at most {} numbers", withCommas(kMostCharted)));

  const arith::Rules rules = rulesOf(call.options);
  arith::Solver solver(rules);
  Album album(call);
  std::vector<arith::Answer> answers;
  bool allProved = true;
  for (std::int64_t number = first; number <= last; ++number) {
    const arith::Answer& answer = answers.emplace_back(solver.solve(number, call.context.forPuzzle()));
    if (answer.timedOut || call.context.cancelled()) return deliverNoFile(call.sink, Verdict::Timeout);
    allProved = allProved && answer.proved();
    call.context.report(static_cast<double>(number - first), static_cast<double>(last - first + 1));
  }
  album.add(draw(answers, rules), {}, allProved ? "" : "Some of these costs are not proved least.");
  album.write();
}

}  // namespace

Operation drawOperation() {
  return {.name = "draw",
          .summary = "Chart each number's cost, and the running average, as SVG, PDF or PNG",
          .inputs = {Inputs::Kind::Words, "A..B", "the numbers"},
          .options = withDrawOptions({usingOption(), fractionsOption()}),
          .example = {{"1..57"}, {{"using", "5"}, {"output", "costs.svg"}}},
          .run = runDraw,
          .makesFile = true,
          .records = fileRecords()};
}

}  // namespace unriddle::api::arith_ops
