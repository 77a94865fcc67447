// The built-in library of titled pictures, as fair nonograms of any size.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "unriddle/core/band.h"
#include "unriddle/core/context.h"
#include "unriddle/nonogram/generate.h"

namespace unriddle::gallery {

inline constexpr int kMinSide = 10;
inline constexpr int kMaxSide = 60;

/// "any" comes first, and holds all the others.
std::vector<std::string> themes();

/// False if the build found none of the sets that the pictures come from. `generate` then says so.
bool available();

struct GenerateOptions {
  std::string theme = "any";
  nonogram::Size size = {20, 20};
  int colours = 1;                ///< at most, besides the blank; 1 is black and white
  std::optional<Band> band = {};  ///< without it, any puzzle that line reasoning solves
  std::string language = "en";    ///< of the titles: en, de, es or fr
  std::uint64_t seed = 0;
  std::uint64_t number = 1;
  /// Leaves out these puzzles, and at any size the pictures that have their titles, in any language.
  std::vector<nonogram::Puzzle> exclude = {};
};

/// Hands over `number` different pictures in order, or fewer if the time runs out for one, and returns how
/// many. Each puzzle's credits hold its title, author and licence, and its palette the pencils that it needs.
/// The seed fixes puzzle k, whatever the number and the threads. Throws InputError for options that no
/// picture suits, and when the theme runs out of pictures, saying how many it had.
std::uint64_t generate(const GenerateOptions& options, const Context& context,
                       const std::function<void(nonogram::Generated&&)>& deliver);

/// The same, as a list.
std::vector<nonogram::Generated> generate(const GenerateOptions& options, const Context& context = {});

/// Each set that the build took pictures from, with its licence in full.
std::string notices();

}  // namespace unriddle::gallery
