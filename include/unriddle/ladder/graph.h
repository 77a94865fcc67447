// The words of one length, and the steps between them. Words that differ in one place share a pattern,
// such as c?t, so the graph joins each word to its patterns and not to other words: a step is two links,
// word to pattern to word. That keeps the graph no larger than the list, however many words fit one pattern.

#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace unriddle::ladder {

/// A letter's number in its list's alphabet. ASCII stands for itself.
using Letter = char16_t;
using Letters = std::u16string_view;

/// A word or a pattern. The words come first, in the order of their letters.
using Node = std::uint32_t;

/// How common a word is, on SCOWL's scale: 10 for the commonest, then 20, 35, 40, 50, 55 and 60.
using Tier = std::uint8_t;
inline constexpr Tier kCommonTier = 35;
inline constexpr Tier kUnknownTier = 100;  ///< A word that the built-in list lacks.
inline constexpr Tier kAvoidedTier = 255;  ///< A slur, an obscenity, or a word that the user avoids.

class Graph {
 public:
  /// `letters` holds words of `length` letters end to end, in any order, with or without repeats.
  Graph(Letters letters, std::size_t length);

  [[nodiscard]] std::size_t length() const { return length_; }
  [[nodiscard]] Node words() const { return words_; }
  [[nodiscard]] Node nodes() const { return static_cast<Node>(firstLink_.size() - 1); }

  [[nodiscard]] Letters letters(Node word) const { return {letters_.data() + word * length_, length_}; }
  [[nodiscard]] std::optional<Node> find(Letters word) const;

  /// A word's patterns, or a pattern's words in order. Only patterns that fit several words exist.
  [[nodiscard]] std::span<const Node> links(Node node) const {
    return {links_.data() + firstLink_[node], links_.data() + firstLink_[node + 1]};
  }
  /// This many nodes may be read past the end of any `links`, so that they can be copied in whole blocks.
  static constexpr std::size_t kLinkSlack = 8;

  /// An island is a set of words that ladders join: a connected component.
  [[nodiscard]] Node island(Node word) const { return island_[word]; }
  [[nodiscard]] std::span<const Node> islandSizes() const { return islandSizes_; }

  [[nodiscard]] Tier tier(Node word) const { return tiers_[word]; }
  void setTier(Node word, Tier tier) { tiers_[word] = tier; }

 private:
  void link(const std::vector<Node>& members, const std::vector<Node>& patternEnds);
  void findIslands();

  std::size_t length_;
  Node words_ = 0;
  std::u16string letters_;
  std::vector<Node> firstLink_;
  std::vector<Node> links_;
  std::vector<Node> island_;
  std::vector<Node> islandSizes_;
  std::vector<Tier> tiers_;
};

/// The number of places in which two words of one length differ. No ladder between them has fewer steps.
std::size_t differences(Letters one, Letters other);

}  // namespace unriddle::ladder
