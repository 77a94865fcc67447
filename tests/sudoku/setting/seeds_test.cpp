// The puzzles of generator 2 never change. They rest on no solver's order of search, but a variant's do rest
// on its grade: on the techniques, and on what each rule removes.

#include <gtest/gtest.h>

#include <cstdint>
#include <utility>
#include <vector>

#include "sudoku/people/puzzles.h"

namespace unriddle::sudoku::people {
namespace {

/// Of the givens, the solution, and the cells of every rule.
std::uint32_t fingerprintOf(GenerateOptions options) {
  options.generator = 2;
  options.seed = 1;
  options.number = 2;
  std::uint64_t hash = 0;
  const auto add = [&](const auto& numbers) {
    for (const int number : numbers) hash = mixBits(hash + number + 1);
  };
  for (const Generated& each : generate(options)) {
    const Puzzle puzzle{each.puzzle, each.rules};
    add(each.puzzle.cells);
    add(each.solution.cells);
    add(each.rules.regions);
    for (const Constraint& constraint : each.rules.constraints) add(cellsOf(constraint, puzzle));
  }
  return static_cast<std::uint32_t>(hash);
}

TEST(Generator2, KeepsItsClassicSeeds) {
  const std::vector<std::pair<GenerateOptions, std::uint32_t>> pinned{
      {{}, 0x73a34624},
      {{.band = Band::Medium, .symmetry = Symmetry::Rotate180}, 0x0a594433},
      {{.shape = {3, 4}, .band = Band::Hard}, 0x67eb7d4f},
      {{.technique = Technique::WWing}, 0xefc28f9b},
      {{.givens = {{22, 22}}}, 0xd1801584},
      {{.pattern = patternFrom(kWingPuzzle)}, 0x226fad56},
      {{.minRating = 45, .maxRating = 50}, 0x1646a07a},
  };
  for (const auto& [options, fingerprint] : pinned) EXPECT_EQ(fingerprintOf(options), fingerprint);
}

TEST(Generator2, KeepsItsVariantSeeds) {
  using enum Variant;
  const std::vector<std::pair<GenerateOptions, std::uint32_t>> pinned{
      {{.band = Band::Hard, .variants = {Diagonal}}, 0x40290b5d},
      {{.band = Band::Hard, .variants = {Windoku}}, 0x8607291b},
      {{.band = Band::Hard, .variants = {Jigsaw}}, 0xb24352c6},
      {{.band = Band::Easy, .variants = {Killer}}, 0x28f5fd8d},
      {{.band = Band::Hard, .symmetry = Symmetry::Rotate180, .variants = {Killer}}, 0xe4d6f1b2},
      {{.band = Band::Hard, .variants = {AntiKnight}}, 0xc979b9c8},
      {{.band = Band::Hard, .variants = {EvenOdd}}, 0xfd5cca32},
      {{.band = Band::Hard, .variants = {GreaterThan}}, 0xddf94551},
      {{.band = Band::Hard, .variants = {Kropki}}, 0x79df1627},
      {{.band = Band::Expert, .variants = {Thermometer}}, 0x5c99c5b4},
      {{.band = Band::Hard, .variants = {Arrow}}, 0x54b527c1},
      {{.band = Band::Medium, .variants = {Samurai}}, 0x16db1805},
      {{.shape = {2, 3}, .band = Band::Medium, .variants = {Killer, Diagonal}}, 0x52d2f40b},
  };
  for (const auto& [options, fingerprint] : pinned)
    EXPECT_EQ(fingerprintOf(options), fingerprint) << nameOf(options.variants.front());
}

}  // namespace
}  // namespace unriddle::sudoku::people
