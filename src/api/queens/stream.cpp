#include "api/queens/stream.h"

#include "core/format.h"
#include "core/text.h"

namespace unriddle::api {

bool LimitedStream::admit() {
  limitPassed_ = items_ == limit_;
  if (limitPassed_) return false;
  ++items_;
  return true;
}

void LimitedStream::passOnIfFull() {
  if (batch_.rendered().size() < pieceSize_) return;
  sink_.write(batch_);
  batch_ = sink_.batch();
}

void LimitedStream::end(bool complete) {
  if (!complete && !limitPassed_) batch_.raise(Status::Timeout);
  if (sink_.view() != View::Json) return;
  text() += ']';
  JsonWriter json(text());
  json.field("complete", complete);
  if (!complete && !limitPassed_) json.field("verdict", Verdict::Timeout);
}

void LimitedStream::finish(bool complete, std::string_view noun) {
  if (sink_.view() == View::Json) {
    (text() += '}') += batch_.rendering().recordEnd;
  } else if (!complete) {
    batch_.note(format("stopped after {}: {}", counted(items_, noun),
                       limitPassed_ ? "--limit 0 lifts the limit" : "out of time"));
  }
  sink_.write(batch_);
}

}  // namespace unriddle::api
