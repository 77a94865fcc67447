// Words of one length, in an order that is changed one place at a time by counting sorts. Two classes do the
// same job. Words that fit in 64 bits move with their numbers, so that a pass over a list of any size reads
// memory in order; longer ones stay where they are.

#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <vector>

#include "unriddle/ladder/graph.h"

namespace unriddle::ladder {

/// The letters that a list uses lie from `first` to `first + size`.
struct LetterRange {
  explicit LetterRange(Letters letters) {
    Letter last = 0;
    for (const Letter letter : letters) {
      first = std::min(first, letter);
      last = std::max(last, letter);
    }
    size = last - first + 1U;
  }

  [[nodiscard]] unsigned bits() const { return std::bit_width(size); }

  Letter first = 0xffff;
  unsigned size = 0;
};

class ShortWordOrder {
 public:
  static bool fits(LetterRange range, std::size_t length) { return range.bits() * length <= 64; }

  ShortWordOrder(Letters letters, std::size_t length, LetterRange range)
      : length_(length),
        range_(range),
        bits_(range.bits()),
        order_(letters.size() / length),
        spare_(order_.size()) {
    for (Node word = 0; word < order_.size(); ++word) {
      order_[word].word = word;
      for (std::size_t place = 0; place < length; ++place)
        order_[word].letters |= static_cast<std::uint64_t>(letters[word * length + place] - range.first)
                                << place * bits_;
    }
  }

  void sortStablyBy(std::size_t place) {
    std::vector<Node> next(range_.size + 1);
    for (const Entry& entry : order_) ++next[letterAt(place, entry) + 1];
    std::partial_sum(next.begin(), next.end(), next.begin());
    for (const Entry& entry : order_) spare_[next[letterAt(place, entry)]++] = entry;
    order_.swap(spare_);
  }

  /// Calls `visit(one, next)` for the neighbours in the order that differ at no other place.
  template <class Visit>
  void forEachAlike(std::size_t place, const Visit& visit) const {
    const std::uint64_t elsewhere = ~(((std::uint64_t{1} << bits_) - 1) << place * bits_);
    for (std::size_t at = 1; at < order_.size(); ++at) {
      if (((order_[at - 1].letters ^ order_[at].letters) & elsewhere) == 0)
        visit(order_[at - 1].word, order_[at].word);
    }
  }

  /// The words in this order, end to end, without repeats of a neighbour.
  [[nodiscard]] std::u16string distinct() const {
    std::u16string words(order_.size() * length_, 0);
    std::size_t end = 0;
    for (std::size_t at = 0; at < order_.size(); ++at) {
      if (at > 0 && order_[at].letters == order_[at - 1].letters) continue;
      for (std::size_t place = 0; place < length_; ++place)
        words[end++] = static_cast<Letter>(range_.first + letterAt(place, order_[at]));
    }
    words.resize(end);
    return words;
  }

 private:
  struct [[gnu::packed]] Entry {
    std::uint64_t letters;
    Node word;
  };

  [[nodiscard]] std::size_t letterAt(std::size_t place, const Entry& entry) const {
    return entry.letters >> place * bits_ & ((std::uint64_t{1} << bits_) - 1);
  }

  std::size_t length_;
  LetterRange range_;
  std::size_t bits_;
  std::vector<Entry> order_;
  std::vector<Entry> spare_;
};

class LongWordOrder {
 public:
  LongWordOrder(Letters letters, std::size_t length, LetterRange range)
      : letters_(letters),
        length_(length),
        range_(range),
        order_(letters.size() / length),
        spare_(order_.size()),
        column_(order_.size(), 0) {
    std::iota(order_.begin(), order_.end(), 0);
  }

  void sortStablyBy(std::size_t place) {
    std::vector<Node> next(range_.size + 1);
    for (std::size_t word = 0; word < column_.size(); ++word) {
      column_[word] = letters_[word * length_ + place] - range_.first;
      ++next[column_[word] + 1U];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());
    for (const Node word : order_) spare_[next[column_[word]]++] = word;
    order_.swap(spare_);
  }

  template <class Visit>
  void forEachAlike(std::size_t place, const Visit& visit) const {
    for (std::size_t at = 1; at < order_.size(); ++at) {
      const Letters one = wordAt(at - 1);
      const Letters next = wordAt(at);
      // Looking at every letter is quicker than guessing where the first difference will be.
      std::uint16_t changes = 0;
      for (std::size_t letter = 0; letter < length_; ++letter) changes += one[letter] != next[letter] ? 1 : 0;
      if (changes == (one[place] != next[place] ? 1 : 0)) visit(order_[at - 1], order_[at]);
    }
  }

  [[nodiscard]] std::u16string distinct() const {
    std::u16string words;
    words.reserve(letters_.size());
    for (std::size_t at = 0; at < order_.size(); ++at) {
      if (const Letters word = wordAt(at); !words.ends_with(word)) words += word;
    }
    return words;
  }

 private:
  /// A large list is far from the cache, so it sends for a later word too.
  [[nodiscard]] Letters wordAt(std::size_t at) const {
    constexpr std::size_t kAhead = 16;
    __builtin_prefetch(&letters_[order_[std::min(at + kAhead, order_.size() - 1)] * length_]);
    return {letters_.data() + order_[at] * length_, length_};
  }

  Letters letters_;
  std::size_t length_;
  LetterRange range_;
  std::vector<Node> order_;
  std::vector<Node> spare_;
  std::u16string column_;  ///< The letters in one place, packed so that they stay in the cache.
};

}  // namespace unriddle::ladder
