#pragma once

#include "unriddle/api/sink.h"
#include "unriddle/core/context.h"

namespace unriddle::api {

/// Gives `--stats` to an operation that counts no nodes of its own: each JSON record gets the seconds since
/// the operation began.
class TimedSink final : public Sink {
 public:
  explicit TimedSink(Sink& inner) : Sink(inner.view(), inner.style()), inner_(&inner) {}

  void write(const Batch& batch) override;
  void writeFile(std::string_view bytes, std::string_view mediaType) override {
    inner_->writeFile(bytes, mediaType);
  }
  void save(std::string_view option, std::string_view bytes) override { inner_->save(option, bytes); }

  /// Outside JSON, tells the time in a note.
  void finish();

 private:
  Sink* inner_;
  Stopwatch watch_;
};

}  // namespace unriddle::api
