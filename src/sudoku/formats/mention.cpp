#include "sudoku/formats/mention.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/format.h"
#include "core/text.h"

namespace unriddle::sudoku::formats {
namespace {

/// How a word or phrase starts, and the variant that it names.
constexpr std::array<std::pair<std::string_view, std::string_view>, 64> kVariantWords{{
    {" diagonal", "diagonal"},
    {" sudoku x ", "diagonal"},
    {" sudokux ", "diagonal"},
    {" x sudoku", "diagonal"},
    {" xsudoku", "diagonal"},
    {" windoku", "windoku"},
    {" hyper ", "windoku"},
    {" hypersudoku", "windoku"},
    {" nrc ", "windoku"},
    {" antiknight", "anti-knight"},
    {" anti knight", "anti-knight"},
    {" knight s move", "anti-knight"},
    {" knights move", "anti-knight"},
    {" antiking", "anti-king"},
    {" anti king", "anti-king"},
    {" king s move", "anti-king"},
    {" disjoint group", "disjoint-groups"},
    {" disjointgroup", "disjoint-groups"},
    {" disjoint set", "disjoint-groups"},
    {" nonconsecutive", "consecutive"},
    {" consecutive", "consecutive"},
    {" killer", "killer"},
    {" cage ", "killer"},
    {" cages ", "killer"},
    {" littlekiller", "killer"},
    {" jigsaw", "jigsaw"},
    {" irregular", "jigsaw"},
    {" squiggly", "jigsaw"},
    {" thermo", "thermometer"},
    {" arrow", "arrow"},
    {" kropki", "kropki"},
    {" sandwich", "sandwich"},
    {" renban", "renban"},
    {" whisper", "whispers"},
    {" palindrome", "palindrome"},
    {" samurai", "samurai"},
    {" sukaku", "marks"},
    {" even odd", "even-odd"},
    {" odd even", "even-odd"},
    {" greater than", "greater-than"},
    {" sudoku xv ", "xv"},
    {" xv sudoku", "xv"},
    {" skyscraper sudoku", "skyscraper"},
    {" miracle sudoku", "anti-knight"},
    {" miracle sudoku", "anti-king"},
    {" miracle sudoku", "consecutive"},
    {" asterisk", "extra-region"},
    {" girandola", "extra-region"},
    {" center dot", "extra-region"},
    {" centre dot", "extra-region"},
    {" extra region", "extra-region"},
    {" argyle", "argyle"},
    {" toroidal", "jigsaw"},
    {" nonomino", "jigsaw"},
    {" sumdoku", "killer"},
    {" anti queen", "anti-queen"},
    {" futoshiki", "greater-than"},
    {" fortress sudoku", "min-max"},
    {" quadruple sudoku", "quadruple"},
    {" region sum", "region-sum"},
    {" x sums", "x-sum"},
    {" nabner", "nabner"},
    {" entropic", "entropic"},
    {" between line", "between"},
}};

/// Most lines of a long file have no letter at all, and this loop becomes vector code.
bool mayHaveLetters(std::string_view text) {
  constexpr unsigned char kLetterBit = 0x40;
  unsigned char bits = 0;
  for (const char letter : text) bits |= static_cast<unsigned char>(letter);
  return (bits & kLetterBit) != 0;
}

/// In lower case, with one blank before and after each word.
std::string spacedWords(std::string_view text) {
  std::string words = " ";
  for (const char letter : text) {
    if (isLetter(letter) || words.back() != ' ')
      words += isLetter(letter) ? static_cast<char>(letter | ' ') : ' ';
  }
  return words.back() == ' ' ? words : words + ' ';
}

/// What follows "rules:".
std::optional<std::string_view> declaredIn(std::string_view line) {
  constexpr std::size_t kLongestHead = 20;
  const std::size_t colon = line.substr(0, kLongestHead).find_first_of(":=");
  if (colon == std::string_view::npos || !headsRules(line.substr(0, colon))) return std::nullopt;
  return line.substr(colon + 1);
}

}  // namespace

std::vector<std::string_view> variantsNamedIn(std::string_view text) {
  constexpr std::size_t kShortestWord = 3;
  std::vector<std::string_view> variants;
  const auto bothLetters = [](char letter, bool) { return isLetter(letter); };
  if (!mayHaveLetters(text) ||
      std::search_n(text.begin(), text.end(), kShortestWord, true, bothLetters) == text.end())
    return variants;
  const std::string words = spacedWords(text);
  for (const auto& [word, variant] : kVariantWords) {
    if (words.find(word) == std::string::npos || std::ranges::find(variants, variant) != variants.end())
      continue;
    // Collections of classic puzzles speak of the symmetry of their givens.
    if (word != " diagonal" || words.find(" symmetr") == std::string::npos) variants.push_back(variant);
  }
  return variants;
}

bool headsRules(std::string_view head) {
  constexpr std::array<std::string_view, 7> kHeads{"rules",    "rule",       "ruleset",    "variant",
                                                   "variants", "constraint", "constraints"};
  return std::ranges::find(kHeads, lowerAscii(trim(head, " \t#/%\""))) != kHeads.end();
}

bool declaresRules(std::string_view line) { return declaredIn(line).has_value(); }

std::optional<Mention> mentionIn(std::string_view text, std::int64_t line) {
  constexpr std::array<std::string_view, 12> kClassic{"classic", "standard", "normal", "usual",
                                                      "regular", "plain",    "none",   "sudoku",
                                                      "rules",   "apply",    "the",    "x"};
  if (!mayHaveLetters(text)) return std::nullopt;
  std::vector<std::string_view> variants = variantsNamedIn(text);
  if (variants.empty()) {
    const std::optional<std::string_view> declared = declaredIn(text);
    if (!declared) return std::nullopt;
    const std::string words = spacedWords(*declared);
    const auto isClassicWord = [&](std::string_view word) {
      return std::ranges::find(kClassic, word) != kClassic.end();
    };
    // An x is that of "9x9", unless it stands alone.
    if (lowerAscii(trim(*declared)) != "x" && std::ranges::all_of(splitWords(words), isClassicWord))
      return std::nullopt;
  }
  return Mention{std::move(variants), inQuotes(trim(text, " \t,;|")), line};
}

std::optional<std::string> Mention::remarkFor(const Puzzle& puzzle) const {
  const std::string applied = join(ruleNamesOf(puzzle), " ");
  std::vector<std::string> missing;
  for (const std::string_view variant : variants) {
    if (applied.find(variant) == std::string::npos) missing.emplace_back(variant);
  }
  if (missing.empty() && !variants.empty()) return std::nullopt;
  return format(
      "{}{} names {} that {} not applied; add a rule with --rules, or give the puzzle in a format "
      "for variants",
      text, line > 0 ? format(" in line {}", line) : "",
      missing.empty() ? "rules" : format("a variant ({})", join(missing, ", ")),
      missing.empty() ? "were" : "was");
}

}  // namespace unriddle::sudoku::formats
