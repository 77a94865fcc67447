#include "sudoku/generator/request.h"

#include <algorithm>
#include <string>

#include "core/format.h"
#include "sudoku/generator/refusals.h"
#include "unriddle/core/random.h"

namespace unriddle::sudoku {
namespace {

/// All that decides which puzzles are made. Any change to this text changes every seed's puzzles.
std::string wordingOf(const Request& request) {
  const GenerateOptions& options = *request.options;
  std::string text =
      format("{}x{} {}", options.shape.boxRows, options.shape.boxColumns, nameOf(options.symmetry));
  if (options.band) formatTo(text, " {}", nameOf(*options.band));
  if (options.technique) formatTo(text, " {}", nameOf(*options.technique));
  if (options.minimal) text += " minimal";
  for (const Variant variant : request.variants) formatTo(text, " {}", nameOf(variant));
  if (options.givens) formatTo(text, " {}..{}", options.givens->least, options.givens->most);
  if (options.minRating) formatTo(text, " from {}", *options.minRating);
  if (options.maxRating) formatTo(text, " to {}", *options.maxRating);
  for (const bool given : options.pattern) text += given ? 'x' : '.';
  return text;
}

/// Generator 1 digs the same grids for every request, so its bands share their solutions under one seed.
std::uint64_t streamSeedOf(const Request& request) {
  const GenerateOptions& options = *request.options;
  const bool isKnownToFirst =
      request.variants.empty() && !request.fixesGivens() && !options.minRating && !options.maxRating;
  std::uint64_t seed = options.seed;
  if (options.generator == 1 && isKnownToFirst) return seed;
  for (const unsigned char letter : wordingOf(request)) seed = mixBits(mixBits(seed) + letter);
  return seed;
}

}  // namespace

/// Each size divides the larger ones, so taking the largest first is best.
int OrbitTally::mostCellsUpTo(int limit) const {
  int cells = 0;
  for (int size = kMotionCount; size > 0; size /= 2)
    cells += size * std::min(counts_[size], (limit - cells) / size);
  return cells;
}

Request::Request(const GenerateOptions& asked) : options(&asked), target(asked), variants(asked.variants) {
  std::sort(variants.begin(), variants.end());
  variants.erase(std::unique(variants.begin(), variants.end()), variants.end());
  refuseImpossibleGrid(*this);

  blank.rules.samurai = has(Variant::Samurai);
  blank.givens = Grid(blank.rules.samurai ? kSamuraiShape : asked.shape);
  for (const Variant variant : variants) {
    for (Constraint& rule : gridRulesOf(variant)) blank.rules.constraints.push_back(std::move(rule));
  }
  orbits = orbitsOf(blank.givens.shape, asked.pattern.empty() ? asked.symmetry : Symmetry::None);
  std::erase_if(orbits, [&](const Orbit& orbit) { return !blank.hasCell(orbit.front()); });
  for (const Orbit& orbit : orbits) {
    tally.add(orbit);
    cellCount += static_cast<int>(orbit.size());
  }
  givens = asked.givens.value_or(GivensRange{0, cellCount});
  if (!asked.pattern.empty())
    givens.least = givens.most =
        static_cast<int>(std::count(asked.pattern.begin(), asked.pattern.end(), true));
  refuseImpossibleGrade(*this);
  refuseImpossibleGivens(*this);
  givens.most = std::min(givens.most, cellCount - 1);
  seed = streamSeedOf(*this);
}

bool Request::has(Variant variant) const {
  return std::binary_search(variants.begin(), variants.end(), variant);
}

std::vector<Constraint> gridRulesOf(Variant variant) {
  using enum GridRule::Kind;
  if (variant == Variant::Diagonal) return {GridRule{RisingDiagonal}, GridRule{FallingDiagonal}};
  if (variant == Variant::Windoku) return {GridRule{Windoku}};
  if (variant == Variant::AntiKnight) return {GridRule{AntiKnight}};
  return {};
}

}  // namespace unriddle::sudoku
