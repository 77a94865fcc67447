// --stats for an operation that counts nodes: it lists `statsOption()`, and its record has an `effort`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "unriddle/api/effort.h"
#include "unriddle/api/operation.h"

namespace unriddle::api {

/// Times one answer, from when it is made.
class EffortMeter {
 public:
  explicit EffortMeter(const Call& call) {
    if (call.options.has("stats")) watch_.emplace();
  }

  /// Nothing unless the call asks for --stats.
  [[nodiscard]] std::optional<Effort> read(std::uint64_t nodes) const {
    return watch_ ? std::optional(Effort{nodes, watch_->seconds()}) : std::nullopt;
  }

 private:
  std::optional<Stopwatch> watch_;
};

/// "1.20 s", "3.4 ms" or "5.6 µs".
std::string describeSeconds(double seconds);

}  // namespace unriddle::api
