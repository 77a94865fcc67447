// The strings that a book prints, in its language. They stand in words/, a file a language.
#pragma once

#include <initializer_list>
#include <map>
#include <string>
#include <string_view>
#include <utility>

#include "unriddle/book/book.h"

namespace unriddle::book {

class Words {
 public:
  /// For a blank such as {page}: its name, and what goes there.
  using Blanks = std::initializer_list<std::pair<std::string_view, std::string>>;

  explicit Words(const Design& design);

  /// The key must be one of words/en.toml.
  [[nodiscard]] std::string operator()(std::string_view key, Blanks blanks = {}) const;
  [[nodiscard]] bool has(std::string_view key) const { return strings_.contains(key); }

 private:
  std::map<std::string, std::string, std::less<>> strings_;
};

/// The key that a line of a spec's [words] replaces. `name` is that key, or the string as it is in English.
/// Throws InputError if it is neither, or if the replacement has a blank that the string has not.
std::string keyToReplace(std::string_view name, std::string_view replacement);

/// "anti_knight" for "anti-knight".
std::string keyOf(std::string_view name);

std::string inCapitals(std::string_view text);
std::string withCapitalInitial(std::string_view text);

/// Common and gentle words of three and four letters, as a word list.
std::string_view everydayWordsOf(Language language);

}  // namespace unriddle::book
