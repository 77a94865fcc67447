// Patterns are found by sorting, with no hashing and no comparing of all pairs. Start from the order of the
// alphabet, and sort stably by the last letter, then by the one before, and so on. Before the pass for a
// place, the words are ordered by what follows that place and then by what precedes it, so the words that
// differ only there stand side by side. Every pass is a counting sort: the whole costs a few steps a letter.

#include "unriddle/ladder/graph.h"

#include <algorithm>
#include <numeric>

namespace unriddle::ladder {
namespace {

/// Words of one length, in an order that is changed one place at a time.
class WordOrder {
 public:
  WordOrder(Letters letters, std::size_t length)
      : letters_(letters), length_(length), order_(letters.size() / length), spare_(order_.size()) {
    std::iota(order_.begin(), order_.end(), 0);
    column_.resize(order_.size());
    alphabet_ = letters.empty() ? 0 : *std::max_element(letters.begin(), letters.end()) + 1U;
  }

  [[nodiscard]] Letters operator[](Node word) const { return {letters_.data() + word * length_, length_}; }

  /// Calls `visit(word)` for each in order. A large list is far from the cache, so it sends for them ahead.
  template <class Visit>
  void forEach(const Visit& visit) const {
    constexpr std::size_t kAhead = 16;
    for (std::size_t at = 0; at < order_.size(); ++at) {
      if (at + kAhead < order_.size()) __builtin_prefetch((*this)[order_[at + kAhead]].data());
      visit(order_[at]);
    }
  }

  void sortStablyBy(std::size_t place) {
    std::vector<Node> next(alphabet_ + 1);
    for (std::size_t word = 0; word < column_.size(); ++word) {
      column_[word] = letters_[word * length_ + place];
      ++next[column_[word] + 1U];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());
    for (const Node word : order_) spare_[next[column_[word]]++] = word;
    order_.swap(spare_);
  }

 private:
  Letters letters_;
  std::size_t length_;
  std::size_t alphabet_ = 0;
  std::vector<Node> order_;
  std::vector<Node> spare_;
  std::u16string column_;  ///< The letters in one place, packed so that they stay in the cache.
};

std::u16string sortedDistinct(Letters letters, std::size_t length) {
  WordOrder words(letters, length);
  for (std::size_t place = length; place-- > 0;) words.sortStablyBy(place);
  std::u16string sorted;
  sorted.reserve(letters.size());
  words.forEach([&](Node word) {
    if (!sorted.ends_with(words[word])) sorted += words[word];
  });
  return sorted;
}

struct Patterns {
  std::vector<Node> members;  ///< The words of every pattern, end to end.
  std::vector<Node> ends;     ///< Where each pattern's words end.
};

/// Looks at every letter, which is quicker than guessing where the first difference will be.
bool differOnlyAt(std::size_t place, Letters one, Letters other) {
  std::uint16_t changes = 0;
  for (std::size_t at = 0; at < one.size(); ++at) changes += one[at] != other[at] ? 1 : 0;
  return changes == (one[place] != other[place] ? 1 : 0);
}

void addPatterns(const WordOrder& words, std::size_t place, Patterns& patterns) {
  std::vector<Node>& members = patterns.members;
  std::optional<Node> last;
  bool inPattern = false;
  words.forEach([&](Node word) {
    const bool alike = last && differOnlyAt(place, words[*last], words[word]);
    if (alike) {
      if (!inPattern) {
        members.push_back(*last);
        patterns.ends.emplace_back();
      }
      members.push_back(word);
      patterns.ends.back() = static_cast<Node>(members.size());
    }
    inPattern = alike;
    last = word;
  });
}

Patterns findPatterns(Letters sorted, std::size_t length) {
  WordOrder words(sorted, length);
  Patterns patterns;
  for (std::size_t place = length; place-- > 0;) {
    addPatterns(words, place, patterns);
    if (place > 0) words.sortStablyBy(place);
  }
  return patterns;
}

}  // namespace

std::size_t differences(Letters one, Letters other) {
  std::size_t count = 0;
  for (std::size_t place = 0; place < one.size(); ++place) count += one[place] != other[place] ? 1 : 0;
  return count;
}

Graph::Graph(Letters letters, std::size_t length) : length_(length), firstLink_(1) {
  if (letters.empty()) return;
  letters_ = sortedDistinct(letters, length);
  words_ = static_cast<Node>(letters_.size() / length);
  tiers_.assign(words_, kUnknownTier);
  const Patterns patterns = findPatterns(letters_, length);
  link(patterns.members, patterns.ends);
  findIslands();
}

void Graph::link(const std::vector<Node>& members, const std::vector<Node>& patternEnds) {
  const auto wordLinks = static_cast<Node>(members.size());
  firstLink_.reserve(words_ + patternEnds.size() + 1);
  firstLink_.assign(words_ + 1, 0);
  for (const Node word : members) ++firstLink_[word + 1];
  std::partial_sum(firstLink_.begin(), firstLink_.end(), firstLink_.begin());
  std::vector<Node> next = firstLink_;
  for (const Node end : patternEnds) firstLink_.push_back(wordLinks + end);

  links_.resize(2 * members.size() + kLinkSlack);
  std::copy(members.begin(), members.end(), links_.begin() + wordLinks);
  for (Node pattern = words_; pattern < nodes(); ++pattern) {
    for (const Node word : links(pattern)) links_[next[word]++] = pattern;
  }
}

// Union-find, in which every word points to an earlier one of its island, or to itself.
void Graph::findIslands() {
  island_.resize(words_);
  std::iota(island_.begin(), island_.end(), 0);
  const auto rootOf = [&](Node word) {
    while (island_[word] != word) word = island_[word] = island_[island_[word]];
    return word;
  };
  for (Node pattern = words_; pattern < nodes(); ++pattern) {
    Node root = rootOf(links(pattern).front());
    for (const Node word : links(pattern).subspan(1)) {
      const Node other = rootOf(word);
      island_[std::max(root, other)] = std::min(root, other);
      root = std::min(root, other);
    }
  }
  for (Node word = 0; word < words_; ++word) {
    const bool first = island_[word] == word;
    island_[word] = first ? static_cast<Node>(islandSizes_.size()) : island_[island_[word]];
    if (first) islandSizes_.push_back(0);
    ++islandSizes_[island_[word]];
  }
}

std::optional<Node> Graph::find(Letters word) const {
  Node low = 0;
  for (Node high = words_; low < high;) {
    const Node middle = low + (high - low) / 2;
    if (letters(middle) < word) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low < words_ && letters(low) == word ? std::optional(low) : std::nullopt;
}

}  // namespace unriddle::ladder
