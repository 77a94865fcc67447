// A muncher's program: an order of the four directions, tried round and round. Keeping one's place in a
// loop is the same as turning the loop, so the 24 loops are also all the states that a muncher can be in,
// and one table gives its next move and its next state.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace unriddle::munch {

/// Clockwise, so that a quarter turn is an addition.
enum Direction : std::uint8_t { Up, Right, Down, Left };
inline constexpr std::array kDirections{Up, Right, Down, Left};

constexpr Direction turned(Direction direction, int quarters) {
  return static_cast<Direction>((direction + quarters) & 3);
}
constexpr Direction opposite(Direction direction) { return turned(direction, 2); }

/// A set of directions, a bit for each.
using Ways = unsigned;
inline constexpr Ways kAllWays = 15;
constexpr Ways way(Direction direction) { return 1U << direction; }

class Loop {
 public:
  static constexpr int kCount = 24;
  using Order = std::array<Direction, 4>;
  struct Move;

  constexpr Loop() = default;
  static constexpr Loop number(int index) { return Loop(index); }
  /// `order` must hold each direction once.
  static constexpr Loop of(const Order& order) {
    return Loop(static_cast<int>(std::find(kOrders.begin(), kOrders.end(), order) - kOrders.begin()));
  }
  /// Reads `LURD` and the like, in either case. Throws an error that says what is wrong with any other text.
  static Loop parse(std::string_view text);

  [[nodiscard]] constexpr int index() const { return index_; }
  [[nodiscard]] constexpr const Order& order() const { return kOrders[index_]; }
  [[nodiscard]] std::string text() const;

  /// The first open direction, and the loop as it stands after that move. Some way must be open.
  [[nodiscard]] Move move(Ways open) const;
  /// The loop turned to begin with its first open direction. It makes the same moves as this one.
  [[nodiscard]] Loop facing(Ways open) const;
  /// The directions that are tried before `direction`.
  [[nodiscard]] Ways before(Direction direction) const;

  friend constexpr auto operator<=>(const Loop&, const Loop&) = default;

 private:
  constexpr explicit Loop(int index) : index_(static_cast<std::uint8_t>(index)) {}

  static constexpr std::array<Order, kCount> kOrders = [] {
    std::array<Order, kCount> orders{};
    Order order = kDirections;
    for (Order& each : orders) {
      each = order;
      std::next_permutation(order.begin(), order.end());
    }
    return orders;
  }();
  using MoveTable = std::array<std::array<Move, kAllWays + 1>, kCount>;
  static const MoveTable kMoves;

  std::uint8_t index_ = 0;
};

struct Loop::Move {
  Direction direction = Up;
  Loop next;
};

inline Loop::Move Loop::move(Ways open) const { return kMoves[index_][open]; }

inline constexpr std::array<Loop, Loop::kCount> kLoops = [] {
  std::array<Loop, Loop::kCount> loops;
  for (int index = 0; index < Loop::kCount; ++index) loops[index] = Loop::number(index);
  return loops;
}();

}  // namespace unriddle::munch
