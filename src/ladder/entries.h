// Splits a word list into its entries, in whatever layout it was saved or typed.

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace unriddle::ladder {

class EntryReader {
 public:
  /// `text` must outlive the reader.
  explicit EntryReader(std::string_view text);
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
  std::int64_t line_ = 1;
};

bool isAscii(std::string_view text);

}  // namespace unriddle::ladder
