// Cells are kept sorted, so a node is found by bisection and a graph costs memory only for its nodes, however
// far apart they lie.
#include "unriddle/munch/graph.h"

#include <algorithm>
#include <bit>

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::munch {

void checkNodeCount(std::int64_t nodes, std::int64_t line) {
  if (nodes <= kMaxNodes) return;
  throw InputError(format("the graph has more than {} nodes, which is the limit", withCommas(kMaxNodes)),
                   line);
}

std::optional<Direction> directionBetween(Cell from, Cell to) {
  for (const Direction direction : kDirections) {
    if (beside(from, direction) == to) return direction;
  }
  return std::nullopt;
}

std::vector<Cell> flushToCorner(std::vector<Cell> cells) {
  if (cells.empty()) return cells;
  Cell corner = cells.front();
  for (const Cell cell : cells)
    corner = {std::min(corner.row, cell.row), std::min(corner.column, cell.column)};
  for (Cell& cell : cells) cell = {cell.row - corner.row, cell.column - corner.column};
  return cells;
}

Graph::Graph(std::vector<Cell> cells) : cells_(std::move(cells)) {
  checkNodeCount(std::ssize(cells_));
  if (cells_.empty()) throw InputError("the graph has no nodes; it needs at least one");
  if (!std::is_sorted(cells_.begin(), cells_.end())) std::sort(cells_.begin(), cells_.end());
  if (const auto twice = std::adjacent_find(cells_.begin(), cells_.end()); twice != cells_.end()) {
    throw InputError(format("two nodes stand on {}; keep one of them", nameOf(*twice)));
  }
  for (const Cell cell : cells_) {
    if (std::min(cell.row, cell.column) < 0 || std::max(cell.row, cell.column) > 2 * kMaxCoordinate) {
      throw InputError(
          format("a node's row and column must be from 0 to {}", withCommas(2ULL * kMaxCoordinate)));
    }
    columns_ = std::max(columns_, cell.column + 1);
  }
  rows_ = cells_.back().row + 1;
  origin_ = {0, rows_ - 1};
  links_.assign(cells_.size(), kNoLinks);
}

Graph Graph::joined(std::vector<Cell> cells) {
  Graph graph(std::move(cells));
  const auto link = [&](Node from, Direction direction, Node to) {
    graph.links_[from][direction] = to;
    graph.links_[to][opposite(direction)] = from;
  };
  Node above = 0;
  for (Node node = 1; node < graph.size(); ++node) {
    const Cell cell = graph.cell(node);
    while (graph.cell(above) < beside(cell, Up)) ++above;
    if (graph.cell(above) == beside(cell, Up)) link(node, Up, above);
    if (graph.cell(node - 1) == beside(cell, Left)) link(node, Left, node - 1);
  }
  return graph;
}

Graph Graph::grid(int rows, int columns) {
  if (rows < 1 || columns < 1) throw InputError("a grid needs at least one row and one column");
  checkNodeCount(std::int64_t{rows} * columns);
  Graph graph;
  graph.rows_ = rows;
  graph.columns_ = columns;
  graph.origin_ = {0, rows - 1};
  graph.cells_.reserve(static_cast<std::size_t>(rows) * columns);
  graph.links_.reserve(static_cast<std::size_t>(rows) * columns);
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Node node = graph.size();
      graph.cells_.push_back({row, column});
      Links& links = graph.links_.emplace_back(kNoLinks);
      if (row > 0) links[Up] = node - columns;
      if (row + 1 < rows) links[Down] = node + columns;
      if (column > 0) links[Left] = node - 1;
      if (column + 1 < columns) links[Right] = node + 1;
    }
  }
  return graph;
}

void Graph::join(Node from, Node to) {
  const std::optional<Direction> direction = directionBetween(cell(from), cell(to));
  if (!direction) {
    throw InputError(
        format("{} and {} are not one step apart, so no edge can join them", label(from), label(to)));
  }
  links_[from][*direction] = to;
  links_[to][opposite(*direction)] = from;
}

void Graph::setName(Node node, std::string name) {
  names_.resize(cells_.size());
  names_[node] = std::move(name);
}

int Graph::edges() const {
  int count = 0;
  for (const Links& links : links_) count += std::popcount(waysOf(links));
  return count / 2;
}

Coordinates Graph::coordinates(Node node) const {
  return {origin_.x + cell(node).column, origin_.y - cell(node).row};
}

Node Graph::at(Cell cell) const {
  const auto found = std::lower_bound(cells_.begin(), cells_.end(), cell);
  return found != cells_.end() && *found == cell ? static_cast<Node>(found - cells_.begin()) : kNoNode;
}

Node Graph::atCoordinates(Coordinates coordinates) const {
  const std::int64_t row = std::int64_t{origin_.y} - coordinates.y;
  const std::int64_t column = std::int64_t{coordinates.x} - origin_.x;
  if (row < 0 || row >= rows_ || column < 0 || column >= columns_) return kNoNode;
  return at({static_cast<int>(row), static_cast<int>(column)});
}

std::string_view Graph::name(Node node) const { return names_.empty() ? std::string_view() : names_[node]; }

std::string Graph::label(Node node) const { return name(node).empty() ? nameOf(cell(node)) : names_[node]; }

Node Graph::find(std::string_view label) const {
  const auto named = std::find(names_.begin(), names_.end(), label);
  if (!label.empty() && named != names_.end()) return static_cast<Node>(named - names_.begin());
  const std::optional<Cell> cell = cellNamed(label);
  if (!cell) {
    throw InputError(format("no node is called {}; give a node's name or its cell, such as {}",
                            inQuotes(label), inQuotes(this->label(0))));
  }
  if (at(*cell) == kNoNode) {
    throw InputError(
        format("there is no node on {}; the graph spans r1c1 to r{}c{}, and its first node is on {}",
               nameOf(*cell), rows_, columns_, nameOf(cells_.front())));
  }
  return at(*cell);
}

Graph graphOf(std::span<const Cell> cells, std::span<const Links> links) {
  const std::vector<Cell> moved = flushToCorner({cells.begin(), cells.end()});
  Graph graph(moved);
  for (std::size_t index = 0; index < moved.size(); ++index) {
    for (const Node other : {links[index][Right], links[index][Down]}) {
      if (other != kNoNode) graph.join(graph.at(moved[index]), graph.at(moved[other]));
    }
  }
  return graph;
}

void checkStarts(const Graph& graph, std::span<const Plan> plans) {
  std::vector<bool> taken(graph.size());
  for (const Plan& plan : plans) {
    if (plan.start < 0 || plan.start >= graph.size()) throw InputError("a muncher starts off the graph");
    if (taken[plan.start]) {
      throw InputError(
          format("two munchers start on {}; give each a node of its own", inQuotes(graph.label(plan.start))));
    }
    taken[plan.start] = true;
  }
}

}  // namespace unriddle::munch
