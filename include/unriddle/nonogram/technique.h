// The kinds of reasoning that players use, by the names that they use.
#pragma once

#include <cstdint>
#include <string_view>

namespace unriddle::nonogram {

/// From the easiest.
enum class Technique : std::uint8_t {
  FinishedLine,
  Overlap,
  FinishedBlock,
  Edge,
  SmallGap,
  Colours,
  Joining,
  Splitting,
  OutOfReach,
  WholeLine,
  Contradiction,
  BothWays,
  Search,
};

std::string_view nameOf(Technique technique);

/// What to look for, as a phrase that gives no cell away.
std::string_view adviceOn(Technique technique);

/// How much a player must hold in mind for a step.
enum class Reasoning : std::uint8_t {
  Simple,     ///< one block or gap, and the blanks around it
  Matching,   ///< also which filled cells belong to which block
  WholeLine,  ///< every arrangement of one line
  Trial,      ///< an assumption, followed through several lines
  Search,     ///< assumptions within assumptions
};

std::string_view nameOf(Reasoning reasoning);

}  // namespace unriddle::nonogram
