// Landmark bounds, by the triangle inequality: two words are no farther apart than the sum of their distances
// to any third. So a few central words, the landmarks, can vouch that nearly every pair of an island lies
// within some number of steps.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "ladder/breadth_first.h"

namespace unriddle::ladder {

class Landmarks {
 public:
  static constexpr std::size_t kMost = 64;

  explicit Landmarks(const Graph& graph) : graph_(&graph) {}

  /// Starts on an island, with no landmark. `radius` is about half of the distances that will be asked about.
  void reset(std::span<const Node> island, std::size_t radius);

  /// Makes a landmark of the source of a search that has flooded the island.
  void add(const BreadthFirstSearch& bfs);

  [[nodiscard]] std::size_t size() const { return outskirts_.size(); }
  [[nodiscard]] bool anyWithin(Node word, std::size_t steps) const;
  /// Greater for a word that is farther from the landmarks.
  [[nodiscard]] int remoteness(Node word) const;

  /// Closes a word, and says whether all that are still open are surely within `steps` of it.
  bool close(Node word, std::size_t steps);

 private:
  /// A word's steps from each landmark, less the radius, so that all fit in one cache line.
  using Bearings = std::array<std::int8_t, kMost>;

  /// The words that are farthest from one landmark, ring by ring from the outside.
  struct Outskirts {
    std::size_t outermost = 0;
    std::vector<std::vector<Node>> rings;
  };

  const Graph* graph_;
  std::size_t radius_ = 0;
  std::vector<Bearings> bearings_;
  std::vector<std::uint8_t> closed_;
  std::vector<Outskirts> outskirts_;
};

}  // namespace unriddle::ladder
