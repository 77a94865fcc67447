// Gives each letter of a list a small number, so that a word in any script is an array of equal items.

#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/ladder/graph.h"

namespace unriddle::ladder {

class Alphabet {
 public:
  /// Appends a word's letters to `out`, numbering those that are new. Throws InputError if they run out.
  void learn(std::string_view word, std::u16string& out);

  /// Renumbers the letters in Unicode's order, so that no answer depends on the order of a list. Returns the
  /// new number for each old one, or nothing if there is only ASCII.
  std::u16string settle();

  /// A letter that was never learnt gets a number that is in no word.
  [[nodiscard]] std::u16string encode(std::string_view word) const;

  [[nodiscard]] std::string spell(Letters word) const;

 private:
  std::map<std::string, Letter, std::less<>> numbers_;
  std::vector<std::string> beyondAscii_;
};

}  // namespace unriddle::ladder
