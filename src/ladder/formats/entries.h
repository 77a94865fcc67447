// The tokeniser: splits a text into its entries, whatever separates them.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/literal.h"
#include "unriddle/core/error.h"

namespace unriddle::ladder {

class EntryReader {
 public:
  /// `text` must outlive the reader.
  explicit EntryReader(std::string_view text, std::int64_t firstLine = 1);
  EntryReader(const EntryReader&) = delete;
  EntryReader& operator=(const EntryReader&) = delete;

  /// The next entry, or nothing at the end. Throws InputError at a control character, and at an entry
  /// that is far too long to be a word.
  std::optional<std::string_view> next();

  /// Throws InputError if more than kMaxEntries are still to come. It takes no memory, and little time.
  void refuseTooMany();

  /// The line of the last entry, from 1.
  [[nodiscard]] std::int64_t line() const { return line_; }

 private:
  void skipSeparators();

  std::string plain_;
  std::string_view rest_;
  std::int64_t line_;
};

bool isAscii(std::string_view text);

[[noreturn]] void refuseEntryBeyondLimit(std::int64_t line);

/// A string, or a whole number in its digits. Throws InputError for any other value.
std::string textOfScalar(const Literal& value);

/// Returns `read()`, and puts this line on any InputError that it throws.
auto onLine(std::int64_t line, const auto& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError(error.what(), line);
  }
}

}  // namespace unriddle::ladder
