// Finds the puzzles in JSON, a line at a time: objects with clues, texts in any other format, and lists or
// objects that hold those. From source code it also takes `rows = [...]` with `columns = [...]`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <variant>

#include "core/literal.h"
#include "nonogram/formats/json.h"

namespace unriddle::nonogram::formats {

/// Not a remark in brackets, with which an Olšák file may open.
bool opensJson(std::string_view line);

class JsonStream {
 public:
  using Items = std::deque<std::variant<Entry, InputError>>;

  explicit JsonStream(JsonReading reading) : reading_(reading) {}

  /// Adds each puzzle that ends on this line, or what is wrong with it. Throws InputError past the limit of
  /// size.
  void feed(std::string_view line, std::int64_t number, Items& items);
  void finish(Items& items);

  /// Whether the next line is for this stream, whatever it holds.
  [[nodiscard]] bool isOpen() const { return literals_.isOpen() || skipping_; }

 private:
  void take(Literal value, Items& items);
  /// False if the value holds no puzzle, readable or not.
  bool gather(const Literal& value, Items& items) const;

  JsonReading reading_;
  LiteralReader literals_;
  std::string variable_;      ///< the name that the value in hand is assigned to
  Literal::Object assigned_;  ///< clues that wait for their other half
  std::size_t openBytes_ = 0;
  bool skipping_ = false;  ///< the rest of a damaged value
};

}  // namespace unriddle::nonogram::formats
