#include "api/io/timed_sink.h"

#include <span>

#include "core/format.h"
#include "core/text.h"

namespace unriddle::api {

void TimedSink::write(const Batch& batch) {
  if (view() != View::Json || !batch.answered()) return inner_->write(batch);
  Batch timed = inner_->batch();
  for (const Batch::Message& message : batch.messages()) timed.note(message.text);
  timed.raise(batch.status());
  const std::vector<std::string_view> pieces = split(batch.rendered(), '\n');
  for (const std::string_view record : std::span(pieces).first(pieces.size() - 1)) {
    formatTo(timed.text(), "{},\"nodes\":null,\"seconds\":{}}}\n", record.substr(0, record.rfind('}')),
             watch_.seconds());
  }
  timed.text() += pieces.back();  // the start of a record that is streamed
  inner_->write(timed);
}

void TimedSink::finish() {
  if (view() != View::Json) inner_->note(format("{:.6f} s", watch_.seconds()));
}

}  // namespace unriddle::api
