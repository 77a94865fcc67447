// Patterns are found by a radix sort, with no hashing and no comparing of all pairs. Start from the order of
// the alphabet, and sort stably by the last letter, then by the one before, and so on. Before the pass for a
// place, the words are ordered by what follows that place and then by what precedes it, so the words that
// differ only there stand side by side. Every pass is a counting sort: the whole costs a few steps a letter.

#include "unriddle/ladder/graph.h"

#include <algorithm>
#include <numeric>

#include "ladder/word_order.h"

namespace unriddle::ladder {
namespace {

template <class Order>
std::u16string sortedDistinct(Letters letters, std::size_t length, LetterRange range) {
  Order words(letters, length, range);
  for (std::size_t place = length; place-- > 0;) words.sortStablyBy(place);
  return words.distinct();
}

struct Patterns {
  std::vector<Node> members;  ///< The words of every pattern, end to end.
  std::vector<Node> ends;     ///< Where each pattern's words end.
};

template <class Order>
Patterns findPatterns(Letters sorted, std::size_t length, LetterRange range) {
  Order words(sorted, length, range);
  Patterns patterns;
  for (std::size_t place = length; place-- > 0;) {
    std::optional<Node> last;
    words.forEachAlike(place, [&](Node word, Node next) {
      if (word != last) {
        patterns.members.push_back(word);
        patterns.ends.emplace_back();
      }
      patterns.members.push_back(next);
      patterns.ends.back() = static_cast<Node>(patterns.members.size());
      last = next;
    });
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
  const LetterRange range(letters);
  const bool isShort = ShortWordOrder::fits(range, length);
  letters_ =
      (isShort ? sortedDistinct<ShortWordOrder> : sortedDistinct<LongWordOrder>)(letters, length, range);
  words_ = static_cast<Node>(letters_.size() / length);
  tiers_.assign(words_, kUnknownTier);
  const Patterns patterns =
      (isShort ? findPatterns<ShortWordOrder> : findPatterns<LongWordOrder>)(letters_, length, range);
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
