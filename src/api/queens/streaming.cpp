#include "api/queens/streaming.h"

#include "core/format.h"
#include "core/text.h"

namespace unriddle::api {

bool StreamEnd::admit() {
  limitPassed = items == limit;
  if (!limitPassed) ++items;
  return !limitPassed;
}

void StreamEnd::declare(Fields<StreamEnd>& fields) {
  fields.add("complete", &StreamEnd::complete);
  fields.addIfAny("verdict", [](const StreamEnd& end) {
    return valueIf(end.status() == Status::Timeout, Verdict::Timeout);
  });
}

void StreamEnd::explain(Sink& sink, std::string_view noun) const {
  if (complete || sink.view() == View::Json) return;
  sink.note(format("stopped after {}: {}", counted(items, noun),
                   limitPassed ? "--limit 0 lifts the limit" : "out of time"));
}

}  // namespace unriddle::api
