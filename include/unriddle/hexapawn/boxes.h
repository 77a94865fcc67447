// The robot's matchboxes. Each shows a position of the 3x3 game with the robot to move, and starts with one
// bead for each move. They are derived from the rules, and numbered as a walk through the game meets them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "unriddle/hexapawn/position.h"

namespace unriddle::hexapawn {

/// The sets differ in how they use the board's symmetry.
enum class BoxSet : std::uint8_t {
  Gardner,  ///< 24 boxes: a game that opens c1-c2 is mirrored throughout, and only the a-pawn answers b1-b2
  Merged,   ///< 19 boxes: a position shares a box with its mirror image
  All,      ///< 37 boxes: nothing is mirrored
};

inline constexpr std::array kBoxSets{BoxSet::Gardner, BoxSet::Merged, BoxSet::All};

constexpr std::string_view nameOf(BoxSet set) {
  constexpr std::array<std::string_view, 3> kNames{"gardner", "merged", "all"};
  return kNames[static_cast<std::size_t>(set)];
}

constexpr std::optional<BoxSet> boxSetNamed(std::string_view name) {
  for (const BoxSet set : kBoxSets) {
    if (nameOf(set) == name) return set;
  }
  return std::nullopt;
}

/// No box has more moves than there are colours. Their initials differ too.
enum class Colour : std::uint8_t { Red, Blue, Yellow, Green };

inline constexpr std::size_t kColours = 4;

constexpr std::string_view nameOf(Colour colour) {
  constexpr std::array<std::string_view, kColours> kNames{"red", "blue", "yellow", "green"};
  return kNames[static_cast<std::size_t>(colour)];
}

/// One kind of bead in a box.
struct Bead {
  Colour colour = Colour::Red;
  Move move;           ///< on the box's own board
  bool loses = false;  ///< whether the opponent can force a win after it
};

struct Box {
  int number = 0;  ///< from 1
  int ply = 0;     ///< the move of the game that it decides: 2, 4 or 6
  Position position;
  std::vector<Bead> beads;  ///< in the order of the colours
  std::optional<int> twin;  ///< the number of another box that shows the mirror image, and learns separately
};

/// In the order of their numbers.
const std::vector<Box>& boxesOf(BoxSet set);

}  // namespace unriddle::hexapawn
