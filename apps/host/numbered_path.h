#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace unriddle::host {

/// A path such as `p%03d.png`, which names a file for each number.
struct NumberedPath {
  std::string before;
  std::size_t digits = 0;
  std::string after;

  /// Nothing unless the file's own name has a `%d` or a `%0Nd`.
  static std::optional<NumberedPath> in(std::string_view path);

  [[nodiscard]] std::string operator[](std::size_t number) const;
};

}  // namespace unriddle::host
