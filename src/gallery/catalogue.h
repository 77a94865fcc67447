// The pictures of pictures.tsv, each with the masters that the build drew for it.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

namespace unriddle::gallery {

inline constexpr std::array<std::string_view, 4> kLanguages{"en", "de", "es", "fr"};

/// An openly licensed set of pictures.
struct ArtSet {
  std::string_view key;  ///< in pictures.tsv
  std::string_view author;
  std::string_view licence;
};

/// A picture at about 120 pixels a side, already in pencils.
struct Master {
  /// Stands in the runs for what is not part of the picture; its white parts have the paper's letter.
  static constexpr char kOutside = '_';

  const ArtSet* set = nullptr;
  int leastSide = 0;  ///< of a puzzle in which it can be recognised
  int width = 0;
  int height = 0;
  std::string_view runs;  ///< row by row: a pencil's letter, and a length
};

struct Subject {
  std::string_view theme;
  std::array<std::string_view, kLanguages.size()> titles;
  std::optional<Master> black;
  std::optional<Master> coloured;
};

/// Empty in a build without the sets.
const std::vector<Subject>& catalogue();

}  // namespace unriddle::gallery
