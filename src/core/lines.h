// The lines of a text, one at a time. A list of them would take sixteen times the room of a file of empty
// lines, and would have to be made before a reader could refuse the first.
#pragma once

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <string_view>

namespace unriddle {

struct NumberedLine {
  std::string_view text;    ///< without its LF
  std::int64_t number = 0;  ///< from 1
};

/// `for (const auto [line, number] : EachLine(text))`. A last line needs no LF.
class EachLine {
 public:
  explicit EachLine(std::string_view text) : rest_(text), line_{text.substr(0, text.find('\n')), 1} {}

  [[nodiscard]] EachLine begin() const { return *this; }
  [[nodiscard]] static std::default_sentinel_t end() { return {}; }

  NumberedLine operator*() const { return line_; }
  bool operator==(std::default_sentinel_t /*end*/) const { return rest_.empty(); }
  EachLine& operator++() {
    rest_.remove_prefix(std::min(line_.text.size() + 1, rest_.size()));
    line_ = {rest_.substr(0, rest_.find('\n')), line_.number + 1};
    return *this;
  }

 private:
  std::string_view rest_;
  NumberedLine line_;
};

}  // namespace unriddle
