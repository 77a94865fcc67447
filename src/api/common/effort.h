#pragma once

#include <cstdint>
#include <string>

#include "unriddle/api/json_writer.h"

namespace unriddle::api {

/// The nodes and time of one answer, for --stats.
struct Effort {
  std::uint64_t nodes = 0;
  double seconds = 0;

  void write(JsonWriter& json) const;
  /// As two more columns.
  [[nodiscard]] std::string plain() const;
  [[nodiscard]] std::string sentence() const;
};

/// "1.20 s", "3.4 ms" or "5.6 µs".
std::string describeSeconds(double seconds);

}  // namespace unriddle::api
