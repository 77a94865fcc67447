#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "unriddle/core/cell.h"

namespace unriddle {

enum class MistakeKind : std::uint8_t {
  Conflict,  ///< breaks a rule
  Wrong,     ///< legal, but in no solution
  Mark,      ///< the right candidate was struck out
};

constexpr std::string_view nameOf(MistakeKind kind) {
  constexpr std::array<std::string_view, 3> kNames{"conflict", "wrong", "mark"};
  return kNames[static_cast<std::size_t>(kind)];
}

/// Something amiss on a player's board.
struct Mistake {
  Cell cell;
  MistakeKind kind = MistakeKind::Conflict;
  std::string text;  ///< what is amiss, in a sentence
};

}  // namespace unriddle
