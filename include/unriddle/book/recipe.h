// What a book is to hold, before its puzzles are made or checked, and the TOML spec that says so.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/book/book.h"
#include "unriddle/book/cover.h"
#include "unriddle/ladder/graph.h"
#include "unriddle/nonogram/artwork.h"
#include "unriddle/nonogram/make.h"
#include "unriddle/sudoku/generate.h"

namespace unriddle::book {

inline constexpr int kMaxPuzzles = 10'000;
inline constexpr int kMaxPerPage = 12;
inline constexpr int kNewestGenerator = 2;

/// A user's file. The name is for messages and the manifest.
struct Material {
  std::string name;
  std::string bytes;
};

/// A section is generated unless it has `files` or `pictures`.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the order of its fields is released
struct SectionRecipe {
  Kind kind = Kind::Sudoku;
  std::string title;        ///< by default, the kind's name
  int count = 0;            ///< of the user's own puzzles, 0 takes all
  std::vector<Band> bands;  ///< shared equally among generated puzzles; a filter on the user's own
  int perPage = 0;
  std::vector<Material> files;

  sudoku::Shape shape;
  sudoku::Symmetry symmetry = sudoku::Symmetry::Rotate180;

  std::optional<nonogram::Size> size;  ///< by default it grows with the band, as far as the page allows
  std::vector<Material> pictures;
  int colours = 1;
  bool repair = true;

  std::optional<std::size_t> wordLength;
  std::optional<Material> words;

  std::optional<std::uint64_t> seed = {};  ///< in place of the book's
  std::optional<int> generator = {};       ///< in place of the book's
  std::vector<Material> exclude = {};      ///< puzzles of this kind that the book must not hold
  bool lessons = true;

  bool shapeIsChosen = false;  ///< if not, children get small grids
  /// Its variants, technique, givens, pattern, ratings and `minimal` are used.
  sudoku::GenerateOptions sudokus = {};
  std::vector<sudoku::Constraint> rules = {};  ///< added to the puzzles of `files`

  /// Of the built-in pictures. By default "abstract" under generator 1, and then "any".
  std::string theme = {};
  /// Its crop, invert, threshold and blank are used.
  nonogram::ArtworkOptions artwork = {};
  std::optional<bool> trimPictures = {};  ///< by default, from generator 2 on
  std::optional<bool> pencils = {};       ///< likewise
  nonogram::RepairOptions fairness = {};
  nonogram::Credits credits = {};  ///< its author and licence, for pictures that name none

  std::optional<std::size_t> steps = {};
  std::optional<ladder::Tier> tier = {};
  std::vector<std::string> avoid = {};
  /// Whether ladders keep to our list of everyday words. By default they do for children, and outside
  /// English, unless the section has `words`.
  std::optional<bool> everyday = {};
};

struct Recipe {
  Design design;
  std::optional<std::uint64_t> seed;
  std::vector<SectionRecipe> sections;
  int generator = 1;  ///< up to kNewestGenerator; each keeps its puzzles for ever
  CoverDesign cover = {};
};

/// "abstract", or a theme of the built-in pictures. Throws InputError, with the names.
std::string themeNamed(std::string_view name);

/// Gives the bytes of a file that the spec names.
using Loader = std::function<std::string(const std::string& name)>;

/// Gives the names of the files in a folder or that match a glob, and for any other name that name.
using Lister = std::function<std::vector<std::string>(const std::string& pattern)>;

/// Throws InputError, with the line, for bad TOML, an unknown key or a bad value. Without a loader, a spec
/// must hold the content of its files itself.
Recipe readSpec(std::string_view text, const Loader& load = {});
Recipe readSpec(std::string_view text, const Loader& load, const Lister& list);

}  // namespace unriddle::book
