// Alpha-beta with a null window: each search asks only whether the side to move can reach one score. Before
// going deeper, it looks at every move's position at sight and in the table, since one that is already known
// to be good enough saves the whole search.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "hexapawn/search/move_ordering.h"
#include "hexapawn/search/table.h"
#include "unriddle/core/context.h"

namespace unriddle::hexapawn {

class Search {
 public:
  /// The context must outlive the search.
  Search(const Position& start, std::size_t tableBytes, const Context& context);

  /// A score of at least `goal` that the side to move can reach, or else one below `goal` that it cannot
  /// pass. Nothing if the search was stopped. The position is an unfinished one that can follow from the
  /// start.
  std::optional<int> test(const Position& position, int goal);
  /// A move that reaches `score`, which the position is known to reach. Nothing if the search was stopped.
  std::optional<Move> moveReaching(const Position& position, int score);

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  struct Node {
    Pawns pawns;
    Pawns key;
    Bounds bounds;
    int lead = 0;   ///< how many more pawns the side to move has
    int order = 0;  ///< the lowest is tried first
  };

  /// The best that a node's moves have shown so far.
  struct Best {
    int goal;
    int score = lossIn(0);
    Pawns after;

    [[nodiscard]] bool reached() const { return score >= goal; }
    void consider(const Node& child, int childScore);
    /// Considers a child if its bounds already say whether the move reaches the goal, and tells if they do.
    bool settles(const Node& child);
  };

  [[nodiscard]] Node rootAt(const Position& position) const;
  void countNode();
  Best search(const Node& node, int goal, std::size_t ply);
  void expand(const Node& node, Best& best, std::vector<Node>& open) const;
  void consultTable(Best& best, std::vector<Node>& open) const;

  Geometry board_;
  Table table_;
  MoveOrdering ordering_;
  const Context* context_;
  std::vector<std::vector<Node>> openAtPly_;
  std::uint64_t nodes_ = 0;
  bool stopped_ = false;
};

}  // namespace unriddle::hexapawn
