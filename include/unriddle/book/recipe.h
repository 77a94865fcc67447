// What a book is to hold, before its puzzles are made or checked, and the TOML spec that says so.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "unriddle/book/book.h"
#include "unriddle/nonogram/artwork.h"
#include "unriddle/sudoku/generate.h"

namespace unriddle::book {

inline constexpr int kMaxPuzzles = 10'000;
inline constexpr int kMaxPerPage = 12;

/// A user's file. The name is for messages and the manifest.
struct Material {
  std::string name;
  std::string bytes;
};

/// A section is generated unless it has `files` or `pictures`.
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
};

struct Recipe {
  Design design;
  std::optional<std::uint64_t> seed;
  std::vector<SectionRecipe> sections;
};

/// Gives the bytes of a file that the spec names.
using Loader = std::function<std::string(const std::string& name)>;

/// Throws InputError, with the line, for bad TOML, an unknown key or a bad value. Without a loader, a spec
/// must hold the content of its files itself.
Recipe readSpec(std::string_view text, const Loader& load = {});

}  // namespace unriddle::book
