// What `list` and `trace` share: an answer that is streamed, up to a limit.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "unriddle/api/sink.h"

namespace unriddle::api {

/// Counts the items of a stream, and says how it ended.
struct StreamEnd {
  std::uint64_t limit = 0;
  std::uint64_t items = 0;
  bool limitPassed = false;
  bool complete = false;

  /// Counts one more item, unless that would pass the limit.
  bool admit();

  [[nodiscard]] Status status() const { return complete || limitPassed ? Status::Ok : Status::Timeout; }
  static void declare(Fields<StreamEnd>& fields);
  /// Outside JSON, tells why it was cut short if it was. `noun` names an item.
  void explain(Sink& sink, std::string_view noun) const;
};

}  // namespace unriddle::api
