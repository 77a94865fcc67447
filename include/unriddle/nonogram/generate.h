// New black-and-white puzzles whose pictures are shapes. Each has one solution, which needs no search.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "unriddle/core/band.h"
#include "unriddle/core/context.h"
#include "unriddle/nonogram/artwork.h"
#include "unriddle/nonogram/grade.h"

namespace unriddle::nonogram {

/// Goes up whenever a seed's puzzles change.
inline constexpr int kGeneratorNumber = 2;

inline constexpr int kMaxGeneratedSide = 200;

struct GenerateOptions {
  Size size = {15, 15};
  std::optional<Band> band = {};  ///< without it, any puzzle that line reasoning solves
  std::uint64_t seed = 0;
  std::uint64_t number = 1;
  std::vector<Puzzle> exclude = {};  ///< none of these is made, nor a turned or mirrored copy
  /// Up to `kGeneratorNumber`. Under 1, one seed draws the same figures for every band and size, so puzzles
  /// of different requests may be near twins; from 2 on they are unrelated.
  int generator = 1;
};

struct Generated {
  Puzzle puzzle;  ///< without a goal
  Picture solution;
  Grade grade;
};

/// Hands over `number` puzzles in order, or fewer if the time runs out for one, and returns how many. The
/// seed fixes puzzle k, whatever the number and the threads. A puzzle comes twice only where the grid is so
/// small that no other turns up. Throws InputError if a bounded number of tries finds none of this size and
/// band.
std::uint64_t generate(const GenerateOptions& options, const Context& context,
                       const std::function<void(Generated&&)>& deliver);

/// The same, as a list.
std::vector<Generated> generate(const GenerateOptions& options, const Context& context = {});

}  // namespace unriddle::nonogram
