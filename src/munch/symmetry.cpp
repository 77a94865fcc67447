#include "munch/symmetry.h"

#include <algorithm>

namespace unriddle::munch {
namespace {

/// The first cell, in reading order, of the graph's image.
Cell firstOfImage(const Graph& graph, Symmetry symmetry) {
  Cell first = symmetry(graph.cell(0));
  for (Node node = 1; node < graph.size(); ++node) first = std::min(first, symmetry(graph.cell(node)));
  return first;
}

/// Spreads from one node's image along the edges, which needs no look-ups, and fails at the first difference.
bool fitsItself(const Graph& graph, const SelfImage& image, WorkPacer& pacer) {
  std::vector<Node> images(graph.size(), kNoNode);
  images[0] = image(graph, 0);
  if (images[0] == kNoNode) return false;
  for (std::vector<Node> pending{0}; !pending.empty();) {
    if (pacer.stoppedAfter(1)) return false;
    const Node node = pending.back();
    pending.pop_back();
    for (const Direction direction : kDirections) {
      const Node other = graph.links()[node][direction];
      const Node otherImage = graph.links()[images[node]][image.symmetry(direction)];
      if ((other == kNoNode) != (otherImage == kNoNode)) return false;
      if (other == kNoNode || images[other] != kNoNode) continue;
      images[other] = otherImage;
      pending.push_back(other);
    }
  }
  return true;
}

}  // namespace

Direction Symmetry::operator()(Direction direction) const {
  const bool sideways = direction == Left || direction == Right;
  return turned(mirrored && sideways ? opposite(direction) : direction, quarters);
}

Loop Symmetry::operator()(Loop loop) const {
  Loop::Order order = loop.order();
  for (Direction& direction : order) direction = (*this)(direction);
  return Loop::of(order);
}

Cell Symmetry::operator()(Cell cell) const {
  if (mirrored) cell.column = -cell.column;
  for (int turn = 0; turn < quarters; ++turn) cell = {cell.column, -cell.row};
  return cell;
}

Node SelfImage::operator()(const Graph& graph, Node node) const {
  const Cell from = symmetry(graph.cell(node));
  return graph.at(
      {graph.cell(0).row + (from.row - first.row), graph.cell(0).column + (from.column - first.column)});
}

std::vector<SelfImage> selfImagesOf(const Graph& graph, WorkPacer& pacer) {
  std::vector<SelfImage> images;
  for (const Symmetry symmetry : kSymmetries) {
    if (pacer.stoppedAfter(graph.size())) break;
    const SelfImage image{symmetry, firstOfImage(graph, symmetry)};
    if (images.empty() || fitsItself(graph, image, pacer)) images.push_back(image);
  }
  return images;
}

Graph imageOf(const Graph& graph, Symmetry symmetry) {
  std::vector<Cell> cells(graph.size());
  for (Node node = 0; node < graph.size(); ++node) cells[node] = symmetry(graph.cell(node));
  return graphOf(cells, graph.links());
}

}  // namespace unriddle::munch
