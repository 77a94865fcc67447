// Suggestions, by Damerau-Levenshtein distance, for a word that is not in the list: those that one slip of
// the pen would explain or, failing that, those of its length with the fewest other letters.

#include <algorithm>
#include <tuple>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/ladder/words.h"

namespace unriddle::ladder {
namespace {

constexpr std::size_t kSuggestions = 5;
constexpr std::size_t kFarApart = SIZE_MAX;

/// A letter changed, added or dropped is one slip, and so are two letters swapped.
std::size_t editDistance(Letters one, Letters other) {
  while (!one.empty() && !other.empty() && one.front() == other.front()) {
    one.remove_prefix(1);
    other.remove_prefix(1);
  }
  while (!one.empty() && !other.empty() && one.back() == other.back()) {
    one.remove_suffix(1);
    other.remove_suffix(1);
  }
  if (one.size() != other.size()) return one.size() + other.size() == 1 ? 1 : kFarApart;
  if (one.size() == 2 && one[0] == other[1] && one[1] == other[0]) return 1;
  return differences(one, other);
}

}  // namespace

std::vector<std::string> nearWords(const WordList& words, std::string_view word) {
  const std::u16string typed = words.encode(word);
  std::size_t leastDistance = std::max<std::size_t>(1, typed.size() / 2);
  std::vector<std::tuple<bool, Tier, Letters>> nearest;  // A word of the same length is of more use.
  for (const std::size_t length : {typed.size(), typed.size() - 1, typed.size() + 1}) {
    const Graph& graph = words.graph(length);
    for (Node other = 0; other < graph.words(); ++other) {
      const std::size_t distance = editDistance(typed, graph.letters(other));
      if (distance > leastDistance || graph.tier(other) == kAvoidedTier) continue;
      if (distance < leastDistance) nearest.clear();
      leastDistance = distance;
      nearest.emplace_back(length != typed.size(), graph.tier(other), graph.letters(other));
    }
  }
  std::sort(nearest.begin(), nearest.end());
  nearest.resize(std::min(nearest.size(), kSuggestions));
  std::vector<std::string> spelt;
  spelt.reserve(nearest.size());
  for (const auto& near : nearest) spelt.push_back(words.spell(std::get<Letters>(near)));
  return spelt;
}

std::string unlistedMessage(const WordList& words, std::string_view word) {
  const std::vector<std::string> near = nearWords(words, word);
  return format(
      "{} is not in the {} list{}", inQuotes(word), words.isBuiltIn() ? "built-in word" : "word",
      near.empty() ? ", and no word there is like it" : format("; did you mean {}?", listed(near, "or")));
}

}  // namespace unriddle::ladder
