#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>

namespace unriddle::api {

/// The nodes and time of one answer, for --stats. In JSON they follow the record's own fields.
struct Effort {
  std::uint64_t nodes = 0;
  double seconds = 0;

  /// As two more columns.
  [[nodiscard]] std::string plain() const;
  /// " 12 guesses in 3.4 ms."
  [[nodiscard]] std::string sentence() const;
};

/// A record that can carry its own effort.
template <class Record>
concept Measured = std::same_as<decltype(Record::effort), std::optional<Effort>>;

}  // namespace unriddle::api
