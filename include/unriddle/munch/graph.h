// The board of Nanomunchers: nodes on grid points, with edges between some of the points that are one step
// apart. Nodes are numbered in reading order, so a graph gives the same answers in whatever format it came.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/core/cell.h"
#include "unriddle/munch/loop.h"

namespace unriddle::munch {

inline constexpr int kMaxNodes = 10'000'000;
inline constexpr int kMaxCoordinate = 1'000'000'000;

/// Throws beyond kMaxNodes, so that a reader can refuse before it has read everything.
void checkNodeCount(std::int64_t nodes, std::int64_t line = 0);

constexpr Cell beside(Cell cell, Direction direction) {
  constexpr std::array<Cell, 4> kSteps{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
  return {cell.row + kSteps[direction].row, cell.column + kSteps[direction].column};
}

/// The direction of the step from one cell to the other, if they are one step apart.
std::optional<Direction> directionBetween(Cell from, Cell to);

/// The contest's coordinates, where y grows upward.
struct Coordinates {
  int x = 0;
  int y = 0;

  friend constexpr bool operator==(const Coordinates&, const Coordinates&) = default;
};

using Node = std::int32_t;
inline constexpr Node kNoNode = -1;

/// Where a node's edge in each direction leads, or kNoNode.
using Links = std::array<Node, 4>;
inline constexpr Links kNoLinks{kNoNode, kNoNode, kNoNode, kNoNode};

constexpr Ways waysOf(const Links& links) {
  Ways ways = 0;
  for (const Direction direction : kDirections) ways |= links[direction] == kNoNode ? 0 : way(direction);
  return ways;
}

/// A start and a loop. A muncher under way is also one: where it stands, and its loop from there on.
struct Plan {
  Node start = kNoNode;
  Loop loop;

  friend constexpr auto operator<=>(const Plan&, const Plan&) = default;
};

using Pair = std::array<Plan, 2>;

class Graph {
 public:
  Graph() = default;
  /// Nodes on these cells, in any order, and no edges yet. Throws if there is none, or one is repeated.
  explicit Graph(std::vector<Cell> cells);
  /// Nodes on these cells, with all neighbours joined.
  static Graph joined(std::vector<Cell> cells);
  /// A full grid. Throws beyond kMaxNodes.
  static Graph grid(int rows, int columns);

  /// Adds an edge. Throws unless the nodes are one step apart.
  void join(Node from, Node to);
  void setName(Node node, std::string name);
  /// Sets the coordinates of the top left cell. Unless it is called, the bottom left cell is 0,0.
  void setOrigin(Coordinates origin) { origin_ = origin; }

  [[nodiscard]] int size() const { return static_cast<int>(cells_.size()); }
  [[nodiscard]] int edges() const;
  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int columns() const { return columns_; }
  [[nodiscard]] std::span<const Links> links() const { return links_; }
  [[nodiscard]] Cell cell(Node node) const { return cells_[node]; }
  [[nodiscard]] Coordinates coordinates(Node node) const;

  /// The node on a cell, or kNoNode.
  [[nodiscard]] Node at(Cell cell) const;
  [[nodiscard]] Node atCoordinates(Coordinates coordinates) const;

  /// Empty for a node without a name.
  [[nodiscard]] std::string_view name(Node node) const;
  /// The node's name if it has one, or else its cell, such as `r3c7`.
  [[nodiscard]] std::string label(Node node) const;
  /// The node with this name or on this cell. Throws an error that says why there is none.
  [[nodiscard]] Node find(std::string_view label) const;

 private:
  std::vector<Cell> cells_;
  std::vector<Links> links_;
  std::vector<std::string> names_;  // empty until a node is named
  int rows_ = 0;
  int columns_ = 0;
  Coordinates origin_;
};

/// Throws unless each plan starts on a node of its own.
void checkStarts(const Graph& graph, std::span<const Plan> plans);

/// The same cells, moved up and left until they touch the first row and column.
std::vector<Cell> flushToCorner(std::vector<Cell> cells);

/// The graph on these cells, moved to the corner, with an edge wherever `links` joins two of their indices.
Graph graphOf(std::span<const Cell> cells, std::span<const Links> links);

}  // namespace unriddle::munch
