// The trail of a backtracking search: what has been eaten so far, and in what order. Every search runs
// munchers on it and then undoes their last moves, so a trial costs only its own moves, however large the
// graph.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <cassert>
#include "unriddle/munch/graph.h"

namespace unriddle::munch {

class EatenTrail {
 public:
  /// The links must outlive the trail. They may be changed whenever nothing is eaten.
  explicit EatenTrail(std::span<const Links> links)
      : links_(links), states_(links.size() + 1, State::Uneaten), nodes_(links.size()) {
    state(kNoNode) = State::Eaten;  // so a missing edge needs no test of its own
  }

  [[nodiscard]] std::span<const Links> links() const { return links_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t left() const { return links_.size() - size_; }
  [[nodiscard]] bool isEaten(Node node) const { return states_[node + 1] == State::Eaten; }
  /// The eaten nodes in order, but for the first `from`.
  [[nodiscard]] std::span<const Node> since(std::size_t from) const {
    return std::span(nodes_).subspan(from, size_ - from);
  }

  [[nodiscard]] std::vector<Node> leftovers() const {
    std::vector<Node> nodes;
    for (Node node = 0; node < std::ssize(links_); ++node) {
      if (!isEaten(node)) nodes.push_back(node);
    }
    return nodes;
  }

  /// The directions in which an edge leads to an uneaten node.
  [[nodiscard]] Ways open(Node node) const {
    const Links& links = links_[node];
    const auto bit = [&](Direction direction) {
      return static_cast<Ways>(states_[links[direction] + 1]) << direction;
    };
    return bit(Up) | bit(Right) | bit(Down) | bit(Left);
  }

  /// The muncher as it would be after one more move. It stands on kNoNode if it is in a black hole.
  [[nodiscard]] Plan next(Plan muncher) const {
    const Ways ways = open(muncher.start);
    if (ways == 0) return {};
    const Loop::Move move = muncher.loop.move(ways);
    return {links_[muncher.start][move.direction], move.next};
  }

  void eat(Node node) {
    assert(!isEaten(node));
    state(node) = State::Eaten;
    nodes_[size_++] = node;
  }

  /// Makes one move and eats. False in a black hole.
  bool step(Plan& muncher) {
    const Plan moved = next(muncher);
    if (moved.start == kNoNode) return false;
    eat(moved.start);
    muncher = moved;
    return true;
  }

  /// Runs a muncher, whose own node is already eaten, into its black hole.
  void finish(Plan muncher) {
    assert(isEaten(muncher.start));
    while (step(muncher)) {
    }
  }

  /// Takes back all but the first `size`.
  void restore(std::size_t size) {
    assert(size <= size_);
    for (const Node node : since(size)) state(node) = State::Uneaten;
    size_ = size;
  }

 private:
  enum class State : std::uint8_t { Eaten = 0, Uneaten = 1 };

  State& state(Node node) { return states_[node + 1]; }

  std::span<const Links> links_;
  std::vector<State> states_;
  std::vector<Node> nodes_;
  std::size_t size_ = 0;
};

}  // namespace unriddle::munch
