#include "api/common/counted.h"

#include "core/format.h"
#include "core/text.h"

namespace unriddle::api {

void CountedPuzzle::fields(JsonWriter& json) const {
  json.field("count", count.solutions);
  json.field("complete", count.complete);
  json.field("verdict", count.verdict());
  if (effort) effort->write(json);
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
