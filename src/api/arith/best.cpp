// `arith best`.
#include "unriddle/arith/best.h"

#include "api/arith/input.h"
#include "api/arith/operations.h"
#include "core/format.h"
#include "core/text.h"

namespace unriddle::api::arith_ops {
namespace {

struct Reached {
  arith::Best best;

  [[nodiscard]] bool found() const { return best.verdict == Verdict::Found; }

  static void declare(Fields<Reached>& fields) {
    using Self = const Reached&;
    fields.add("verdict", [](Self self) { return self.best.verdict; });
    fields.add("using", [](Self self) { return valueIf(self.found(), self.best.digit); });
    fields.add("upto", [](Self self) { return valueIf(self.found(), self.best.upto); });
    fields.add("average",
               [](Self self) { return self.found() ? std::optional(self.best.average()) : std::nullopt; });
    fields.add("copies", [](Self self) { return valueIf(self.found(), self.best.copies); });
    fields.add("proved", [](Self self) { return self.best.proved; });
    fields.add("reason", [](Self self) { return valueIf(self.best.verdict == Verdict::None, kNoReach); });
  }

  void plain(std::string& out) const {
    if (!found()) return formatTo(out, "-\t{}\n", nameOf(best.verdict));
    formatTo(out, "{}\t{}\t{:.4f}{}\n", best.digit, best.upto, best.average(),
             best.proved ? "" : "\tnot proved furthest");
  }

  void terminal(std::string& out, const Style& style) const {
    if (best.verdict == Verdict::Timeout) return formatTo(out, "Time ran out.\n");
    if (!found()) return formatTo(out, "None: {}.\n", kNoReach);
    formatTo(out, "{}: {}, or {:.4f} on average{}\n",
             style.paint(format("1..{} with {}s", best.upto, best.digit), Ink::Bold),
             counted(best.copies, "copy", "copies"), best.average(),
             best.proved ? "" : "; it is not proved that none goes further");
  }

  [[nodiscard]] Status status() const { return statusOf(best.verdict); }

  static constexpr std::string_view kNoReach = "no range 1..n is within that average";
};

void findBest(Call& call) {
  const Options& options = call.options;
  arith::BestOptions asked{.average = options.number("average"),
                           .below = options.has("below"),
                           .fractions = options.has("fractions"),
                           .lastDigit = options.integer("max-using")};
  if (options.has("using")) asked.firstDigit = asked.lastDigit = options.integer("using");
  call.sink.add(Reached{best(asked, call.context)});
}

}  // namespace

Operation bestOperation() {
  return {.name = "best",
          .summary = "Find the number whose copies write the longest run 1..n within an average cost",
          .options = {Option::number("average", "the most copies for each number, on average", 0,
                                     arith::kMaxAverage)
                          .shownAs("A")
                          .required(),
                      Option::flag("below", "the average must be less than that"),
                      Option::integer("using", "try only this number", 1, arith::kMaxDigit).shownAs("K"),
                      Option::integer("max-using", "try every number from 1 to this", 1,
                                      arith::kMaxDigitsCompared)
                          .shownAs("K")
                          .byDefault(std::to_string(arith::BestOptions().lastDigit)),
                      fractionsOption()},
          .example = {{}, {{"average", "5"}, {"below", ""}}},
          .run = findBest,
          .records = recordsOf<Reached>()};
}

}  // namespace unriddle::api::arith_ops
