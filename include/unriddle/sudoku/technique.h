// The techniques that people use on a Sudoku, and the scale on which they are rated.

#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "unriddle/core/band.h"

namespace unriddle::sudoku {

/// Up to `Trial`, those of the rating scale, in the order in which they are tried.
enum class Technique : std::uint8_t {
  FullHouse,
  HiddenSingle,
  DirectPointing,
  DirectClaiming,
  DirectHiddenPair,
  NakedSingle,
  DirectHiddenTriple,
  Pointing,
  Claiming,
  NakedPair,
  XWing,
  HiddenPair,
  NakedTriple,
  Swordfish,
  HiddenTriple,
  Skyscraper,
  TwoStringKite,
  TurbotFish,
  GroupedTurbotFish,
  XyWing,
  XyzWing,
  UniqueRectangle,
  UniqueLoop,
  NakedQuad,
  Jellyfish,
  HiddenQuad,
  ThreeStrongLinks,
  WxyzWing,
  Bug,
  VwxyzWing,
  AlignedPair,
  XCycle,
  YCycle,
  XChain,
  MixedCycle,
  MixedChain,
  AlignedTriple,
  Nishio,
  CellForcingChain,
  RegionForcingChain,
  DynamicChain,
  DynamicChainPlus,
  Trial,  ///< Not a human technique: a search decides a cell when all the others are stuck.

  // Patterns that teaching apps use. Only HintStyle::Popular looks for them.
  FinnedXWing,
  SashimiXWing,
  EmptyRectangle,
  WWing,
  SimpleColouring,
  FinnedSwordfish,
  SashimiSwordfish,
  FinnedJellyfish,
  SashimiJellyfish,
  AlsXz,

  // For variants: killers, jigsaws, and then any other rule.
  LastInCage,
  CageCombination,
  RuleOf45,
  CagePointing,
  CageClaiming,
  KillerPair,
  CageConflict,
  LawOfLeftovers,
  CommonPeers,
  DirectRule,
  Rule,
  RulePointing,
  RuleClaiming,
  RuleCombination,
  RuleChain,
};

/// Which steps to give. A grade is the same under both.
enum class HintStyle : std::uint8_t {
  Explainer,  ///< The steps of the rating scale.
  Popular,    ///< Named patterns before chains.
};

std::vector<Technique> allTechniques();

/// For programs and options, such as "xy-wing".
std::string_view nameOf(Technique technique);
/// For sentences, such as "XY-wing".
std::string_view titleOf(Technique technique);
/// Ignores case, spaces and hyphens.
std::optional<Technique> techniqueNamed(std::string_view name);

/// Difficulty on the scale of Sudoku Explainer, in tenths: 72 is the rating 7.2.
using Rating = int;

constexpr double toNumber(Rating rating) { return rating / 10.0; }

/// Long chains and large patterns rate higher than this.
Rating lowestRatingOf(Technique technique);

Band bandOf(Rating rating);
Rating highestRatingOf(Band band);

}  // namespace unriddle::sudoku
