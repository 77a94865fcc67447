// A letter is a grapheme cluster in lower case and composed form. Case is lowered letter for letter, since
// Unicode's full folding would turn ß into ss and so change a word's length.

#include "ladder/alphabet.h"

#include <utf8proc.h>

#include <numeric>

#include "core/format.h"
#include "core/text.h"
#include "ladder/formats/entries.h"
#include "unriddle/core/encoding.h"
#include "unriddle/core/error.h"
#include "unriddle/ladder/words.h"

namespace unriddle::ladder {
namespace {

constexpr Letter kFirstBeyondAscii = 0x80;
constexpr Letter kForeignLetter = 0xffff;

std::string lowered(std::string_view word, Casing casing) {
  std::string lower;
  while (!word.empty()) {
    char32_t point = takeCodePoint(word);
    if (point == U'I' && casing == Casing::Turkic) point = U'ı';
    point = static_cast<char32_t>(utf8proc_tolower(static_cast<utf8proc_int32_t>(point)));
    if (point == U'ς') point = U'σ';  // both are the lower case of Σ
    appendUtf8(lower, point == U'’' ? U'\'' : point);
  }
  return lower;
}

void appendLowerAscii(std::string_view word, std::u16string& out) {
  for (const char byte : word) out += static_cast<Letter>(isLetter(byte) ? byte | 0x20 : byte);
}

}  // namespace

std::vector<std::string> lettersOf(std::string_view word) { return lettersOf(word, Casing::Usual); }

std::vector<std::string> lettersOf(std::string_view word, Casing casing) {
  // İ has one lower case when it is composed and another when it is not, so composing comes first as well.
  std::string valid;
  while (!word.empty()) appendUtf8(valid, takeCodePoint(word));
  const std::string text = composed(lowered(composed(valid), casing));

  std::vector<std::string> letters;
  utf8proc_int32_t previous = 0;
  utf8proc_int32_t state = 0;
  for (std::string_view rest = text; !rest.empty();) {
    const auto point = static_cast<utf8proc_int32_t>(takeCodePoint(rest));
    if (letters.empty() || utf8proc_grapheme_break_stateful(previous, point, &state)) letters.emplace_back();
    appendUtf8(letters.back(), static_cast<char32_t>(point));
    previous = point;
  }
  return letters;
}

std::string capitalOf(std::string_view letter, Casing casing) {
  std::string capital;
  while (!letter.empty()) {
    const auto point = static_cast<utf8proc_int32_t>(takeCodePoint(letter));
    appendUtf8(capital, point == 'i' && casing == Casing::Turkic
                            ? U'İ'
                            : static_cast<char32_t>(utf8proc_toupper(point)));
  }
  return capital;
}

/// Whether its letters are ASCII in lower case too.
bool Alphabet::isPlain(std::string_view word) const {
  return isAscii(word) && (casing_ == Casing::Usual || word.find('I') == word.npos);
}

void Alphabet::learn(std::string_view word, std::u16string& out) {
  if (isPlain(word)) {
    appendLowerAscii(word, out);
    return;
  }
  for (const std::string_view mark : {"ı", "İ", "I\u0307"})
    metTurkicI_ = metTurkicI_ || word.find(mark) != word.npos;
  for (const std::string& letter : lettersOf(word, casing_)) {
    if (letter.size() == 1) {
      out += static_cast<Letter>(letter[0]);
      continue;
    }
    const auto [entry, isNew] = numbers_.try_emplace(letter, kFirstBeyondAscii + beyondAscii_.size());
    if (isNew) beyondAscii_.push_back(letter);
    if (beyondAscii_.size() > kMaxAlphabet) {
      throw InputError(format("a list may use at most {} different letters", withCommas(kMaxAlphabet)));
    }
    out += entry->second;
  }
}

std::u16string Alphabet::settle() {
  if (numbers_.empty()) return {};
  std::u16string renumbered(kFirstBeyondAscii + numbers_.size(), 0);
  std::iota(renumbered.begin(), renumbered.end(), 0);
  beyondAscii_.clear();
  for (auto& [letter, number] : numbers_) {
    const auto settled = static_cast<Letter>(kFirstBeyondAscii + beyondAscii_.size());
    renumbered[number] = settled;
    number = settled;
    beyondAscii_.push_back(letter);
  }
  return renumbered;
}

std::u16string Alphabet::encode(std::string_view word) const {
  std::u16string letters;
  if (isPlain(word)) {
    appendLowerAscii(word, letters);
    return letters;
  }
  for (const std::string& letter : lettersOf(word, casing_)) {
    const auto known = numbers_.find(letter);
    const Letter beyond = known == numbers_.end() ? kForeignLetter : known->second;
    letters += letter.size() == 1 ? static_cast<Letter>(letter[0]) : beyond;
  }
  return letters;
}

std::string Alphabet::spell(Letters word) const {
  std::string text;
  for (const Letter letter : word) {
    if (letter < kFirstBeyondAscii) {
      text += static_cast<char>(letter);
    } else {
      text += beyondAscii_[letter - kFirstBeyondAscii];
    }
  }
  // Greek writes its sigma otherwise at the end of a word.
  constexpr std::string_view kSigma = "σ";
  if (word.size() > 1 && text.ends_with(kSigma)) text.replace(text.size() - kSigma.size(), text.npos, "ς");
  return text;
}

}  // namespace unriddle::ladder
