// The table of moves, and the loops' text form.
#include "unriddle/munch/loop.h"

#include "core/format.h"
#include "core/text.h"
#include "unriddle/core/error.h"

namespace unriddle::munch {
namespace {

constexpr std::string_view kDirectionLetters = "URDLurdl";

constexpr Loop advanced(Loop loop, int steps) {
  Loop::Order order = loop.order();
  std::rotate(order.begin(), order.begin() + steps, order.end());
  return Loop::of(order);
}

}  // namespace

constinit const Loop::MoveTable Loop::kMoves = [] {
  MoveTable moves{};
  for (const Loop loop : kLoops) {
    for (Ways open = 1; open <= kAllWays; ++open) {
      int tried = 0;
      while ((open & way(loop.order()[tried])) == 0) ++tried;
      moves[loop.index()][open] = {loop.order()[tried], advanced(loop, tried + 1)};
    }
  }
  return moves;
}();

Loop Loop::parse(std::string_view text) {
  const auto refuse = [&](std::string_view cause) {
    return InputError(
        format("the loop {} {}; give L, U, R and D once each, such as LURD", inQuotes(text), cause));
  };
  Order order{};
  Ways seen = 0;
  for (std::size_t place = 0; place < text.size(); ++place) {
    const std::size_t letter = kDirectionLetters.find(text[place]);
    if (letter == std::string_view::npos) throw refuse("has a letter that is no direction");
    const Direction direction = kDirections[letter % 4];
    if ((seen & way(direction)) != 0) throw refuse(format("has {} twice", kDirectionLetters[direction]));
    seen |= way(direction);
    order[place] = direction;
  }
  for (const Direction direction : kDirections) {
    if ((seen & way(direction)) == 0) throw refuse(format("has no {}", kDirectionLetters[direction]));
  }
  return of(order);
}

std::string Loop::text() const {
  std::string letters;
  for (const Direction direction : order()) letters += kDirectionLetters[direction];
  return letters;
}

Loop Loop::facing(Ways open) const {
  // A move leaves its own direction last, so three more steps bring it to the front.
  static constexpr std::array<Loop, kCount> kOneBack = [] {
    std::array<Loop, kCount> loops;
    for (const Loop loop : kLoops) loops[loop.index()] = advanced(loop, 3);
    return loops;
  }();
  return open == 0 ? Loop() : kOneBack[move(open).next.index()];
}

Ways Loop::before(Direction direction) const {
  Ways earlier = 0;
  for (int tried = 0; order()[tried] != direction; ++tried) earlier |= way(order()[tried]);
  return earlier;
}

}  // namespace unriddle::munch
