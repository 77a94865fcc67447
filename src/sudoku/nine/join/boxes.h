// The ways to fill each box, and the ways in which the three boxes of a band or a stack go together.
//
// A filling of a box splits the nine digits among its three rows, and among its three columns. Whether the
// boxes of a band agree depends on their row splits alone, and those of a stack on their column splits.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "unriddle/sudoku/batch.h"

namespace unriddle::sudoku::nine {

/// A band or a stack is a chute. Its direction is 0 if its lines are rows, and 1 if they are columns.
constexpr int boxOfChute(int direction, int chute, int place) {
  return direction == 0 ? 3 * chute + place : chute + 3 * place;
}

/// The digits of each of three lines, in nine bits each. There are 1,680 splits.
using Split = std::uint32_t;
/// Where a split stands in its box's list.
using SplitIndex = std::uint16_t;

/// Its split in each direction.
using Filling = std::array<SplitIndex, 2>;
/// A split for each box of a chute, such that every line has every digit.
using Triple = std::array<SplitIndex, 3>;

struct Box {
  /// By direction.
  std::array<std::vector<Split>, 2> splits;
  std::vector<Filling> fillings;
};

/// Nothing if the box has more than `most` fillings.
std::optional<Box> fillingsOf(const Position9& position, int box, std::size_t most);

struct Chutes {
  std::array<Box, 9> boxes;
  /// By direction and chute.
  std::array<std::array<std::vector<Triple>, 3>, 2> triples;

  /// Lists the triples, and drops fillings, splits and triples that can be in no solution.
  explicit Chutes(std::array<Box, 9> filled);

  /// The ways to fill a chute by itself.
  [[nodiscard]] std::uint64_t completionsOf(int direction, int chute) const;

 private:
  bool dropUnmatched();
  void renumber(int direction, int chute);
};

}  // namespace unriddle::sudoku::nine
