// Gives each letter of a list a small number, so that a word in any script is an array of equal items.

#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/ladder/graph.h"

namespace unriddle::ladder {

/// Turkish and its kin pair I with ı and İ with i. All other languages pair I with i.
enum class Casing : std::uint8_t { Usual, Turkic };

/// A word's letters in lower case.
std::vector<std::string> lettersOf(std::string_view word, Casing casing);
std::string capitalOf(std::string_view letter, Casing casing);

class Alphabet {
 public:
  explicit Alphabet(Casing casing = Casing::Usual) : casing_(casing) {}

  [[nodiscard]] Casing casing() const { return casing_; }
  /// Whether it has learnt a word with ı or İ.
  [[nodiscard]] bool metTurkicI() const { return metTurkicI_; }

  /// Appends a word's letters to `out`, numbering those that are new. Throws InputError if they run out.
  void learn(std::string_view word, std::u16string& out);

  /// Renumbers the letters in Unicode's order, so that no answer depends on the order of a list. Returns the
  /// new number for each old one, or nothing if there is only ASCII.
  std::u16string settle();

  /// A letter that was never learnt gets a number that is in no word.
  [[nodiscard]] std::u16string encode(std::string_view word) const;

  [[nodiscard]] std::string spell(Letters word) const;

 private:
  [[nodiscard]] bool isPlain(std::string_view word) const;

  Casing casing_;
  bool metTurkicI_ = false;
  std::map<std::string, Letter, std::less<>> numbers_;
  std::vector<std::string> beyondAscii_;
};

}  // namespace unriddle::ladder
