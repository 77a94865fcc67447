// The shortest-path DAG: every node that lies on a shortest ladder. It is small beside what a search visits,
// and choosing, counting and listing ladders are dynamic programming over it. It may have several starts.

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ladder/breadth_first.h"
#include "unriddle/core/context.h"
#include "unriddle/ladder/graph.h"

namespace unriddle::ladder {

using Path = std::vector<Node>;

/// The marks that a search left, and the depth at which it stopped.
struct Trail {
  std::span<const Mark> marks;
  std::size_t depth = 0;
};

class ShortestPaths {
 public:
  explicit ShortestPaths(const Graph& graph) : graph_(&graph), slots_(graph.nodes()) {}

  /// Walks back to both ends from all the nodes at which the two searches met.
  void trace(std::span<const Node> meeting, Trail fromStart, Trail fromEnd);

  /// The ladder with the fewest avoided words, then the least sum of tiers, then the first in order.
  [[nodiscard]] Path commonest() const;

  /// The number of ladders, in decimal, or nothing if time runs out.
  [[nodiscard]] std::optional<std::string> count(const Context& context) const;

  /// Visits the ladders in order, for as long as `visit` returns true.
  void forEach(const std::function<bool(const Path&)>& visit) const;

 private:
  struct Entry {
    Node node;
    std::uint32_t toGo;  ///< Links from here to the end.
  };

  [[nodiscard]] bool holds(Node node) const {
    return slots_[node] < entries_.size() && entries_[slots_[node]].node == node;
  }
  [[nodiscard]] std::size_t firstStart() const;
  void add(Entry entry);
  void walkBack(std::size_t first, Trail trail, int direction);
  [[nodiscard]] Path wordsAfter(Node word) const;

  /// Calls `visit(slot)` for each of an entry's neighbours that is nearer the end.
  template <class Visit>
  void forEachNext(const Entry& entry, const Visit& visit) const {
    for (const Node next : graph_->links(entry.node)) {
      if (holds(next) && entries_[slots_[next]].toGo < entry.toGo) visit(slots_[next]);
    }
  }

  const Graph* graph_;
  std::vector<Entry> entries_;        ///< From the end to the starts.
  std::vector<std::uint32_t> slots_;  ///< Each node's entry. Never cleared: a stale slot names another node.
};

}  // namespace unriddle::ladder
