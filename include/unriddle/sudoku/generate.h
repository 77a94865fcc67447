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
#include "unriddle/sudoku/rules.h"
#include "unriddle/sudoku/technique.h"

namespace unriddle::sudoku {

/// The generator that the library uses unless told otherwise, so that a program keeps its puzzles.
inline constexpr int kGeneratorNumber = 1;
/// Goes up whenever a seed's puzzles change. From 2 on, different requests give unrelated puzzles.
inline constexpr int kLatestGenerator = 2;

/// What leaves the pattern of givens, or of a killer's cages, as it is.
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

/// The kinds of rule that can be generated, alone or mixed.
enum class Variant : std::uint8_t {
  Diagonal,
  Windoku,
  Jigsaw,
  Killer,
  AntiKnight,
  EvenOdd,
  GreaterThan,
  Kropki,
  Thermometer,
  Arrow,
  Samurai,
};

inline constexpr std::array<std::string_view, 11> kVariantNames{
    "diagonal",     "windoku", "jigsaw",      "killer", "anti-knight", "even-odd",
    "greater-than", "kropki",  "thermometer", "arrow",  "samurai"};

constexpr std::string_view nameOf(Variant variant) {
  return kVariantNames[static_cast<std::size_t>(variant)];
}
/// From a list such as "killer,diagonal". Throws InputError for a name that it does not know.
std::vector<Variant> variantsNamed(std::string_view names);

/// Both ends are included.
struct GivensRange {
  int least = 0;
  int most = 0;
};

/// From "24" or "22..26". Throws InputError for anything else.
GivensRange givensNamed(std::string_view text);

/// From a picture of a grid with x, or any digit but 0, for each given, such as a puzzle. Throws InputError
/// for a mark that it does not know.
std::vector<bool> patternFrom(std::string_view text);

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
  /// From 1 to kLatestGenerator. Requests that use any member below get the same puzzles from all of them.
  int generator = kGeneratorNumber;
  /// Each of these rules matters: the puzzle is not unique without it. A samurai's `shape` is that of one
  /// grid.
  std::vector<Variant> variants{};
  std::optional<GivensRange> givens{};
  /// For each cell, whether it holds a given; empty to leave that open.
  std::vector<bool> pattern{};
  std::optional<Rating> minRating{};
  std::optional<Rating> maxRating{};
  /// As `exclude`, for puzzles with any rules.
  std::vector<Puzzle> excludeVariants{};
};

struct Generated {
  Grid puzzle;
  Grid solution;
  /// With `band`, `technique`, a rating or `graded`.
  std::optional<Grade> grade;
  /// Of a variant; `puzzle` is then only its givens.
  Rules rules{};
};

/// Hands over `number` puzzles in order, or fewer if the time runs out for one, and returns how many.
/// The seed fixes puzzle k, whatever the number and the threads. Throws InputError, with the reason, for
/// a request that no puzzle can meet.
std::uint64_t generate(const GenerateOptions& options, const Context& context,
                       const std::function<void(Generated&&)>& deliver);

/// The same, as a list.
std::vector<Generated> generate(const GenerateOptions& options, const Context& context = {});

}  // namespace unriddle::sudoku
