#include "api/common/counted.h"

#include "core/format.h"
#include "core/text.h"

namespace unriddle::api {

void CountedPuzzle::declare(Fields<CountedPuzzle>& fields) {
  fields.include(&CountedPuzzle::count, [](Fields<SolutionCount>& counted) {
    counted.add("count", &SolutionCount::solutions);
    counted.add("complete", &SolutionCount::complete);
    counted.add("verdict", &SolutionCount::verdict);
  });
}

void CountedPuzzle::plain(std::string& out) const {
  const std::string_view ending = count.complete ? "complete" : count.timedOut ? "timeout" : "limit";
  formatTo(out, "{}\t{}{}\n", count.solutions, ending, effort ? effort->plain() : "");
}

void CountedPuzzle::terminal(std::string& out, const Style& style) const {
  const std::string_view cause = count.timedOut ? "; the time ran out" : "; --limit stopped the count";
  formatTo(out, "{}{}{}.{}\n", count.complete ? "" : "At least ",
           style.paint(counted(count.solutions, "solution"), Ink::Bold), count.complete ? "" : cause,
           effort ? effort->sentence() : "");
}

}  // namespace unriddle::api
