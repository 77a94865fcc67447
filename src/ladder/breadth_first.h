// Level-synchronous breadth-first search, from one source or several. Levels hold words and patterns by
// turns, so a word's depth is twice its number of steps from the source.

#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "unriddle/ladder/graph.h"

namespace unriddle::ladder {

/// What a search knows of a node, in one byte. A node's neighbours are one level nearer or one farther, so
/// the depth modulo 4 is enough to find the way back.
using Mark = std::uint8_t;
inline constexpr Mark kUnreached = 0;
inline constexpr Mark kBarred = 0x80;
constexpr Mark markFor(std::size_t depth) { return static_cast<Mark>(1 + depth % 4); }
constexpr Mark depthMark(Mark mark) { return mark & (kBarred - 1); }

class BreadthFirstSearch {
 public:
  /// The search never enters a word that is rarer than `rarest`.
  explicit BreadthFirstSearch(const Graph& graph, Tier rarest = kAvoidedTier);

  /// Forgets the last search, at a cost that follows its size and not the graph's.
  void start(std::span<const Node> sources);
  void start(Node source) { start({&source, 1}); }

  /// Adds the next level. False if it would be empty.
  bool advance();

  /// Starts afresh and goes on to the given depth, or as far as it can.
  void flood(Node source, std::size_t depth = SIZE_MAX);

  [[nodiscard]] std::size_t depth() const { return levelStarts_.size() - 2; }
  [[nodiscard]] std::span<const Node> level(std::size_t depth) const {
    return {reached_.data() + levelStarts_[depth], reached_.data() + levelStarts_[depth + 1]};
  }
  [[nodiscard]] std::span<const Node> front() const { return level(depth()); }
  [[nodiscard]] std::span<const Mark> marks() const { return marks_; }

  /// The same in steps, for those who care only about the words.
  [[nodiscard]] std::size_t steps() const { return depth() / 2; }
  [[nodiscard]] std::span<const Node> wordsAt(std::size_t steps) const { return level(2 * steps); }
  [[nodiscard]] std::uint64_t wordsReached() const;

  /// Calls `visit(word, steps)` for each word reached.
  template <class Visit>
  void forEachWord(const Visit& visit) const {
    for (std::size_t ring = 0; ring <= steps(); ++ring) {
      for (const Node word : wordsAt(ring)) visit(word, ring);
    }
  }

 private:
  std::span<const Node> gatherLinks(std::span<const Node> nodes);

  const Graph* graph_;
  std::vector<Mark> marks_;
  std::vector<Node> reached_;
  std::vector<std::size_t> levelStarts_{0};
  std::vector<Node> gathered_;
};

}  // namespace unriddle::ladder
