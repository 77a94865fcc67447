// New puzzles, each with exactly one solution and unlike the others of its run.

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "unriddle/core/band.h"
#include "unriddle/core/context.h"
#include "unriddle/sudoku/grade.h"
#include "unriddle/sudoku/grid.h"
#include "unriddle/sudoku/technique.h"

namespace unriddle::sudoku {

/// Goes up whenever a seed's puzzles change.
inline constexpr int kGeneratorNumber = 1;

/// What leaves the pattern of givens as it is.
enum class Symmetry : std::uint8_t {
  None,
  Rotate180,
  Rotate90,
  Mirror,        ///< left and right
  Flip,          ///< top and bottom
  Diagonal,      ///< about the diagonal from the top left
  AntiDiagonal,  ///< about the diagonal from the top right
  Axes,          ///< mirror and flip
  Diagonals,     ///< both diagonals
  Full,          ///< every turn and reflection
};

inline constexpr std::array<std::string_view, 10> kSymmetryNames{
    "none",     "rotate180",    "rotate90", "mirror",    "flip",
    "diagonal", "antidiagonal", "axes",     "diagonals", "full"};

constexpr std::string_view nameOf(Symmetry symmetry) {
  return kSymmetryNames[static_cast<std::size_t>(symmetry)];
}
/// Also knows other programs' names, such as "rotational" and "180".
std::optional<Symmetry> symmetryNamed(std::string_view name);

struct GenerateOptions {
  Shape shape;
  std::optional<Band> band;
  /// Without a band, this is the last technique that each puzzle needs; with one, it is among them.
  std::optional<Technique> technique;
  Symmetry symmetry = Symmetry::None;
  /// No single given can be taken away.
  bool minimal = false;
  /// Grades the puzzles even if no band or technique asks for it.
  bool graded = false;
  std::uint64_t seed = 0;
  std::uint64_t number = 1;
  /// None of these is made, nor a relabelled, turned or reversed copy.
  std::vector<Grid> exclude;
};

struct Generated {
  Grid puzzle;
  Grid solution;
  /// With `band`, `technique` or `graded`.
  std::optional<Grade> grade;
};

/// Hands over `number` puzzles in order, or fewer if the time runs out for one, and returns how many.
/// The seed fixes puzzle k, whatever the number and the threads. Throws InputError, with the reason, for
/// a request that no puzzle can meet.
std::uint64_t generate(const GenerateOptions& options, const Context& context,
                       const std::function<void(Generated&&)>& deliver);

/// The same, as a list.
std::vector<Generated> generate(const GenerateOptions& options, const Context& context = {});

}  // namespace unriddle::sudoku
