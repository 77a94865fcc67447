#include "sudoku/techniques/table.h"

#include <algorithm>

#include "sudoku/techniques/families.h"

namespace unriddle::sudoku::techniques {
namespace {

constexpr Needs kSmall = 1 << 0;
/// Arguments from uniqueness exchange digits, which most rules forbid.
constexpr Needs kClassic = 1 << 1;
constexpr Needs kVariant = 1 << 2;
constexpr Needs kCages = 1 << 3;
constexpr Needs kSums = 1 << 4;
constexpr Needs kOtherClues = 1 << 5;
constexpr Needs kAnyClues = 1 << 6;
constexpr Needs kJigsaw = 1 << 7;
constexpr Needs kExplainer = 1 << 8;
constexpr Needs kPopular = 1 << 9;

template <void (*find)(Search&, int), int number>
void with(Search& search) {
  find(search, number);
}

/// The order of the rating scale, which is not quite the order of the ratings.
constexpr auto kTechniques = [] {
  using enum Technique;
  return std::to_array<TechniqueEntry>({
      {FullHouse, findHiddenSingle},
      {HiddenSingle},
      {LastInCage, findLastInCage, kCages},
      {CageCombination, findDigitByCageSum, kCages},
      {DirectRule, findDigitByRule, kOtherClues},
      {RuleOf45, with<findRuleOf45, k45OneCellOfHouse>, kSums},
      {CageCombination, findRemovalByCageSum, kCages},
      {DirectRule, findRemovalByRule, kOtherClues},
      {DirectPointing, findDirectLockedCandidates},
      {DirectClaiming},
      {DirectHiddenPair, with<findDirectHiddenSet, 2>},
      {RuleOf45, with<findRuleOf45, k45OneCell>, kSums, k45OneCell},
      {NakedSingle, findNakedSingle},
      {CageCombination, with<findCageFit, kFitOfThreeCells>, kCages, kFitOfThreeCells},
      {Rule, findRuleOnCandidates, kOtherClues},
      {DirectHiddenTriple, with<findDirectHiddenSet, 3>},
      {CagePointing, findCagePointing, kCages},
      {Pointing, findLockedCandidates},
      {Claiming},
      {CageCombination, with<findCageFit, kFitOfManyCells>, kCages, kFitOfManyCells},
      {RuleOf45, with<findRuleOf45, k45TwoCells>, kSums, k45TwoCells},
      {NakedPair, with<findNakedSet, 2>},
      {CommonPeers, findCommonPeers, kVariant},
      {CageClaiming, findCageClaiming, kCages},
      {RulePointing, findRulePointing, kOtherClues},
      {RuleClaiming, findRuleClaiming, kOtherClues},
      {LawOfLeftovers, with<findLeftovers, kFewLeftovers>, kJigsaw},
      {XWing, with<findFish, 2>},
      {HiddenPair, with<findHiddenSet, 2>},
      {RuleOf45, with<findRuleOf45, k45FewCells>, kSums, k45FewCells},
      {NakedTriple, with<findNakedSet, 3>},
      {KillerPair, findKillerPair, kCages},
      {RuleCombination, findRuleCombination, kOtherClues},
      {CageConflict, findCageConflict, kCages},
      {LawOfLeftovers, with<findLeftovers, kManyLeftovers>, kJigsaw, kManyLeftovers},
      {Swordfish, with<findFish, 3>},
      {HiddenTriple, with<findHiddenSet, 3>},
      {Skyscraper, with<findStrongLinks, 2>, kSmall | kExplainer},
      {Skyscraper, findUngroupedStrongLinks, kSmall | kPopular},
      {TwoStringKite, nullptr, kSmall},
      {TurbotFish, nullptr, kSmall},
      {GroupedTurbotFish, nullptr, kSmall | kExplainer},
      {FinnedXWing, with<findFinnedFish, 2>, kSmall | kPopular},
      {XyWing, with<findWing, 2>, kSmall},
      {RuleOf45, with<findRuleOf45, k45Difference>, kSums, k45Difference},
      {SashimiXWing, with<findSashimiFish, 2>, kSmall | kPopular},
      {EmptyRectangle, findEmptyRectangle, kSmall | kPopular},
      {XyzWing, with<findWing, 3>, kSmall},
      {WWing, findWWing, kSmall | kPopular},
      {SimpleColouring, findSimpleColouring, kSmall | kPopular},
      {GroupedTurbotFish, with<findStrongLinks, 2>, kSmall | kPopular},
      {UniqueRectangle, findUniqueLoop, kSmall | kClassic},
      {UniqueLoop, nullptr, kSmall | kClassic},
      {NakedQuad, with<findNakedSet, 4>},
      {RuleOf45, with<findRuleOf45, k45ManyCells>, kSums, k45ManyCells},
      {Jellyfish, with<findFish, 4>},
      {HiddenQuad, with<findHiddenSet, 4>},
      {FinnedSwordfish, with<findFinnedFish, 3>, kSmall | kPopular},
      {SashimiSwordfish, with<findSashimiFish, 3>, kSmall | kPopular},
      {FinnedJellyfish, with<findFinnedFish, 4>, kSmall | kPopular},
      {SashimiJellyfish, with<findSashimiFish, 4>, kSmall | kPopular},
      {ThreeStrongLinks, with<findStrongLinks, 3>, kSmall},
      {WxyzWing, with<findBigWing, 4>, kSmall},
      {Bug, findBivalueGrave, kSmall | kClassic},
      {VwxyzWing, with<findBigWing, 5>, kSmall},
      {AlsXz, findAlsXz, kSmall | kPopular},
      {AlignedPair, findAlignedPair, kSmall},
      {XCycle, findChain},
      {YCycle},
      {XChain},
      {MixedCycle},
      {MixedChain},
      {RuleChain, findRuleChain, kAnyClues},
      {AlignedTriple, findAlignedTriple, kSmall},
      {Nishio, findNishio},
      {CellForcingChain, findForcingChain},
      {RegionForcingChain},
      {DynamicChain, findDynamicChain},
      {DynamicChainPlus, findDynamicChainPlus},
      {Trial},
  });
}();
static_assert(kTechniques.size() <= kMostEntries);

constexpr Needs metBy(HintStyle style) { return style == HintStyle::Popular ? kPopular : kExplainer; }

Needs metBy(const Layout& layout) {
  const Needs size = layout.isSmall() ? kSmall : 0;
  if (layout.isClassic()) return size | kClassic;
  const Variant& variant = layout.variant();
  return size | kVariant | (variant.cages().empty() ? 0 : kCages) |
         (variant.summedClues().empty() ? 0 : kSums) | (variant.otherClues().empty() ? 0 : kOtherClues) |
         (variant.clueCount() == 0 ? 0 : kAnyClues) | (variant.isJigsaw() ? kJigsaw : 0);
}

struct Ranks {
  int first = 0;
  int last = 0;
};

/// A technique that the style lacks keeps the place that it has in the other.
constexpr std::array<Ranks, kTechniqueCount> ranksIn(HintStyle style) {
  std::array<Ranks, kTechniqueCount> ranks{};
  for (const bool ofStyle : {false, true}) {
    std::array<bool, kTechniqueCount> met{};
    for (int rank = 0; rank < std::ssize(kTechniques); ++rank) {
      const TechniqueEntry& entry = kTechniques[rank];
      const auto index = static_cast<std::size_t>(entry.technique);
      if (ofStyle && (entry.needs & (kExplainer | kPopular) & ~metBy(style)) != 0) continue;
      ranks[index] = {met[index] ? ranks[index].first : rank, rank};
      met[index] = true;
    }
  }
  return ranks;
}

constexpr std::array kRanks{ranksIn(HintStyle::Explainer), ranksIn(HintStyle::Popular)};

Ranks ranksOf(Technique technique, HintStyle style) {
  return kRanks[static_cast<std::size_t>(style)][static_cast<std::size_t>(technique)];
}

}  // namespace

Repertoire::Repertoire(const Layout& layout, HintStyle style) {
  const Needs met = metBy(layout) | metBy(style);
  const int firstSlow = firstRankOf(layout.isClassic() ? Technique::AlsXz : Technique::DirectRule);
  for (int rank = 0; rank < std::ssize(kTechniques); ++rank) {
    const TechniqueEntry& entry = kTechniques[rank];
    if (entry.find == nullptr || !within(entry.needs, met)) continue;
    entries_[count_++] = {entry.find, entry.rating != 0 ? entry.rating : lowestRatingOf(entry.technique),
                          static_cast<std::uint8_t>(rank), rank >= firstSlow};
  }
}

int firstRankOf(Technique technique, HintStyle style) { return ranksOf(technique, style).first; }
int rankOf(Technique technique, HintStyle style) { return ranksOf(technique, style).last; }

bool isPopularOnly(Technique technique) { return (kTechniques[rankOf(technique)].needs & kPopular) != 0; }

bool appliesTo(Technique technique, const Layout& layout) {
  return within<Needs>(kTechniques[rankOf(technique)].needs, metBy(layout) | kExplainer | kPopular);
}

}  // namespace unriddle::sudoku::techniques
